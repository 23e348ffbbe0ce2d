import { Blocks, Gavel, type LucideIcon, Play, Sparkles, Split, Zap } from "lucide-react";
import { type BlockEntry, entryOf, labelOf } from "./language";
import { type Block, walk } from "./tree";
import { useWorkbench } from "./workbench";

const ICONS: Record<BlockEntry["category"], LucideIcon> = {
  rule: Gavel,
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
  const { language } = useWorkbench();
  const category = entryOf(language, block)?.category;
  const inside = walk([block]).length - 1;
  return (
    <span className="block-ghost" data-category={category}>
      <CategoryIcon category={category} />
      {labelOf(language, block)}
      {inside > 0 && ` +${inside}`}
    </span>
  );
}
