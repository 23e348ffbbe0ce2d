import { useState } from "react";
import useSWRImmutable from "swr/immutable";
import { get } from "../api/http";
import type { MoveRecord, Position } from "../api/types";
import { useRoom } from "../room/room";
import { reportFailure } from "../ui/failure";

/** Which moment of the game is on the board. */
export interface History {
  position: Position;
  /** The log's `seq` of that moment, or 0 for the start. */
  seq: number;
  lastMove: MoveRecord | undefined;
  isPast: boolean;
  show: (seq: number) => void;
  step: (by: number) => void;
  toEnd: () => void;
}

export function useHistory(): History {
  const { seat, game } = useRoom();
  const [chosen, setChosen] = useState<number | null>(null);
  const moments = [0, ...game.log.map((entry) => entry.seq)];
  const last = moments.length - 1;
  // A takeback may have removed the chosen moment.
  const index = chosen !== null && moments.includes(chosen) ? moments.indexOf(chosen) : last;
  const isPast = index < last;
  const show = (seq: number) => setChosen(seq === moments[last] ? null : seq);

  const path = (at: number) => `rooms/${seat.roomCode}/positions/${moments[at]}`;
  const { data } = useSWRImmutable(isPast ? path(index) : null, get<Position>, {
    onError: reportFailure,
  });
  // The board keeps what it showed until the next position has arrived.
  const [shown, setShown] = useState<Position>(game);
  const position = isPast ? (data ?? shown) : game;
  if (position !== shown) setShown(position);

  return {
    position,
    seq: moments[index] ?? 0,
    lastMove: game.log.slice(0, index).findLast((entry) => entry.move)?.move ?? undefined,
    isPast,
    show,
    step: (by) => show(moments[Math.min(last, Math.max(0, index + by))] ?? 0),
    toEnd: () => setChosen(null),
  };
}
