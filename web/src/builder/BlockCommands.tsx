import { ArrowDown, ArrowUp, Copy, X } from "lucide-react";
import { IconButton } from "../ui/Button";
import { nextSpot } from "./spots";
import { type Block, fromStored, locate, toStored } from "./tree";
import { focusSoon, useWorkbench } from "./workbench";

const WAYS = [
  { way: "up", icon: ArrowUp },
  { way: "down", icon: ArrowDown },
] as const;

/** What can be done to the selected block without dragging it. */
export function BlockCommands({ block }: { block: Block }) {
  const { language, tree, place, remove } = useWorkbench();
  const spot = locate(tree, block.key)?.spot;

  function duplicate() {
    if (spot) place(fromStored(toStored(block)), { ...spot, index: spot.index + 1 });
    focusSoon(".block-commands [data-command=duplicate]");
  }

  return (
    <div className="block-commands">
      {WAYS.map(({ way, icon }) => {
        const next = nextSpot(language, tree, block, way);
        return (
          <IconButton
            key={way}
            size="small"
            icon={icon}
            label={`Move ${way}`}
            data-command={way}
            // Not `disabled`, which would drop the focus when the block reaches the end.
            aria-disabled={!next}
            onClick={() => {
              if (next) place(block, next);
              focusSoon(`.block-commands [data-command=${way}]`);
            }}
          />
        );
      })}
      <IconButton
        size="small"
        icon={Copy}
        label="Duplicate"
        data-command="duplicate"
        onClick={duplicate}
      />
      <IconButton size="small" icon={X} label="Remove" onClick={() => remove(block)} />
    </div>
  );
}
