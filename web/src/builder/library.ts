import type { BlockFields, CustomModifierFields, JsonObject } from "../api/types";
import { Library } from "../library/library";
import { isRecord } from "../storage/json";

/** A block as files and the server write it. */
export type StoredBlock = Omit<BlockFields, "target" | "children" | "elseChildren"> & {
  /** A draft may hold any target, for the server to judge. */
  target?: unknown;
  children?: StoredBlock[];
  elseChildren?: StoredBlock[];
};

export type CustomModifier = Required<Omit<CustomModifierFields, "id" | "primitives">> & {
  id: string;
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

/** Whether it is a named tree, with its blocks under that key. */
export function isTree(value: unknown, key: string): value is JsonObject {
  const blocks = isRecord(value) && value[key];
  return (
    isRecord(value) &&
    typeof value.version === "number" &&
    [value.id, value.name, value.description].every((each) => typeof each === "string") &&
    Array.isArray(blocks) &&
    blocks.every((block) => isBlock(block))
  );
}

export function isCustomModifier(value: unknown): value is CustomModifier {
  return isTree(value, "primitives");
}

export function idFrom(name: string): string {
  const words = name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ["unnamed"];
  return [...words.join("-")].slice(0, 64).join("");
}

/** The members of an object, with these keys spelt as here, in whatever case they were written. */
export function respelled(given: JsonObject, keys: string[]): JsonObject {
  const spelling = (key: string) =>
    keys.find((each) => each.toLowerCase() === key.trim().toLowerCase()) ?? key;
  const members = Object.entries(given).filter(([, value]) => value !== null);
  return Object.fromEntries(members.map(([key, value]) => [spelling(key), value]));
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

/** What has no place in a block becomes a parameter, which the editor marks and can remove. */
export function salvageBlocks(given: unknown, depth: number): StoredBlock[] {
  return [depth > DEEPEST ? [] : (given ?? [])].flat().map((member) => {
    const keys = ["kind", "params", "target", "children", "elseChildren"];
    const block = isRecord(member) ? respelled(member, keys) : { kind: member };
    const { kind, params = {}, target, children, elseChildren, ...strays } = block;
    return {
      kind: asText(kind).trim().toLowerCase() || "unnamed",
      params: { ...(isRecord(params) ? params : { params }), ...strays },
      target,
      children: salvageBlocks(children, depth + 1),
      elseChildren: salvageBlocks(elseChildren, depth + 1),
    };
  });
}

/** A file with a fault as the editor can show it. A later version's cannot be mended here. */
export function salvageModifier(content: JsonObject): CustomModifier | undefined {
  const keys = ["version", "id", "name", "description", "primitives"];
  const { version = 1, id, name, description, primitives } = respelled(content, keys);
  if (Number(version) !== 1 || primitives === undefined) return undefined;
  const isId = typeof id === "string" && id.trim() !== "" && id.length <= 64;
  return {
    version: 1,
    id: isId ? id : idFrom(asText(name)),
    name: asText(name),
    description: asText(description),
    primitives: salvageBlocks(primitives, 1),
  };
}

export const modifierLibrary = new Library({
  key: "houserules:custom-modifiers:v1",
  noun: "custom modifier",
  accepts: isCustomModifier,
  files: {
    kind: "customModifier",
    pick: ({ customModifier }) => customModifier,
    salvage: salvageModifier,
  },
});
