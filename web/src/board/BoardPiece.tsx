import { Lock } from "lucide-react";
import { type ComponentProps, useState } from "react";
import type { Display, Piece } from "../api/types";
import { isSingledOut, notesOn } from "./marked";
import { PieceAttributes } from "./PieceAttributes";
import { PieceImage } from "./PieceImage";

interface BoardPieceProps extends ComponentProps<"div"> {
  piece: Piece;
  /** All on the board. */
  among: Piece[];
  display: Display | undefined;
}

/** A piece on its square, with all that the rules show on it. It turns over to change side. */
export function BoardPiece({ piece, among, display, children, ...rest }: BoardPieceProps) {
  const [seen, setSeen] = useState({ color: piece.color, type: piece.type, hasTurned: false });
  if (seen.color !== piece.color || seen.type !== piece.type) {
    setSeen({ color: piece.color, type: piece.type, hasTurned: seen.color !== piece.color });
  }
  const isStuck = notesOn(piece, display).some(({ stuck }) => stuck);
  const isModified = piece.modifiers.length > 0 || isSingledOut(piece, among, display);
  return (
    <div
      className="piece on-square"
      data-piece={`${piece.color} ${piece.type}`}
      data-at={piece.square}
      data-turned={seen.hasTurned}
      data-stuck={isStuck}
      {...rest}
    >
      <PieceImage key={piece.color} type={piece.type} color={piece.color} />
      {display && <PieceAttributes piece={piece} styles={display.attributes} />}
      {isStuck && <Lock className="piece-lock" />}
      {isModified && !isStuck && <span className="piece-modified" />}
      {children}
    </div>
  );
}
