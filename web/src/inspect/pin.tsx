import { useState } from "react";
import type { Piece, Position } from "../api/types";
import { PinnedPiece } from "./PinnedPiece";

/** Where game.css has a column for the panel, so that it pushes nothing out of view. */
const ROOMY = "(min-width: 72rem)";

/** `beginsMove` says that the click also picked the piece up. */
export type Pin = (piece: Piece, beginsMove: boolean) => void;

/**
 * Every move begins with a click, so a click opens the panel only where it is of use, and one that
 * picks a piece up never takes the pin from another.
 */
export function usePin(position: Position, hasProfile: boolean) {
  const [pinned, setPinned] = useState<Piece>();
  const pin: Pin = (piece, beginsMove) => {
    const isOfInterest = hasProfile || piece.modifiers.length > 0;
    const isInTheWay = beginsMove && !matchMedia(ROOMY).matches;
    if (pinned ? !beginsMove : isOfInterest && !isInTheWay) setPinned(piece);
  };
  const unpin = () => setPinned(undefined);
  const panel = pinned && (
    <PinnedPiece key={pinned.id} pinned={pinned} position={position} onClose={unpin} />
  );
  return { pin, panel };
}
