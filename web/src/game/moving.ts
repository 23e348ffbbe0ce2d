import { useState } from "react";
import { findPieceType, useCatalogue } from "../api/catalogue";
import type { GameState, LegalMove, Piece } from "../api/types";
import { useRenamed } from "../board/sides";
import type { Held, Interaction } from "../board/types";
import { stampOf, succeeds, useRoom } from "../room/room";
import { reportFailure } from "../ui/failure";
import { capitalize } from "../ui/words";
import { useAiming } from "./aiming";
import { dropsType, targetsOf } from "./choices";
import type { History } from "./history";
import { useMeasures } from "./measures";
import { meantBy, type Premove } from "./premoves";
import { usePremoving } from "./premoving";

const LOOKING_BACK = "This is an earlier position. Go to the latest one to move.";

interface Intent {
  /** The state that this was meant for. It lapses when the game moves on. */
  stamp: string;
  held?: Held;
  /** A piece that was picked up before its turn stays in the hand for as long as it stands. */
  isEarly?: boolean;
  /** The moves that share the squares that were chosen. */
  choices?: LegalMove[];
}

function stands(held: Held | undefined, { facts }: GameState): boolean {
  const isIt = ({ square, color }: Piece) => square === held?.square && color === held.color;
  return held?.square === null || facts.pieces.some(isIt);
}

/** Tries a move on the position that is shown, and resolves to whether it was played. */
export function usePlay(history: History): (move: string) => Promise<boolean> {
  const { play } = useRoom();
  return (move) => succeeds(history.isPast ? Promise.reject(new Error(LOOKING_BACK)) : play(move));
}

/**
 * Turns clicks and drags into moves. A player may pick up any piece: a move that is not listed is
 * sent all the same, and the server says which rule is in the way.
 */
export function useMoving(history: History) {
  const room = useRoom();
  const { game, seat, unconfirmed } = room;
  const catalogue = useCatalogue();
  const typeOf = (id: string) => findPieceType(catalogue, id);
  const renamed = useRenamed();
  const send = usePlay(history);
  const { turn } = game;
  const stamp = stampOf(game);
  const [latest, setIntent] = useState<Intent>({ stamp });
  const lasts =
    latest.stamp === stamp || (latest.isEarly && !game.result && stands(latest.held, game));
  const { held, choices }: Intent = lasts ? latest : { stamp };
  const measures = useMeasures();
  const premoving = usePremoving(playPremove);
  const isEarly = (piece: Pick<Piece, "color">) => !history.isPast && premoving.accepts(piece);

  const isOwnTurn = !history.isPast && seat.plays.includes(turn);
  const sent = isOwnTurn ? game.legalMoves.find(({ uci }) => uci === unconfirmed) : undefined;
  const canTry = seat.plays.length > 0 && !game.result;
  const canMove = canTry && isOwnTurn && !sent;

  const whoseTurn = renamed(`It is ${capitalize(turn)}'s turn.`);
  let obstacle = canMove ? null : whoseTurn;
  if (sent) obstacle = "Your last move is still on its way.";
  if (history.isPast) obstacle = LOOKING_BACK;
  if (game.result) obstacle = "The game is over.";

  const release = () => setIntent({ stamp });
  const aiming = useAiming({ history, obstacle, onPress: release, play });
  const hold = (piece: Held) => {
    aiming.cancel();
    if (isEarly(piece)) premoving.makeRoom();
    else premoving.clear();
    setIntent({ stamp, held: piece, isEarly: isEarly(piece) });
  };
  const isHeld = ({ type, color, square }: Held) =>
    held?.square === square && held.type === type && held.color === color;
  const canLift = (piece: Pick<Piece, "color">) =>
    canMove && [turn, "neutral"].includes(piece.color);
  const isBy = (piece: Held, move: LegalMove) =>
    piece.square ? move.from === piece.square : dropsType(move, piece.type, typeOf);
  const allOf = (piece: Held) =>
    (canLift(piece) ? game.legalMoves : []).filter((move) => isBy(piece, move));
  const movesOf = (piece: Held) => allOf(piece).filter(({ action }) => !action);

  function play({ uci }: Pick<LegalMove, "uci">) {
    release();
    send(uci);
  }

  /** It is played even while the player looks back. One that is not legal goes without a word. */
  function playPremove({ piece, to }: Premove): boolean {
    const fitting = game.legalMoves.filter(
      (move) => !move.action && isBy(piece, move) && targetsOf(move).includes(to),
    );
    const [move, ...others] = meantBy(piece, fitting, measures);
    if (!move) return false;
    if (others.length > 0) setIntent({ stamp, held: piece, choices: fitting });
    else succeeds(room.play(move.uci));
    return others.length === 0;
  }

  /** A drop's text does not say whose piece it is, so the server cannot be left to refuse it. */
  function refuseReserve({ color }: Held) {
    release();
    const isForeign = !seat.plays.some((own) => own === color) && !history.isPast && !game.result;
    reportFailure(isForeign ? "That is not your reserve." : (obstacle ?? whoseTurn));
  }

  /** A player may look at the other side's reserve without being told off. */
  function tapReserve(piece: Held) {
    if (isHeld(piece)) release();
    else if (canLift(piece) && aiming.step?.types.includes(piece.type))
      aiming.chooseType(piece.type);
    else if (canLift(piece) && aiming.isForced) reportFailure("You cannot drop a piece now.");
    else if (canLift(piece) || isEarly(piece)) hold(piece);
    else if (seat.plays.some((own) => own === piece.color)) refuseReserve(piece);
  }

  function moveTo(piece: Held, to: string) {
    if (isEarly(piece)) {
      release();
      return premoving.add({ piece, to });
    }
    if (piece.square === null && !canLift(piece)) return refuseReserve(piece);
    const listed = movesOf(piece).filter((move) => targetsOf(move).includes(to));
    // A second tap on a piece may be meant to put it down, so that never plays without a question.
    if (listed.length > (to === piece.square ? 0 : 1))
      return setIntent({ stamp, held: piece, choices: listed });
    // The server would take these squares for the action, which only its button may play.
    const action = !listed[0] && allOf(piece).find((move) => move.to === to);
    if (action) {
      release();
      return reportFailure(`Only “${action.label}” can do that. Press its button first.`);
    }
    const origin = piece.square ?? `${typeOf(piece.type).letter.toUpperCase()}@`;
    play(listed[0] ?? { uci: origin + to });
  }

  /** Whether a click on a piece is a change of mind, and not an attempt to capture it. */
  const ownColor = seat.plays.includes(turn) ? turn : seat.color;
  const picksUp = (piece: Piece) =>
    !held || [held.color, ownColor, "neutral"].includes(piece.color);

  const targets = held ? movesOf(held) : [];
  const earlyTargets = held && isEarly(held) ? premoving.reachOf(held) : [];
  const goesTo = (square: string) =>
    [...aiming.lit, ...earlyTargets].includes(square) ||
    targets.some((move) => targetsOf(move).includes(square));
  const ordinary: Interaction = {
    canLift,
    canLiftEarly: isEarly,
    liftsAny: canTry,
    eager: true,
    onLift: hold,
    onDrop(piece, square) {
      // It may have been captured while it was carried.
      if (square === null || !(isEarly(piece) || stands(piece, game))) release();
      else if (square !== piece.square) moveTo(piece, square);
    },
    onSquare(square, piece) {
      if (!canTry) return;
      const isTarget = goesTo(square);
      if (held?.square === square && !isTarget) release();
      else if (piece && !isTarget && picksUp(piece)) hold(piece);
      else if (held) moveTo(held, square);
      else premoving.clear();
    },
    onKey(key) {
      if (key === "Escape" && held) release();
      return key === "Escape";
    },
  };
  const { step, interaction: aimed } = aiming;
  // A piece from a reserve is an ordinary drop, unless the action in use asks for its type.
  const isAimed = (piece: Held) =>
    piece.square || (canLift(piece) && step?.types.includes(piece.type));
  const interaction: Interaction = aimed
    ? {
        ...aimed,
        onLift: (piece) => (isAimed(piece) ? aimed : ordinary).onLift?.(piece),
        onDrop: (piece, square) => (isAimed(piece) ? aimed : ordinary).onDrop?.(piece, square),
      }
    : ordinary;
  return {
    aiming,
    held,
    targets,
    earlyTargets,
    premoving,
    choices,
    sent,
    interaction,
    /** Whether picking this piece up begins a move, now or when its turn comes. */
    begins: (piece: Pick<Piece, "color">) => canLift(piece) || isEarly(piece),
    isHeld,
    goesTo,
    tapReserve,
    release,
    play,
  };
}

export type Moving = ReturnType<typeof useMoving>;
