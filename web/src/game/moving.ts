import { useState } from "react";
import { findPieceType, useCatalogue } from "../api/catalogue";
import type { LegalMove, Piece } from "../api/types";
import type { Held, Interaction } from "../board/types";
import { attempt, useRoom } from "../room/room";

interface Intent {
  /** The state that this was meant for. It lapses when the game moves on. */
  seq: number;
  held?: Held;
  /** Moves that differ only in their promotion. */
  choices?: LegalMove[];
  sent?: LegalMove;
}

/** Turns clicks and drags into moves. */
export function useMoving(enabled: boolean) {
  const room = useRoom();
  const catalogue = useCatalogue();
  const { game, seat } = room;
  const { seq } = game;
  const [latest, setIntent] = useState<Intent>({ seq });
  const { held, choices, sent }: Intent = enabled && latest.seq === seq ? latest : { seq };
  const canMove =
    enabled && room.connected && !game.result && !sent && seat.plays.includes(game.turn);

  const release = () => setIntent({ seq });
  const hold = (piece: Held) => setIntent({ seq, held: piece });
  const canLift = (piece: Piece) => canMove && piece.color === game.turn;
  const movesOf = ({ square, type }: Held) =>
    game.legalMoves.filter((move) => (square ? move.from === square : move.drop === type));

  async function play(move: LegalMove) {
    setIntent({ seq, sent: move });
    const accepted = await attempt(room, { type: "game.move", payload: { move: move.uci, seq } });
    if (!accepted) release();
  }

  function moveTo(piece: Held, to: string) {
    const [move, ...others] = movesOf(piece).filter((each) => each.to === to);
    if (move && others.length > 0)
      return setIntent({ seq, held: piece, choices: [move, ...others] });
    if (move) return play(move);
    // It is not listed, so the server will refuse it, and say which rule is in the way.
    release();
    const origin = piece.square ?? `${findPieceType(catalogue, piece.type).letter.toUpperCase()}@`;
    return attempt(room, { type: "game.move", payload: { move: origin + to, seq } });
  }

  const targets = held ? movesOf(held) : [];
  const interaction: Interaction = {
    canLift,
    eager: true,
    onLift: (piece) => canMove && hold(piece),
    onDrop(piece, square) {
      if (!canMove) return;
      if (square === null) release();
      else if (square !== piece.square) moveTo(piece, square);
    },
    onSquare(square, piece) {
      if (!canMove) return;
      const isTarget = targets.some((move) => move.to === square);
      if (held && isTarget) moveTo(held, square);
      else if (held?.square === square) release();
      else if (piece && canLift(piece)) hold(piece);
      else if (held) moveTo(held, square);
    },
    onKey(key) {
      if (key === "Escape" && held) release();
      return key === "Escape";
    },
  };
  return { canMove, held, targets, choices, sent, interaction, hold, release, play };
}

export type Moving = ReturnType<typeof useMoving>;
