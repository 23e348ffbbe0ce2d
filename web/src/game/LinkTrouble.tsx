import { useEffect, useState } from "react";
import { useRoom } from "../room/room";
import { Notice } from "../ui/Notice";

/** Longer than an answer takes on a link that works. */
const LATE_MS = 1000;

/** Whether a move has been waiting for the server for long enough to say so. */
export function useIsLate(): boolean {
  const { unconfirmed, game } = useRoom();
  const waiting = unconfirmed && `${game.seq} ${unconfirmed}`;
  const [late, setLate] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setLate(waiting), waiting ? LATE_MS : 0);
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting !== null && late === waiting;
}

export function LinkTrouble() {
  const { connected } = useRoom();
  const isLate = useIsLate();
  if (connected && !isLate) return null;
  return (
    <Notice tone="warning">
      {isLate && "Your move is not confirmed yet. "}
      {!connected && "The connection was lost. Reconnecting…"}
      {!connected && isLate && " The move will be sent again."}
    </Notice>
  );
}
