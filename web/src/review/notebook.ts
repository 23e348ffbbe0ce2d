import { useSyncExternalStore } from "react";
import type { MoveFinding } from "../api/types";
import { useRoom } from "../room/room";
import { isRecord } from "../storage/json";
import { Kept } from "../storage/kept";
import type { Detour, Line } from "./lines";

const MOST_GAMES = 5;

/** What has been found and tried in one game. */
interface Notebook {
  /** By `seq`. */
  findings: Partial<Record<number, MoveFinding>>;
  isStopped: boolean;
  tried: Line[];
  detour: Detour | null;
  /** The earlier position that was on the board, if one was. */
  seq: number | null;
}

const EMPTY: Notebook = { findings: {}, isStopped: false, tried: [], detour: null, seq: null };

const notebooks = new Kept<[roomCode: string, Notebook][]>({
  key: "houserules:reviews:v1",
  restore: (stored) =>
    Array.isArray(stored) && stored.every((each) => isRecord(each?.[1])) ? stored : [],
});

/** This game's notebook, which lasts as long as the tab does, and the function that writes in it. */
export function useNotebook() {
  const { roomCode } = useRoom().seat;
  const own = (all: [string, Notebook][]) => all.find(([code]) => code === roomCode)?.[1] ?? EMPTY;
  const notebook = own(useSyncExternalStore(notebooks.subscribe, notebooks.read));

  function write(change: (now: Notebook) => Partial<Notebook>) {
    notebooks.change((all) => [
      [roomCode, { ...own(all), ...change(own(all)) }],
      ...all.filter(([code]) => code !== roomCode).slice(0, MOST_GAMES - 1),
    ]);
  }
  return [notebook, write] as const;
}
