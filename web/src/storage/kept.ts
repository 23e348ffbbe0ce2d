import { parseJson } from "./json";
import { type TextStore, thisTab } from "./local";

/** The keys of the values that the browser would not store. */
const unstored = new Set<string>();

function warnBeforeLeaving(event: Event) {
  if (unstored.size > 0) event.preventDefault();
}

interface KeptOptions<Value> {
  key: string;
  /** The value from what was stored, which is undefined if nothing was. */
  restore: (stored: unknown) => Value;
  /** What of the value is stored, if not all. */
  abridge?: (value: Value) => unknown;
}

/**
 * Work in hand, which lasts as long as the tab does. Where the browser will not store it, it lasts
 * as long as the page, and the browser asks before that is left.
 */
export class Kept<Value> {
  private readonly listeners = new Set<() => void>();
  private held?: { value: Value };

  constructor(
    private readonly options: KeptOptions<Value>,
    private readonly store: TextStore = thisTab,
  ) {}

  readonly read = (): Value => {
    const { key, restore } = this.options;
    this.held ??= { value: restore(parseJson(this.store.get(key) ?? "")) };
    return this.held.value;
  };

  readonly change = (changed: (now: Value) => Value) => {
    const { key, abridge } = this.options;
    const value = changed(this.read());
    this.held = { value };
    if (this.store.set(key, JSON.stringify(abridge?.(value) ?? value))) unstored.delete(key);
    else unstored.add(key);
    for (const listener of this.listeners) listener();
  };

  readonly subscribe = (listener: () => void) => {
    window.addEventListener("beforeunload", warnBeforeLeaving);
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}
