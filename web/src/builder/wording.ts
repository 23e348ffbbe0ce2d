import type { Catalogue, Problem } from "../api/types";
import { sentence } from "../ui/words";
import { labelOf } from "./language";
import { type Block, locate, type Spot } from "./tree";

/** "inside When it moves, after Add" */
export function describeSpot(catalogue: Catalogue, tree: Block[], spot: Spot): string {
  const parent = locate(tree, spot.parent)?.block;
  const before = (parent ? parent[spot.slot] : tree)[spot.index - 1];
  const within = spot.slot === "children" ? "inside" : "under Otherwise in";
  const list = parent ? `${within} ${labelOf(catalogue, parent)}` : "at the top level";
  return `${list}, ${before ? `after ${labelOf(catalogue, before)}` : "first"}`;
}

/** A problem as it reads on its block: without the path to it, and with labels for ids. */
export function describeProblem(blocks: { id: string; label: string }[], problem: Problem): string {
  const labels = new Map(blocks.map(({ id, label }) => [id, `“${label}”`]));
  const message = problem.message.replace(/^primitives\S*: /, "");
  // The id of a block may also be a plain word, which is one only at the start.
  return sentence(message.replace(/^[\w-]+|(?<= )\w+(-\w+)+/g, (word) => labels.get(word) ?? word));
}
