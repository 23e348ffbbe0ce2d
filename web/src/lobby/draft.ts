import { useSyncExternalStore } from "react";
import { useCatalogue } from "../api/catalogue";
import type { FullSetup } from "../api/types";
import { isAlike, isRecord } from "../storage/json";
import { Kept } from "../storage/kept";
import { advance, firstStep, isSteps, nearest, type Steps, undoable } from "../ui/steps";
import { replacedByArrival, replacedByChoice } from "./replaced";

/** It has every key, so that spreading it first leaves nothing of an earlier setup. */
export const PLAIN: FullSetup = {
  version: 1,
  name: undefined,
  description: undefined,
  layout: "classic",
  fen: null,
  pieces: undefined,
  zones: undefined,
  presets: [],
  rules: undefined,
  profile: null,
  seed: null,
};

interface Step {
  setup: FullSetup;
  /** What had to go for it, in words. */
  replaced: string[];
}

function isSetup(value: unknown): value is FullSetup {
  return isRecord(value) && Array.isArray(value.presets);
}

function isStep(value: unknown): value is Step {
  return isRecord(value) && isSetup(value.setup) && Array.isArray(value.replaced);
}

/** What is stored is the steps, or a setup by itself. */
function restore(stored: unknown): Steps<Step> {
  if (isSteps(stored, isStep)) return stored;
  return firstStep({ setup: { ...PLAIN, ...(isSetup(stored) && stored) }, replaced: [] });
}

const kept = new Kept({ key: "houserules:mixer:v1", restore, abridge: nearest });

export type MixerDraft = ReturnType<typeof useDraft>;

/** The setup in the mixer, with its undo. Both are still there after a game or a reload. */
export function useDraft() {
  const catalogue = useCatalogue();
  const steps = useSyncExternalStore(kept.subscribe, kept.read);
  const { value, undo, redo } = undoable(steps, kept.change);

  const changing =
    (replacedBy: typeof replacedByChoice) => (change: Partial<FullSetup>, topic?: string) =>
      kept.change((now) => {
        const before = now.value.setup;
        const setup = { ...before, ...change };
        if (isAlike(setup, before)) return now;
        return advance(now, { setup, replaced: replacedBy(before, setup, catalogue) }, topic);
      });
  return {
    ...value,
    undo,
    redo,
    /** For what is chosen in the mixer itself. */
    choose: changing(replacedByChoice),
    /** For a layout that is picked there, in place of the present one. */
    pick: changing((before, after, known) => replacedByChoice(before, after, known, true)),
    /** For what comes from elsewhere, such as a link, a file or the gallery. */
    receive: changing(replacedByArrival),
    dismiss: () => kept.change((now) => ({ ...now, value: { ...now.value, replaced: [] } })),
  };
}
