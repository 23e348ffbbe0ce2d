import { useState } from "react";
import { local } from "../storage/local";

const KEY = "houserules:custom-modifier-editor-mode:v1";

export const MODES = [
  { value: "form", label: "Form" },
  { value: "visual", label: "Visual" },
] as const;

export type Mode = (typeof MODES)[number]["value"];

/** The mode that this browser last used. */
export function useMode() {
  const [mode, setMode] = useState<Mode>(() => (local.get(KEY) === "visual" ? "visual" : "form"));
  function choose(next: Mode) {
    local.set(KEY, next);
    setMode(next);
  }
  return [mode, choose] as const;
}
