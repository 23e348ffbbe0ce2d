import { useMemo, useState } from "react";
import { useQuery } from "../api/query";
import type { BlankReading, Narration, Problem } from "../api/types";
import { isBlock, type StoredBlock } from "./library";
import { type Block, type Located, walk } from "./tree";

/** What the server says of one block. Its paths begin at the block. */
export interface Remarks {
  phrase: string | undefined;
  blanks: BlankReading[];
  problems: Problem[];
  warnings: Problem[];
}

/** What the server says of any tree. */
export type TreeReading = Omit<Narration, "modifier" | "preview">;

/** What the server makes of a tree. While the next answer is on its way, the last one stands. */
export interface Reading<Whole extends TreeReading = TreeReading> {
  answer: Whole | undefined;
  /** The tree as the server writes it, once that has found no fault in it. */
  blocks: StoredBlock[] | undefined;
  /** By the block's key. */
  remarks: Map<string, Remarks>;
  /** The errors, and the warnings, that are no one block's. */
  general: Problem[];
  cautions: Problem[];
  error: Error | undefined;
}

/** A block's faults, each at the place of its cause. The server lays some on the whole block. */
export function faultsOf({ problems, blanks }: Remarks): Problem[] {
  const message = "This has no meaning here. Choose something else.";
  const strangers = problems.length > 0 ? blanks.filter((blank) => blank.isOutOfPlace) : [];
  const placed = problems.filter(({ path = [] }) => path.length > 0);
  return [...placed, ...strangers.map(({ path }) => ({ code: "", message, path }))];
}

/** The innermost block that a path leads through. */
function ownerOf(located: Located[], path: Problem["path"] = []): string | undefined {
  return located.findLast((each) => each.path.every((step, at) => step === path[at + 1]))?.block
    .key;
}

export function sortRemarks(
  tree: Block[],
  narration: Pick<TreeReading, "errors" | "warnings" | "phrases" | "blanks">,
) {
  const located = walk(tree);
  const { errors, warnings, phrases, blanks } = narration;
  const remarks = new Map<string, Remarks>();
  for (const { block, path } of located) {
    const within = <Placed extends Pick<Problem, "path">>(all: Placed[]) =>
      all
        .filter((each) => ownerOf(located, each.path) === block.key)
        .map((each) => ({ ...each, path: each.path?.slice(path.length + 1) ?? [] }));
    remarks.set(block.key, {
      phrase: phrases.find((phrase) => String(phrase.path.slice(1)) === String(path))?.text,
      blanks: within(blanks),
      problems: within(errors),
      warnings: within(warnings),
    });
  }
  const isGeneral = ({ path }: Problem) => !ownerOf(located, path);
  return { remarks, general: errors.filter(isGeneral), cautions: warnings.filter(isGeneral) };
}

interface Question<Whole> {
  route: string;
  query: object;
  blocksIn: (answer: Whole) => unknown;
}

export function useReading<Whole extends TreeReading>(
  tree: Block[],
  { route, query, blocksIn }: Question<Whole>,
): Reading<Whole> {
  const { answer: newest, current, error } = useQuery<Whole>(route, query);
  // An answer's paths lead through the tree that was asked about, which may since have changed.
  const [asked, setAsked] = useState(tree);
  const [answer, setAnswer] = useState<Whole>();
  if (current && (asked !== tree || answer !== newest)) {
    setAsked(tree);
    setAnswer(newest);
  }
  const sorted = useMemo(
    () => sortRemarks(asked, answer ?? { errors: [], warnings: [], phrases: [], blanks: [] }),
    [asked, answer],
  );
  const blocks = current && answer?.errors.length === 0 && blocksIn(answer);
  const isWhole = Array.isArray(blocks) && blocks.every((block) => isBlock(block));
  return { answer, blocks: isWhole ? blocks : undefined, ...sorted, error };
}
