import { useEffect, useEffectEvent, useRef, useSyncExternalStore } from "react";
import type { History } from "../game/history";
import { succeeds, useRoom } from "../room/room";
import { faultsOf, type Review } from "./findings";
import { useNotebook } from "./notebook";

/** Where game.css puts the panel beside the board. */
const ROOMY = matchMedia("(min-width: 36rem) and (orientation: landscape), (min-width: 60rem)");

export function useIsRoomy(): boolean {
  return useSyncExternalStore(subscribe, () => ROOMY.matches);
}

function subscribe(listener: () => void) {
  ROOMY.addEventListener("change", listener);
  return () => ROOMY.removeEventListener("change", listener);
}

/** Loads the whole log, and goes back to the position that was on the board before a reload. */
export function useKeptPlace(history: History) {
  const { game, loadLog, connected } = useRoom();
  const [notebook, write] = useNotebook();
  const isWhole = game.logStart === 0;
  useEffect(() => {
    if (!isWhole && connected) succeeds(loadLog("whole"));
  }, [isWhole, connected, loadLog]);

  const left = useRef(history.isPast ? null : notebook.seq);
  // Whoever comes from an earlier position wants to see that one.
  const onArrival = useEffectEvent(() => history.isPast && write(() => ({ detour: null })));
  useEffect(() => void onArrival(), []);
  const onPlace = useEffectEvent((seq: number | null) => {
    if (left.current === null) write(() => ({ seq }));
    else history.show(left.current);
    left.current = null;
  });
  const seq = history.isPast ? history.seq : null;
  useEffect(() => {
    if (isWhole) onPlace(seq);
  }, [isWhole, seq]);
}

/** Shows the visitor's worst move when the review ends, unless they are looking about already. */
export function useWorstAtTheEnd({ isDone, isRunning, findings }: Review, history: History) {
  const { seat } = useRoom();
  const [{ detour }] = useNotebook();
  const wasRunning = useRef(false);
  const onDone = useEffectEvent(() => {
    const own = seat.plays.length === 1 ? faultsOf(findings, seat.plays[0]) : [];
    const worst = own[0] ?? faultsOf(findings)[0];
    if (worst && !history.isPast && !detour) history.show(worst.seq);
  });
  useEffect(() => {
    if (isDone && wasRunning.current) onDone();
    wasRunning.current = isRunning;
  }, [isDone, isRunning]);
}
