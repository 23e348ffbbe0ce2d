import { useEffect, useState } from "react";
import type { FullSetup } from "../api/types";
import { isRecord, parseJson } from "../storage/json";
import { thisTab } from "../storage/local";

const KEY = "houserules:mixer:v1";
const PLAIN: FullSetup = {
  version: 1,
  layout: "classic",
  fen: null,
  presets: [],
  profile: null,
  seed: null,
};

function restore(): FullSetup {
  const stored = parseJson(thisTab.get(KEY) ?? "");
  return isRecord(stored) && Array.isArray(stored.presets) ? { ...PLAIN, ...stored } : PLAIN;
}

/** The setup in the mixer. It is still there after a game or a reload. */
export function useDraft() {
  const [draft, setDraft] = useState(restore);
  useEffect(() => {
    thisTab.set(KEY, JSON.stringify(draft));
  }, [draft]);
  return [draft, setDraft] as const;
}
