import type { Catalogue } from "../api/types";
import { isBlock } from "./library";
import { type Block, fromStored, SLOTS, type Slot } from "./tree";

export type BlockEntry = Catalogue["blocks"][number];

/** What placing a block needs to know of the server's catalogue. */
export interface Language {
  blocks: Pick<BlockEntry, "id" | "category" | "slots" | "topLevel">[];
  blockLanguage: Pick<Catalogue["blockLanguage"], "maxBlocks" | "maxDepth">;
}

export const CATEGORIES: Record<BlockEntry["category"], string> = {
  trigger: "Triggers",
  instant: "Actions",
  standing: "Traits",
  control: "Logic",
};

/** Undefined for a block that this server does not have, such as one from a plugin. */
export function entryOf<Entry extends { id: string }>(
  { blocks }: { blocks: Entry[] },
  block: Block,
): Entry | undefined {
  return blocks.find(({ id }) => id === block.kind);
}

export function labelOf(catalogue: Catalogue, block: Block): string {
  return entryOf(catalogue, block)?.label ?? block.kind;
}

/** The lists that a block holds. One that it should not have shows until it has been emptied. */
export function slotsOf(language: Language, block: Block): Slot[] {
  const allowed = entryOf(language, block)?.slots ?? [];
  return SLOTS.filter((slot) => allowed.includes(slot) || block[slot].length > 0);
}

export function isTrigger(language: Language, block: Block): boolean {
  return entryOf(language, block)?.category === "trigger";
}

/** A block as the palette gives it: with its example's values, and nothing inside. */
export function newBlock({ id, example }: BlockEntry): Block {
  const stored = isBlock(example) ? example : { kind: id };
  return fromStored({ ...stored, children: [], elseChildren: [] });
}
