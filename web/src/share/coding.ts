import { isRecord, parseJson } from "../storage/json";

/** The most JSON that a link carries by itself. Anything larger is stored on the server. */
export const LINK_LIMIT = 8 * 1024;

/** The value as base64url JSON, or null if that is too large for a link. */
export function encode(value: object): string | null {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  if (bytes.length > LINK_LIMIT) return null;
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const DAMAGED = "This link is damaged: part of it is missing or changed. Ask for it again.";

export function decode(text: string): Record<string, unknown> {
  let json: string;
  try {
    // A query string turns the "+" of ordinary base64 into a space.
    const binary = atob(text.replace(/[- ]/g, "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    json = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  const value = parseJson(json);
  if (!isRecord(value)) throw new Error(DAMAGED);
  return value;
}
