import { createContext, useContext, useState } from "react";
import { toast } from "sonner";
import { useCatalogue } from "../api/catalogue";
import { labelOf } from "./language";
import { naturalSpot, refusal } from "./spots";
import { type Block, locate, put, remove, type Spot, update, walk } from "./tree";
import { describeSpot } from "./wording";

/** The tree that is being edited, and all that can be done to it. Both modes share one. */
export interface Workbench {
  tree: Block[];
  selected: string | null;
  /** Whether Visual mode shows the selected block's fields. A new block that needs none is shut. */
  isOpen: boolean;
  select: (key: string | null) => void;
  /** Adds or moves a block. A refusal shows in a toast, and gives false. */
  place: (block: Block, spot?: Spot) => boolean;
  /** Edits in a row with one `topic` are undone together. */
  edit: (key: string, change: Partial<Pick<Block, "params" | "target">>, topic?: string) => void;
  remove: (block: Block) => void;
  /** What a screen reader was last told. */
  announcement: string;
  announce: (text: string) => void;
}

/** Moves the focus once the page shows the last change. */
export function focusSoon(selector: string) {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(selector)?.focus());
}

export function focusBlock(key: string) {
  focusSoon(`[data-block="${key}"] > .block-head > .block-title`);
}

export function useNewWorkbench(
  tree: Block[],
  onChange: (tree: Block[], topic?: string) => void,
): Workbench {
  const catalogue = useCatalogue();
  const [chosen, choose] = useState<{ key: string | null; isOpen: boolean }>();
  const [announcement, announce] = useState("");
  const selected = locate(tree, chosen?.key ?? null)?.block.key ?? null;
  return {
    tree,
    selected,
    isOpen: chosen?.isOpen === true,
    select: (key) => choose({ key, isOpen: true }),
    announcement,
    announce,
    place(block, spot = naturalSpot(catalogue, tree, block, selected)) {
      const why = refusal(catalogue, tree, block, spot);
      if (why) {
        toast.error(why, { id: why });
        return false;
      }
      const changed = put(tree, block, spot);
      if (changed !== tree) onChange(changed);
      if (!locate(tree, block.key))
        choose({ key: block.key, isOpen: Object.keys(block.params).length > 0 });
      announce(`${labelOf(catalogue, block)} is ${describeSpot(catalogue, tree, spot)}.`);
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
      announce(`${labelOf(catalogue, block)} is removed.`);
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
