import type { Catalogue, Problem } from "../api/types";
import { isRecord } from "../storage/json";
import { sentence } from "../ui/words";
import { isTrigger, labelOf } from "./language";
import { type Block, locate, type Spot } from "./tree";

/** "inside When it moves, after Add" */
export function describeSpot(catalogue: Catalogue, tree: Block[], spot: Spot): string {
  const parent = locate(tree, spot.parent)?.block;
  const before = (parent ? parent[spot.slot] : tree)[spot.index - 1];
  const within = spot.slot === "children" ? "inside" : "under Otherwise in";
  const list = parent ? `${within} ${labelOf(catalogue, parent)}` : "at the top level";
  return `${list}, ${before ? `after ${labelOf(catalogue, before)}` : "first"}`;
}

export function describeProblem({ plain, message }: Problem): string {
  return sentence(plain ?? message);
}

/** Whom the blocks inside these call their own, in the words of the narration. */
export function ownerLabel(catalogue: Catalogue, around: Block[]): string {
  const giver = around.findLast(({ target }) => target !== "self");
  if (!giver) return "This piece";
  const { target } = giver;
  if (isRecord(target)) return `That ${target.relation ?? "piece"}`;
  return isTrigger(catalogue, giver) ? "That piece" : `The ${target}`;
}
