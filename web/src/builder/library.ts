import { Library } from "../library/library";
import { isRecord } from "../storage/json";

/** A block as files and the server write it. */
export type StoredBlock = {
  kind: string;
  params?: Record<string, unknown>;
  target?: unknown;
  children?: StoredBlock[];
  elseChildren?: StoredBlock[];
};

export type CustomModifier = {
  version: number;
  id: string;
  name: string;
  description: string;
  primitives: StoredBlock[];
};

// Far beyond what can be played. It only keeps a hostile file from exhausting the stack.
const DEEPEST = 16;

export function isBlock(value: unknown, depth = 1): value is StoredBlock {
  const areBlocks = (slot: unknown) =>
    slot === undefined || (Array.isArray(slot) && slot.every((each) => isBlock(each, depth + 1)));
  return (
    depth <= DEEPEST &&
    isRecord(value) &&
    typeof value.kind === "string" &&
    (value.params === undefined || isRecord(value.params)) &&
    areBlocks(value.children) &&
    areBlocks(value.elseChildren)
  );
}

export function isCustomModifier(value: unknown): value is CustomModifier {
  return (
    isRecord(value) &&
    typeof value.version === "number" &&
    typeof value.id === "string" &&
    typeof value.name === "string" &&
    typeof value.description === "string" &&
    Array.isArray(value.primitives) &&
    value.primitives.every((block) => isBlock(block))
  );
}

export const modifierLibrary = new Library({
  key: "houserules:custom-modifiers:v1",
  noun: "custom modifier",
  accepts: isCustomModifier,
});
