import { createContext, useContext, useState } from "react";
import { toast } from "sonner";
import type { Language } from "../api/types";
import { entryOf, labelOf } from "./language";
import { naturalSpot, refusal } from "./spots";
import type { Path } from "./terms/parts";
import { type Block, locate, put, remove, type Spot, update, walk } from "./tree";
import { describeSpot } from "./wording";

/** The tree that is being edited, and all that can be done to it. Both modes share one. */
export interface Workbench {
  language: Language;
  tree: Block[];
  selected: string | null;
  /** Whether Visual mode shows the selected block's fields. A new block that needs none is shut. */
  isOpen: boolean;
  /** The way to the selected block's blank that is open. It is empty if none is. */
  opened: Path;
  select: (key: string | null, opened?: Path) => void;
  /** Adds or moves a block. A refusal shows in a toast, and gives false. */
  place: (block: Block, spot?: Spot) => boolean;
  /** Edits in a row with one `topic` are undone together. */
  edit: (key: string, change: Partial<Pick<Block, "params" | "target">>, topic?: string) => void;
  remove: (block: Block) => void;
  /** What a screen reader was last told. */
  announcement: string;
  announce: (text: string) => void;
}

/** Moves the focus, once the page shows the last change, to the first of these that it has. */
export function focusSoon(...selectors: string[]) {
  const find = (selector: string) => document.querySelector<HTMLElement>(selector);
  requestAnimationFrame(() => selectors.map(find).find(Boolean)?.focus());
}

export function focusBlock(key: string) {
  focusSoon(`[data-block="${key}"] > .block-head > .block-title`);
}

function asksAtOnce(language: Language, block: Block): boolean {
  const { params, target } = entryOf(language, block) ?? {};
  return params?.required !== undefined || target?.isLeading === true;
}

export function useNewWorkbench(
  language: Language,
  tree: Block[],
  onChange: (tree: Block[], topic?: string) => void,
): Workbench {
  const [chosen, choose] = useState<{ key: string | null; isOpen: boolean; opened?: Path }>();
  const [announcement, announce] = useState("");
  const selected = locate(tree, chosen?.key ?? null)?.block.key ?? null;
  return {
    language,
    tree,
    selected,
    opened: chosen?.opened ?? [],
    isOpen: chosen?.isOpen === true,
    select: (key, opened) => choose({ key, isOpen: true, opened }),
    announcement,
    announce,
    place(block, spot = naturalSpot(language, tree, block, selected)) {
      const why = refusal(language, tree, block, spot);
      if (why) {
        toast.error(why, { id: why });
        return false;
      }
      const changed = put(tree, block, spot);
      if (changed !== tree) onChange(changed);
      if (!locate(tree, block.key)) choose({ key: block.key, isOpen: asksAtOnce(language, block) });
      announce(`${labelOf(language, block)} is ${describeSpot(language, tree, spot)}.`);
      return true;
    },
    edit: (key, change, topic) =>
      onChange(
        update(tree, key, (block) => ({ ...block, ...change })),
        topic,
      ),
    remove(block) {
      const rest = remove(tree, block.key);
      const at = walk(tree).findIndex((each) => each.block.key === block.key);
      const neighbour = walk(rest)[Math.max(at - 1, 0)];
      onChange(rest);
      announce(`${labelOf(language, block)} is removed.`);
      if (neighbour) focusBlock(neighbour.block.key);
      else focusSoon('.palette [tabindex="0"]');
    },
  };
}

export const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  const workbench = useContext(WorkbenchContext);
  if (!workbench) throw new Error("useWorkbench needs a WorkbenchContext above it");
  return workbench;
}
