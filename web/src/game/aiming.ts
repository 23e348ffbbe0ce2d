import { useEffect, useState } from "react";
import type { Button, LegalMove } from "../api/types";
import type { Interaction } from "../board/types";
import { stampOf, useRoom } from "../room/room";
import { skipRestOfDoubleClick } from "../ui/double-click";
import { reportFailure } from "../ui/failure";
import { type Aim, buttonsOf, litBy, promptedAim, stepOf, whyIdle } from "./aim";
import type { History } from "./history";

interface AimingProps {
  history: History;
  /** Why this seat cannot move at present, if it cannot. */
  obstacle: string | null;
  /** Called when a button takes the board over from ordinary moves. */
  onPress: () => void;
  play: (move: LegalMove) => void;
}

/** Leads a player from an action's button, through the choices that it needs, to its move. */
export function useAiming({ history, obstacle, onPress, play }: AimingProps) {
  const { game, seat } = useRoom();
  const stamp = stampOf(game);
  const { display, turn } = history.position;
  const [latest, setLatest] = useState<{ stamp: string; aim?: Aim }>({ stamp });

  const legalMoves = obstacle ? [] : game.legalMoves;
  const color = seat.plays.includes(turn) ? turn : seat.plays[0];
  const buttons = color ? buttonsOf(display.buttons ?? [], color, legalMoves) : [];
  const prompted = promptedAim(legalMoves);
  const aim = (!obstacle && latest.stamp === stamp ? latest.aim : undefined) ?? prompted;
  const step = aim && stepOf(legalMoves, aim);
  const button = buttons.find(({ id }) => id === step?.action);
  const lit = step ? litBy(step) : [];

  const cancel = () => setLatest({ stamp });
  const isUsable = ({ id }: Button) => legalMoves.some(({ action }) => action === id);

  // A question that comes by itself is not answered by the double click that led to it.
  const promptedAt = prompted ? stamp : null;
  useEffect(() => {
    if (promptedAt !== null) skipRestOfDoubleClick();
  }, [promptedAt]);

  function finish(move: LegalMove) {
    cancel();
    play(move);
  }

  function choose(next: Aim) {
    const { wants, moves } = stepOf(legalMoves, next);
    if (wants === null && moves[0]) finish(moves[0]);
    else setLatest({ stamp, aim: next });
  }

  function press(pressed: Button) {
    if (!isUsable(pressed)) return reportFailure(obstacle ?? whyIdle(pressed));
    if (pressed === button) return cancel();
    onPress();
    choose({ action: pressed.id });
  }

  function refuse(what: string) {
    reportFailure(`“${button?.label}” ${what}. ${button?.help}`.trim());
  }

  function aimAt(next: Aim, square: string) {
    const move = stepOf(legalMoves, next).moves.find(({ to }) => to === square);
    if (move) finish(move);
    else refuse(`cannot be used on ${square}`);
  }

  const interaction: Interaction | undefined = step && {
    reachesHoles: true,
    // A piece is dragged only where the square that it is let go on completes the choice.
    canLift: ({ square }) =>
      step.pieces.includes(square) &&
      stepOf(legalMoves, { action: step.action, from: square }).wants === "square",
    onLift({ square: from, type }) {
      setLatest({ stamp, aim: from ? { action: step.action, from } : { ...step, type } });
    },
    onDrop({ square: from, type }, square) {
      if (square === null || square === from) return;
      aimAt(from ? { action: step.action, from } : { ...step, type }, square);
    },
    onSquare(square) {
      const { action, wants, from, pieces } = step;
      if (wants === "square" && lit.includes(square)) aimAt(step, square);
      else if (square === from) choose({ action });
      else if (pieces.includes(square)) choose({ action, from: square });
      else if (wants === "type") reportFailure(`First choose a piece for “${button?.label}”.`);
      else refuse(`cannot be used ${wants === "piece" ? "from" : "on"} ${square}`);
    },
  };

  return {
    color,
    buttons,
    /** The button that is being aimed, if one is, and how far that has come. */
    button,
    step,
    lit,
    /** Whether it is this seat's turn, and actions are all that it has. */
    isForced: legalMoves.length > 0 && legalMoves.every(({ action }) => action),
    canCancel: aim?.action !== prompted?.action,
    isWaiting: obstacle !== null,
    interaction,
    isUsable,
    press,
    chooseType: (type: string) => step && choose({ ...step, type }),
    cancel,
  };
}

export type Aiming = ReturnType<typeof useAiming>;
