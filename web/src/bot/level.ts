import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import { local } from "../storage/local";

const KEY = "houserules:bot-level:v1";
const FIRST_CHOICE = 2;

/** The level that this visitor last chose. */
export function useBotLevel(): [number, (level: number) => void] {
  const { botLevels } = useCatalogue();
  const [level, setLevel] = useState(
    () => botLevels.find(({ level }) => String(level) === local.get(KEY))?.level ?? FIRST_CHOICE,
  );
  function choose(chosen: number) {
    setLevel(chosen);
    local.set(KEY, String(chosen));
  }
  return [level, choose];
}
