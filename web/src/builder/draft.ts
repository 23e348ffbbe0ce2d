import type { ActivePreset } from "../api/types";
import type { Format } from "../editing/desk";
import { type CustomModifier, idFrom, modifierLibrary } from "./library";
import { type Block, fromStored, toStored } from "./tree";

/** A modifier in the editor. */
export interface Draft {
  /** What it was called when it was opened or loaded. */
  kept: Pick<CustomModifier, "version" | "id" | "name">;
  name: string;
  description: string;
  tree: Block[];
  /** The piece that the player chose to try it on. */
  pieceType?: string;
  /** The rules that the player chose to try it with, and those that it needed by then. */
  rules?: { presets: ActivePreset[]; needed: string[] };
}

export function draftOf(modifier: CustomModifier): Draft {
  const { version, id, name, description, primitives } = modifier;
  return { kept: { version, id, name }, name, description, tree: primitives.map(fromStored) };
}

function blankDraft(): Draft {
  const name = modifierLibrary.freeName("My modifier");
  return draftOf({ version: 1, id: idFrom(name), name, description: "", primitives: [] });
}

/** Under a new name it is another modifier, with an id of its own. */
export function modifierOf({ kept, description, tree, ...draft }: Draft): CustomModifier {
  const name = draft.name.trim();
  const id = name === kept.name ? kept.id : idFrom(name);
  return { version: kept.version, id, name, description, primitives: tree.map(toStored) };
}

/** A template's description tells of the template's blocks, so it goes when they change. */
export function withTree(draft: Draft, tree: Block[], templates: CustomModifier[]): Draft {
  const isBorrowed = templates.some(({ description }) => description === draft.description);
  return { ...draft, tree, description: isBorrowed ? "" : draft.description };
}

export const FORMAT: Format<CustomModifier, Draft> = {
  library: modifierLibrary,
  toDraft: (modifier) => (modifier ? draftOf(modifier) : blankDraft()),
  toValue: modifierOf,
};
