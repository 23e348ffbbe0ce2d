import { useSyncExternalStore } from "react";
import { useCatalogue } from "../api/catalogue";
import type { FullSetup } from "../api/types";
import { isAlike, isRecord } from "../storage/json";
import { Kept } from "../storage/kept";
import { ask } from "../ui/ask";
import { advance, firstStep, isSteps, nearest, type Steps, undoable } from "../ui/steps";
import { listInWords } from "../ui/words";
import { replacedByArrival, replacedByChoice } from "./replaced";
import { isReadyMade, remixed, type Source, type Titled, titled } from "./titles";

/** It has every key, so that spreading it first leaves nothing of an earlier setup. */
export const PLAIN: FullSetup = {
  version: 1,
  name: undefined,
  description: undefined,
  layout: "classic",
  fen: null,
  pieces: undefined,
  zones: undefined,
  look: undefined,
  presets: [],
  rules: undefined,
  deck: undefined,
  profile: null,
  seed: null,
};

/** A setup's `roll` is how one game of it began. The next is dealt afresh. */
function unrolled({ roll: _, ...setup }: FullSetup): FullSetup {
  return setup;
}

interface Step extends Titled {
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

  const names = catalogue.libraryNames;

  const changing =
    (replacedBy: typeof replacedByChoice) => (change: Partial<FullSetup>, topic?: string) =>
      kept.change((now) => {
        const before = now.value.setup;
        const setup = unrolled({ ...before, ...change });
        if (isAlike(setup, before)) return now;
        const isEdit = topic !== undefined || setup.name === before.name;
        const next = isEdit ? remixed(now.value, setup, names) : titled(setup, names);
        return advance(now, { ...next, replaced: replacedBy(before, setup, catalogue) }, topic);
      });

  /**
   * Takes a whole game, after a question if that replaces any work. Resolves to whether. A `remix`
   * of it follows as a step of its own, so Undo leads to the game as it was.
   */
  async function adopt(game: FullSetup, shelved?: Source, remix?: Partial<FullSetup>) {
    const setup = unrolled({ ...PLAIN, ...game });
    const before = kept.read().value.setup;
    const lost = isReadyMade(before, names) ? [] : replacedByArrival(before, setup, catalogue);
    const question = {
      title: "Replace the game in the mixer?",
      text: `This replaces ${listInWords(lost)}. Undo brings it all back.`,
      confirm: "Replace it",
    };
    if (lost.length > 0 && !(await ask(question))) return false;
    kept.change((now) => advance(now, { ...titled(setup, names, shelved), replaced: [] }));
    if (remix) changing(() => [])({ ...PLAIN, ...remix });
    return true;
  }

  return {
    ...value,
    undo,
    redo,
    adopt,
    /** For what is chosen in the mixer itself. */
    choose: changing(replacedByChoice),
    /** For a layout that is picked there, in place of the present one. */
    pick: changing((before, after, known) => replacedByChoice(before, after, known, true)),
    /** For what comes from elsewhere, such as a link or a file. */
    receive: changing(replacedByArrival),
    /** Notes that this setup is now on the shelf, if it is still the mixer's. */
    credit: (published: FullSetup, shelved: Source) =>
      kept.change((now) =>
        isAlike(now.value.setup, published)
          ? { ...now, value: { ...now.value, ...titled(published, names, shelved) } }
          : now,
      ),
    dismiss: () => kept.change((now) => ({ ...now, value: { ...now.value, replaced: [] } })),
  };
}
