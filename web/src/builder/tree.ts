import type { JsonObject } from "../api/types";
import { newId } from "../storage/local";
import type { StoredBlock } from "./library";

export const SLOTS = ["children", "elseChildren"] as const;
export type Slot = (typeof SLOTS)[number];

/** A block in the editor. Its `key` stays with it wherever it is moved. */
export interface Block {
  key: string;
  kind: string;
  params: JsonObject;
  target: unknown;
  children: Block[];
  elseChildren: Block[];
}

/** A place in a list of blocks: before the one at `index`. The top level has no parent. */
export interface Spot {
  parent: string | null;
  slot: Slot;
  index: number;
}

export interface Located {
  block: Block;
  spot: Spot;
  /** The blocks around it, from the outermost. */
  ancestors: Block[];
  /** As the server writes the place of a problem, after the key that holds the tree. */
  path: (string | number)[];
}

export function fromStored(stored: StoredBlock): Block {
  return {
    key: newId(),
    kind: stored.kind,
    params: stored.params ?? {},
    target: stored.target ?? "self",
    children: (stored.children ?? []).map(fromStored),
    elseChildren: (stored.elseChildren ?? []).map(fromStored),
  };
}

export function toStored({ kind, params, target, children, elseChildren }: Block): StoredBlock {
  return {
    kind,
    ...(Object.keys(params).length > 0 && { params }),
    ...(target !== "self" && { target }),
    ...(children.length > 0 && { children: children.map(toStored) }),
    ...(elseChildren.length > 0 && { elseChildren: elseChildren.map(toStored) }),
  };
}

/** Every block, in written order. */
export function walk(tree: Block[]): Located[] {
  function visit(blocks: Block[], slot: Slot, ancestors: Block[], to: Located["path"]): Located[] {
    const parent = ancestors.at(-1)?.key ?? null;
    return blocks.flatMap((block, index) => [
      { block, spot: { parent, slot, index }, ancestors, path: [...to, index] },
      ...SLOTS.flatMap((inner) =>
        visit(block[inner], inner, [...ancestors, block], [...to, index, inner]),
      ),
    ]);
  }
  return visit(tree, "children", [], []);
}

export function locate(tree: Block[], key: string | null): Located | undefined {
  return walk(tree).find(({ block }) => block.key === key);
}

/** How many levels a block takes up, its own among them. */
export function heightOf(block: Block): number {
  return Math.max(...walk([block]).map(({ ancestors }) => ancestors.length)) + 1;
}

export function update(tree: Block[], key: string, changed: (block: Block) => Block): Block[] {
  return tree.map((block) => {
    if (block.key === key) return changed(block);
    return {
      ...block,
      children: update(block.children, key, changed),
      elseChildren: update(block.elseChildren, key, changed),
    };
  });
}

function splice(tree: Block[], { parent, slot, index }: Spot, taken: number, ...added: Block[]) {
  const spliced = (blocks: Block[]) => blocks.toSpliced(index, taken, ...added);
  if (parent === null) return spliced(tree);
  return update(tree, parent, (block) => ({ ...block, [slot]: spliced(block[slot]) }));
}

export function remove(tree: Block[], key: string): Block[] {
  const found = locate(tree, key);
  return found ? splice(tree, found.spot, 1) : tree;
}

export function inOneList(a: Spot, b: Spot): boolean {
  return a.parent === b.parent && a.slot === b.slot;
}

/** Adds a block, or moves it if the tree has it. `spot` is a place in the tree as it is now. */
export function put(tree: Block[], block: Block, spot: Spot): Block[] {
  const from = locate(tree, block.key)?.spot;
  if (!from) return splice(tree, spot, 0, block);
  const index = inOneList(from, spot) && from.index < spot.index ? spot.index - 1 : spot.index;
  const staysPut = inOneList(from, spot) && index === from.index;
  if (staysPut || locate([block], spot.parent)) return tree;
  return splice(splice(tree, from, 1), { ...spot, index }, 0, block);
}
