import { useState, useSyncExternalStore } from "react";
import type { Opening } from "../app/navigation";
import type { Named } from "../library/library";
import { saveToLibrary } from "../library/saving";
import { newId } from "../storage/local";
import { ask } from "../ui/ask";
import { advance, undoable } from "../ui/steps";
import { Desk, type Format, type Sitting } from "./desk";

/** An editor's draft. It can be undone, and it outlives a reload and Back. */
export interface Work<Value, Draft> {
  draft: Draft;
  /** Changes in a row with one `topic`, such as typing in a field, are undone together. */
  set: (draft: Draft, topic?: string) => void;
  undo: (() => void) | null;
  redo: (() => void) | null;
  /** What was last opened, loaded or saved. Null for a new one. */
  original: Value | null;
  isChanged: boolean;
  /**
   * Goes on to another value, or with null to a new one, and resolves to whether it did. It asks
   * if there are changes, and it can be undone. `draft` stands in for the format's own.
   */
  load: (value: Value | null, from?: { entryId?: string; draft?: Draft }) => Promise<boolean>;
  /** Resolves to the value as the library has it, whose name may be another, or else to null. */
  save: (value: Value) => Promise<Value | null>;
  /** Closes the editor and lets go of the draft, for when it has been put to use. */
  finish: () => void;
  /** The same, after a question if there are changes. */
  close: () => Promise<void>;
  /** Drafts of other things, which were left without being saved. */
  leftovers: { id: string; name: string; resume: () => void; discard: () => void }[];
}

async function mayDiscard(hasChanges: boolean): Promise<boolean> {
  const title = "Discard your changes?";
  return !hasChanges || ask({ title, confirm: "Discard", cancel: "Keep editing", danger: true });
}

const desks = new Map<string, unknown>();

function deskOf<Value extends Named, Draft extends Named>(
  name: string,
  format: Format<Value, Draft>,
) {
  if (!desks.has(name)) desks.set(name, new Desk(name, format));
  // An opening's name belongs to one editor, and so to one format.
  return desks.get(name) as Desk<Value, Draft>;
}

/** The work of the editor that `opening` shows. `format` is a constant. */
export function useWork<Value extends Named, Draft extends Named>(
  opening: Opening<Value | null>,
  format: Format<Value, Draft>,
): Work<Value, Draft> {
  const { id, name, subject } = opening;
  const desk = deskOf(name, format);
  useSyncExternalStore(desk.sittings.subscribe, desk.sittings.read);

  // The desk is written only when something is done, so until then the first sitting stands.
  const [first] = useState(() => desk.take(id, subject));
  const current = () => desk.sittings.read().find((each) => each.id === id) ?? first;
  function change(changed: (now: Sitting<Value, Draft>) => Sitting<Value, Draft>) {
    const now = current();
    desk.put({ ...changed(now), id }, now.id);
  }
  function finish() {
    desk.drop(current().id);
    opening.close();
  }

  const sitting = current();
  const isChanged = desk.isChanged(sitting);
  const { value: original = null, entryId } = desk.originOf(sitting) ?? {};
  const {
    value: step,
    undo,
    redo,
  } = undoable(sitting.steps, (changed) =>
    change((now) => ({ ...now, steps: changed(now.steps) })),
  );
  return {
    ...{ undo, redo, original, isChanged, finish },
    draft: step.draft,
    set: (draft, topic) =>
      change((now) => ({
        ...now,
        steps: advance(now.steps, { ...now.steps.value, draft }, topic),
      })),
    async load(value, from) {
      if (!(await mayDiscard(isChanged))) return false;
      change((now) => desk.withLoaded(now, value, from?.entryId, from?.draft));
      return true;
    },
    async save(value) {
      const loaded = original && entryId ? { id: entryId, value: original } : undefined;
      const entry = await saveToLibrary(format.library, value, loaded);
      if (entry) change((now) => desk.withSaved(now, entry.value, entry.id));
      return entry?.value ?? null;
    },
    async close() {
      if (await mayDiscard(isChanged)) finish();
    },
    leftovers: desk.unsavedBeside(sitting.id).map((other) => ({
      id: other.id,
      name: other.steps.value.draft.name,
      resume() {
        desk.put({ ...current(), id: newId() }, current().id);
        desk.put({ ...other, id }, other.id);
      },
      async discard() {
        if (await mayDiscard(true)) desk.drop(other.id);
      },
    })),
  };
}
