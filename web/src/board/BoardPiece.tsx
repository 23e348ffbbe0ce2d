import { type ComponentProps, useState } from "react";
import type { Display, Piece } from "../api/types";
import { notesOn } from "./marked";
import { PieceAttributes } from "./PieceAttributes";
import { PieceImage } from "./PieceImage";

interface BoardPieceProps extends ComponentProps<"div"> {
  piece: Piece;
  display: Display | undefined;
}

/** A piece on its square, with all that the rules show on it. It turns over to change side. */
export function BoardPiece({ piece, display, children, ...rest }: BoardPieceProps) {
  const [seen, setSeen] = useState({ color: piece.color, type: piece.type, hasTurned: false });
  if (seen.color !== piece.color || seen.type !== piece.type) {
    setSeen({ color: piece.color, type: piece.type, hasTurned: seen.color !== piece.color });
  }
  const notes = notesOn(piece, display);
  return (
    <div
      className="piece on-square"
      data-piece={`${piece.color} ${piece.type}`}
      data-at={piece.square}
      data-turned={seen.hasTurned}
      {...rest}
    >
      <PieceImage key={piece.color} type={piece.type} color={piece.color} />
      {display && <PieceAttributes piece={piece} styles={display.attributes} />}
      {piece.modifiers.length + notes.length > 0 && <span className="piece-modified" />}
      {children}
    </div>
  );
}
