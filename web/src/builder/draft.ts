import type { CustomModifier } from "./library";
import { type Block, fromStored, toStored } from "./tree";

/** A modifier in the editor. */
export interface Draft {
  /** What it was when it was opened or loaded. */
  kept: CustomModifier;
  name: string;
  description: string;
  tree: Block[];
}

export const BLANK: CustomModifier = {
  version: 1,
  id: "my-modifier",
  name: "My modifier",
  description: "",
  primitives: [],
};

export function draftOf(kept: CustomModifier): Draft {
  const { name, description, primitives } = kept;
  return { kept, name, description, tree: primitives.map(fromStored) };
}

function idFrom(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["unnamed"];
  return [...words.join("-")].slice(0, 64).join("");
}

/** Under a new name it is another modifier, with an id of its own. */
export function modifierOf({ kept, description, tree, ...draft }: Draft): CustomModifier {
  const name = draft.name.trim();
  const id = name === kept.name ? kept.id : idFrom(name);
  return { version: kept.version, id, name, description, primitives: tree.map(toStored) };
}

export function isSame(a: Draft, b: Draft): boolean {
  return JSON.stringify(modifierOf(a)) === JSON.stringify(modifierOf(b));
}
