import { useCallback, useRef, useState } from "react";
import type { Effect } from "../api/types";
import type { PlayingEffect } from "./types";

/** The effects that are playing, and a function that starts more, each for its time to live. */
export function useEffects(): [PlayingEffect[], (effects: Effect[]) => void] {
  const [playing, setPlaying] = useState<PlayingEffect[]>([]);
  const count = useRef(0);
  const play = useCallback((effects: Effect[]) => {
    for (const effect of effects) {
      const key = count.current++;
      setPlaying((all) => [...all, { ...effect, key }]);
      setTimeout(() => setPlaying((all) => all.filter((each) => each.key !== key)), effect.ttl);
    }
  }, []);
  return [playing, play];
}
