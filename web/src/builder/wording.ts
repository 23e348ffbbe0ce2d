import type { Language, Problem } from "../api/types";
import { sentence } from "../ui/words";
import { labelOf } from "./language";
import { type Block, locate, type Spot } from "./tree";

/** "inside When it moves, after Add" */
export function describeSpot(language: Language, tree: Block[], spot: Spot): string {
  const parent = locate(tree, spot.parent)?.block;
  const before = (parent ? parent[spot.slot] : tree)[spot.index - 1];
  const within = spot.slot === "children" ? "inside" : "under Otherwise in";
  const list = parent ? `${within} ${labelOf(language, parent)}` : "at the top level";
  return `${list}, ${before ? `after ${labelOf(language, before)}` : "first"}`;
}

export function describeProblem({ plain, message }: Problem): string {
  return sentence(plain ?? message);
}
