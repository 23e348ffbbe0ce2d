import type { ActivePreset } from "../api/types";
import type { Block } from "./tree";

/** A custom modifier or a house rule in the editor. */
export interface Draft {
  /** What it was called when it was opened or loaded. */
  kept: { version: number; id: string; name: string };
  name: string;
  description: string;
  tree: Block[];
  /** The side that a house rule holds for. */
  scope?: ActivePreset["scope"];
  /** The piece that the player chose to try a modifier on. */
  pieceType?: string;
  /** The presets that the player chose to try it with, and those that it needed by then. */
  rules?: { presets: ActivePreset[]; needed: string[] };
}

/** A template's description tells of the template's blocks, so it goes when they change. */
export function withTree(draft: Draft, tree: Block[], borrowed: string[]): Draft {
  const isBorrowed = borrowed.includes(draft.description);
  return { ...draft, tree, description: isBorrowed ? "" : draft.description };
}
