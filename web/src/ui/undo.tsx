import { Redo2, Undo2 } from "lucide-react";
import { useState } from "react";
import { IconButton } from "./Button";
import { useShortcuts } from "./shortcuts";

const STEPS_KEPT = 200;

interface Steps<Value> {
  past: Value[];
  value: Value;
  future: Value[];
  topic?: string;
}

export interface Undoable<Value> {
  value: Value;
  /** Changes in a row with one `topic`, such as typing in a field, are undone together. */
  set: (value: Value, topic?: string) => void;
  /** Null where there is nothing to undo, or to redo. */
  undo: (() => void) | null;
  redo: (() => void) | null;
}

export function useUndoable<Value>(initial: Value | (() => Value)): Undoable<Value> {
  const [first] = useState(initial);
  const [steps, setSteps] = useState<Steps<Value>>({ past: [], value: first, future: [] });
  const { past, value, future } = steps;
  const [previous, next] = [past.at(-1), future[0]];
  return {
    value,
    set: (changed, topic) =>
      setSteps((now) => ({
        past: topic && topic === now.topic ? now.past : [...now.past, now.value].slice(-STEPS_KEPT),
        value: changed,
        future: [],
        topic,
      })),
    undo:
      previous === undefined
        ? null
        : () => setSteps({ past: past.slice(0, -1), value: previous, future: [value, ...future] }),
    redo:
      next === undefined
        ? null
        : () => setSteps({ past: [...past, value], value: next, future: future.slice(1) }),
  };
}

/** Undo and Redo, which also answer to Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y in their own dialog. */
export function UndoButtons({ undo, redo }: Pick<Undoable<unknown>, "undo" | "redo">) {
  const buttons = useShortcuts((key, event) => {
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)?.();
  });
  return (
    <div ref={buttons} className="undo-buttons">
      <IconButton icon={Undo2} label="Undo" disabled={!undo} onClick={() => undo?.()} />
      <IconButton icon={Redo2} label="Redo" disabled={!redo} onClick={() => redo?.()} />
    </div>
  );
}
