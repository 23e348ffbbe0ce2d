import { useEffect, useEffectEvent, useState } from "react";
import { post } from "../api/http";
import type { BadMove, Color, MoveFinding } from "../api/types";
import { useRoom } from "../room/room";
import { messageOf } from "../ui/failure";
import { useNotebook } from "./notebook";

export type Faulty = MoveFinding & { fault: BadMove };

export interface Review {
  /** Those of the game's moves so far, in order. */
  findings: MoveFinding[];
  /** The `seq` of every move. */
  moves: number[];
  isDone: boolean;
  isRunning: boolean;
  problem: string | undefined;
  stop: () => void;
  carryOn: () => void;
}

/** Has the server judge one move after another, for as long as it `isWanted`. */
export function useReview(isWanted: boolean): Review {
  const { game, seat } = useRoom();
  const [{ findings, isStopped }, write] = useNotebook();
  const [problem, setProblem] = useState<string>();
  const moves = game.log.flatMap(({ seq, move }) => (move ? seq : []));
  const due = moves.find((seq) => !findings[seq]);
  const isDone = due === undefined && game.logStart === 0;
  const isRunning = isWanted && !isDone && !isStopped && !problem;

  const onFound = useEffectEvent((finding: MoveFinding) =>
    write((now) => ({ findings: { ...now.findings, [finding.seq]: finding } })),
  );
  const asked = isRunning && game.logStart === 0 ? due : undefined;
  useEffect(() => {
    if (asked === undefined) return;
    let isAwaited = true;
    post<MoveFinding>(`rooms/${seat.roomCode}/positions/${asked}/review`, {}, seat.token).then(
      (finding) => isAwaited && onFound(finding),
      (error) => isAwaited && setProblem(messageOf(error)),
    );
    return () => {
      isAwaited = false;
    };
  }, [asked, seat.roomCode, seat.token]);

  return {
    findings: isWanted ? moves.flatMap((seq) => findings[seq] ?? []) : [],
    moves,
    isDone,
    isRunning,
    problem,
    stop: () => write(() => ({ isStopped: true })),
    carryOn() {
      setProblem(undefined);
      write(() => ({ isStopped: false }));
    },
  };
}

/** The moves that cost the most come first. */
export function faultsOf(findings: MoveFinding[], color?: Color): Faulty[] {
  const cost = ({ fault }: Faulty) => fault.couldHave - fault.has;
  return findings
    .filter((each): each is Faulty => each.fault !== null && (!color || each.move.color === color))
    .toSorted((a, b) => cost(b) - cost(a));
}
