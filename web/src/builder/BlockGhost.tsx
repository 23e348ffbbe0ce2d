import { Blocks, type LucideIcon, Play, Sparkles, Split, Zap } from "lucide-react";
import { useCatalogue } from "../api/catalogue";
import { type BlockEntry, entryOf, labelOf } from "./language";
import { type Block, walk } from "./tree";

const ICONS: Record<BlockEntry["category"], LucideIcon> = {
  trigger: Zap,
  instant: Play,
  standing: Sparkles,
  control: Split,
};

/** Tells the categories apart for those who cannot by colour. */
export function CategoryIcon({ category }: { category: BlockEntry["category"] | undefined }) {
  const Icon = category ? ICONS[category] : Blocks;
  return <Icon aria-hidden />;
}

/** A block as it looks while it is carried. */
export function BlockGhost({ block }: { block: Block }) {
  const catalogue = useCatalogue();
  const category = entryOf(catalogue, block)?.category;
  const inside = walk([block]).length - 1;
  return (
    <span className="block-ghost" data-category={category}>
      <CategoryIcon category={category} />
      {labelOf(catalogue, block)}
      {inside > 0 && ` +${inside}`}
    </span>
  );
}
