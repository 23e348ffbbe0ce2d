import { X } from "lucide-react";
import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import type { Modifier, Piece, Position } from "../api/types";
import { PieceImage } from "../board/PieceImage";
import { IconButton } from "../ui/Button";
import { Readings } from "./PieceFacts";
import { pieceName, titleAndDetail } from "./wording";

interface PinnedPieceProps {
  /** The piece as it was when it was pinned. Give a new key for another piece. */
  pinned: Piece;
  position: Position;
  onClose: () => void;
}

/** One piece, followed through the game, with the chain of sources of each of its modifiers. */
export function PinnedPiece({ pinned, position, onClose }: PinnedPieceProps) {
  const catalogue = useCatalogue();
  const present = position.facts.pieces.find(({ id }) => id === pinned.id);
  const [piece, setPiece] = useState(pinned);
  if (present && present !== piece) setPiece(present);
  return (
    <section className="pinned-piece card" aria-label="Pinned piece" data-gone={!present}>
      <header>
        <PieceImage type={piece.type} color={piece.color} />
        <div>
          <h2>{pieceName(piece, catalogue)}</h2>
          <p className="quiet">{present ? `On ${piece.square}` : "Not on the board"}</p>
        </div>
        <IconButton size="small" icon={X} label="Unpin" onClick={onClose} />
      </header>
      {present && <Readings piece={piece} display={position.display} />}
      {present?.modifiers.map((modifier, index) => (
        <Chain key={index} modifier={modifier} />
      ))}
      {present?.modifiers.length === 0 && <p className="quiet">No modifiers.</p>}
    </section>
  );
}

function Chain({ modifier }: { modifier: Modifier }) {
  const [title, detail] = titleAndDetail(modifier);
  return (
    <div className="source-chain">
      <h3>{title}</h3>
      <ol aria-label={`Sources of ${modifier.label}`}>
        {modifier.sources.map(({ source, text }, index) => (
          <li key={index}>
            <span className="source-name">{source}</span> <span>{detail ?? text}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
