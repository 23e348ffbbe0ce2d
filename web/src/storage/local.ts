/** Local storage, for a browser that may have it switched off or full. */
export interface TextStore {
  get(key: string): string | null;
  /** Returns whether the text was stored. */
  set(key: string, text: string): boolean;
}

function orIfRefused<Value>(fallback: Value, use: () => Value): Value {
  try {
    return use();
  } catch (error) {
    if (error instanceof DOMException) return fallback;
    throw error;
  }
}

function browserStore(storage: () => Storage): TextStore {
  return {
    get: (key) => orIfRefused(null, () => storage().getItem(key)),
    set: (key, text) =>
      orIfRefused(false, () => {
        storage().setItem(key, text);
        return true;
      }),
  };
}

export const local = browserStore(() => localStorage);

/** Lasts for as long as this tab does, reloads included. */
export const thisTab = browserStore(() => sessionStorage);

/** Random, and available on plain HTTP, where `crypto.randomUUID` is not. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
