import { useMemo, useState } from "react";
import { useQuery } from "../api/query";
import type { Narration, Problem, Setup } from "../api/types";
import { type Block, type Located, toStored, walk } from "./tree";

/** What the server says of one block. */
export interface Remarks {
  phrase: string | undefined;
  problems: Problem[];
  /** Why it can never act, if that is so. */
  idle: Problem | undefined;
}

/** What the server makes of a tree. While the next answer is on its way, the last one stands. */
export interface Reading {
  narration: Narration | undefined;
  /** By the block's key. */
  remarks: Map<string, Remarks>;
  /** The problems that are no one block's. */
  general: Problem[];
  current: boolean;
  error: Error | undefined;
}

/** The innermost block that a path leads through. */
function ownerOf(located: Located[], path: Problem["path"] = []): string | undefined {
  return located.findLast((each) => each.path.every((step, at) => step === path[at]))?.block.key;
}

export function sortRemarks(
  tree: Block[],
  narration: Pick<Narration, "errors" | "warnings" | "phrases">,
) {
  const located = walk(tree);
  const { errors, warnings, phrases } = narration;
  const remarks = new Map<string, Remarks>();
  for (const { block, path } of located) {
    remarks.set(block.key, {
      phrase: phrases.find((phrase) => String(phrase.path) === String(path))?.text,
      problems: errors.filter((problem) => ownerOf(located, problem.path) === block.key),
      idle: warnings.find((warning) => String(warning.path) === String(path)),
    });
  }
  return { remarks, general: errors.filter((problem) => !ownerOf(located, problem.path)) };
}

/**
 * The tree is judged on that type of piece in that game, in place of the game's modifier with its
 * id. The name and the description are not sent, so that typing them asks nothing.
 */
export function useReading(id: string, tree: Block[], pieceType: string, setup: Setup): Reading {
  const modifier = { id, name: "Draft", primitives: tree.map(toStored) };
  const { answer, current, error } = useQuery<Narration>("modifiers/narrate", {
    modifier,
    pieceType,
    setup,
  });
  // An answer's paths lead through the tree that was asked about, which may since have changed.
  const [asked, setAsked] = useState(tree);
  const [narration, setNarration] = useState<Narration>();
  if (current && (asked !== tree || narration !== answer)) {
    setAsked(tree);
    setNarration(answer);
  }
  const sorted = useMemo(
    () => sortRemarks(asked, narration ?? { errors: [], warnings: [], phrases: [] }),
    [asked, narration],
  );
  return { narration, ...sorted, current, error };
}
