import { entryOf, type Grammar, isTrigger, slotsOf } from "./language";
import { type Block, heightOf, inOneList, locate, type Slot, type Spot, walk } from "./tree";

export function spotId({ parent, slot, index }: Spot): string {
  return `${parent ?? "top"} ${slot} ${index}`;
}

/** Every different place for a block, from the top of the screen down. None is inside itself. */
export function spotsFor(language: Grammar, tree: Block[], moving: Block): Spot[] {
  function within(blocks: Block[], parent: string | null, slot: Slot): Spot[] {
    const afterEach = blocks.flatMap((block, index) => {
      if (block.key === moving.key) return [];
      const inner = slotsOf(language, block).flatMap((each) =>
        within(block[each], block.key, each),
      );
      return [...inner, { parent, slot, index: index + 1 }];
    });
    return [{ parent, slot, index: 0 }, ...afterEach];
  }
  return within(tree, null, "children");
}

/** Why a block may not go there, or null. */
export function refusal(language: Grammar, tree: Block[], block: Block, spot: Spot) {
  const { maxBlocks, maxDepth } = language;
  const parent = locate(tree, spot.parent);
  const depth = (parent ? parent.ancestors.length + 1 : 0) + heightOf(block);
  if (depth > maxDepth) return `Blocks nest at most ${maxDepth} deep, and that would be ${depth}.`;
  if (!locate(tree, block.key) && walk([...tree, block]).length > maxBlocks) {
    return `There is room for at most ${maxBlocks} blocks.`;
  }
  return null;
}

/** The nearest place above or below a block to which it may move, in and out of other blocks. */
export function nextSpot(language: Grammar, tree: Block[], block: Block, way: "up" | "down") {
  const from = locate(tree, block.key)?.spot;
  if (!from) return undefined;
  const spots = spotsFor(language, tree, block);
  const at = spots.findIndex((spot) => inOneList(spot, from) && spot.index === from.index);
  const ahead = way === "down" ? spots.slice(at + 1) : spots.slice(0, at).reverse();
  return ahead.find((spot) => refusal(language, tree, block, spot) === null);
}

/**
 * Where a new block goes if the player does not say: inside the selected block or else after it,
 * but a trigger at the end, a block that needs a trigger into one, and a rule never into one.
 */
export function naturalSpot(
  language: Grammar,
  tree: Block[],
  block: Block,
  selected: string | null,
) {
  const end: Spot = { parent: null, slot: "children", index: tree.length };
  const inside = ({ key, children }: Block): Spot => ({
    parent: key,
    slot: "children",
    index: children.length,
  });
  if (isTrigger(language, block)) return end;
  const near = locate(tree, selected);
  const isTriggered =
    near && [...near.ancestors, near.block].some((each) => isTrigger(language, each));
  if (isTriggered && entryOf(language, block)?.category === "rule") return end;
  if (near && slotsOf(language, near.block).length > 0) return inside(near.block);
  if (near?.spot.parent) return { ...near.spot, index: near.spot.index + 1 };
  const lastTrigger = tree.findLast((each) => isTrigger(language, each));
  if (lastTrigger && !entryOf(language, block)?.topLevel) return inside(lastTrigger);
  return near ? { ...near.spot, index: near.spot.index + 1 } : end;
}
