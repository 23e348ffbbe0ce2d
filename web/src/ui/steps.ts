import { isAlike, isRecord } from "../storage/json";

const STEPS_KEPT = 200;
const STEPS_STORED = 25;

/** A value, with what it was before and what was undone. */
export interface Steps<Value> {
  past: Value[];
  value: Value;
  future: Value[];
  topic?: string;
}

export interface Undoable<Value> {
  value: Value;
  /** Null where there is nothing to undo, or to redo. */
  undo: (() => void) | null;
  redo: (() => void) | null;
}

export function firstStep<Value>(value: Value): Steps<Value> {
  return { past: [], value, future: [] };
}

/** Changes in a row with one `topic`, such as typing in a field, are undone together. */
export function advance<Value>(steps: Steps<Value>, value: Value, topic?: string): Steps<Value> {
  if (isAlike(value, steps.value)) return steps;
  const continues = topic !== undefined && topic === steps.topic;
  const past = continues ? steps.past : [...steps.past, steps.value].slice(-STEPS_KEPT);
  return { past, value, future: [], topic };
}

function back<Value>(steps: Steps<Value>): Steps<Value> {
  const { past, value, future } = steps;
  const previous = past.at(-1);
  if (previous === undefined) return steps;
  return { past: past.slice(0, -1), value: previous, future: [value, ...future] };
}

function forward<Value>(steps: Steps<Value>): Steps<Value> {
  const [next, ...future] = steps.future;
  return next === undefined ? steps : { past: [...steps.past, steps.value], value: next, future };
}

export function undoable<Value>(
  steps: Steps<Value>,
  change: (changed: (now: Steps<Value>) => Steps<Value>) => void,
): Undoable<Value> {
  return {
    value: steps.value,
    undo: steps.past.length > 0 ? () => change(back) : null,
    redo: steps.future.length > 0 ? () => change(forward) : null,
  };
}

/** The steps that are worth their room in the browser's storage. */
export function nearest<Value>({ past, value, future }: Steps<Value>): Steps<Value> {
  return { past: past.slice(-STEPS_STORED), value, future: future.slice(0, STEPS_STORED) };
}

export function isSteps<Value>(
  steps: unknown,
  accepts: (value: unknown) => value is Value,
): steps is Steps<Value> {
  return (
    isRecord(steps) &&
    [steps.past, [steps.value], steps.future].every(
      (values) => Array.isArray(values) && values.every(accepts),
    )
  );
}
