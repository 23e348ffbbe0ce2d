import type { Language, PaletteBlock } from "../api/types";
import { isBlock } from "./library";
import { type Block, fromStored, SLOTS, type Slot } from "./tree";

export type BlockEntry = PaletteBlock;

/** What placing a block needs to know of the language. */
export interface Grammar extends Pick<Language, "maxBlocks" | "maxDepth"> {
  blocks: Pick<BlockEntry, "id" | "category" | "slots" | "topLevel">[];
}

export const CATEGORIES: Record<BlockEntry["category"], string> = {
  rule: "Rules",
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

export function labelOf(language: Language, block: Block): string {
  return entryOf(language, block)?.label ?? block.kind;
}

/** The lists that a block holds. One that it should not have shows until it has been emptied. */
export function slotsOf(language: Grammar, block: Block): Slot[] {
  const allowed = entryOf(language, block)?.slots ?? [];
  return SLOTS.filter((slot) => allowed.includes(slot) || block[slot].length > 0);
}

export function isTrigger(language: Grammar, block: Block): boolean {
  return entryOf(language, block)?.category === "trigger";
}

/** A block as the palette gives it, with nothing inside. */
export function newBlock({ id, start }: BlockEntry): Block {
  return fromStored(isBlock(start) ? start : { kind: id });
}
