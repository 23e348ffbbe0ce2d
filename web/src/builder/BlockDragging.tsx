import {
  type CollisionDetection,
  DndContext,
  DragOverlay,
  type KeyboardCoordinateGetter,
  KeyboardSensor,
  type Modifier,
  PointerSensor,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import { getEventCoordinates } from "@dnd-kit/utilities";
import { createContext, type ReactNode, type RefObject, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { SILENCE } from "../board/Dragging";
import { BlockGhost } from "./BlockGhost";
import { labelOf, newBlock } from "./language";
import { naturalSpot, refusal, spotId, spotsFor } from "./spots";
import { type Block, locate, type Spot } from "./tree";
import { describeSpot } from "./wording";
import { focusBlock, useWorkbench } from "./workbench";

/** A block in the hand, and where it would land. */
export interface Drag {
  block: Block;
  spot: Spot | undefined;
  byKeyboard: boolean;
}

export const DragContext = createContext<Drag | null>(null);

const POINTER = { activationConstraint: { distance: 6 } };
const EDGE = { x: 0, y: 0.12 };
// Enter is left to the button, which adds a block or opens it.
const KEYS = { start: ["Space"], cancel: ["Escape", "Tab"], end: ["Space", "Enter"] };
export const STEPS: Record<string, number> = {
  ArrowUp: -1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowRight: 1,
};

// The workbench announces places in the tree, of which dnd-kit knows only the ids.
const ACCESSIBILITY = {
  ...SILENCE,
  screenReaderInstructions: {
    draggable: "Space picks it up, the arrow keys choose a place, and Space puts it down.",
  },
};

/** The gap that is nearest to the pointer, while that is over the tree. */
const nearestGap: CollisionDetection = ({ droppableContainers, pointerCoordinates: pointer }) => {
  if (!pointer) return [];
  const isOverTree = document
    .elementsFromPoint(pointer.x, pointer.y)
    .find((element) => element.matches(".block-canvas, .palette"))
    ?.matches(".block-canvas");
  if (!isOverTree) return [];
  return droppableContainers
    .flatMap(({ id, node }) => {
      if (!node.current?.matches(".block-gap")) return [];
      const { top, bottom } = node.current.getBoundingClientRect();
      return [{ id, data: { value: Math.max(top - pointer.y, pointer.y - bottom, 0) } }];
    })
    .sort((a, b) => a.data.value - b.data.value);
};

/** Hangs the block beside the pointer, where it does not hide the gap that it is aimed at. */
const besidePointer: Modifier = ({
  activatorEvent,
  activeNodeRect,
  overlayNodeRect,
  transform,
}) => {
  const start = activatorEvent && getEventCoordinates(activatorEvent);
  const rect = overlayNodeRect ?? activeNodeRect;
  if (!start || !rect) return transform;
  return {
    ...transform,
    x: transform.x + start.x - rect.left,
    y: transform.y + start.y - rect.top,
  };
};

interface BlockDraggingProps {
  /** Kept up to date, for the dialog: Esc during a drag must not close it. */
  held: RefObject<Drag | null>;
  children: ReactNode;
}

/** Lets blocks be dragged from the palette and about the tree, by pointer or keyboard. */
export function BlockDragging({ held, children }: BlockDraggingProps) {
  const { language, tree, selected, place, announce } = useWorkbench();
  const [drag, setDrag] = useState<Drag | null>(null);
  const spots = useRef<Spot[]>([]);

  function hold(next: Drag | null) {
    held.current = next;
    setDrag(next);
  }

  function aim(next: Drag, lead = "") {
    hold(next);
    if (!next.byKeyboard || !next.spot) return;
    const why = refusal(language, tree, next.block, next.spot) ?? "";
    announce(`${lead}To go ${describeSpot(language, tree, next.spot)}. ${why}`);
  }

  function lift(id: string, byKeyboard: boolean) {
    const found = locate(tree, id);
    const entry = language.blocks.find((each) => `palette ${each.id}` === id);
    const block = found?.block ?? (entry && newBlock(entry));
    if (!block) return;
    spots.current = spotsFor(language, tree, block);
    const start = found?.spot ?? naturalSpot(language, tree, block, selected);
    const spot = byKeyboard ? start : undefined;
    aim({ block, spot, byKeyboard }, `${labelOf(language, block)} is picked up. `);
  }

  function drop() {
    const dropped = held.current;
    hold(null);
    if (!dropped?.spot || !place(dropped.block, dropped.spot)) return;
    focusBlock(dropped.block.key);
  }

  // The keys step from gap to gap and the block is drawn in its gap, so no coordinates change.
  const step: KeyboardCoordinateGetter = (event) => {
    const now = held.current;
    const by = STEPS[event.code];
    if (!now?.spot || !by) return undefined;
    event.preventDefault();
    const at = spots.current.map(spotId).indexOf(spotId(now.spot));
    aim({ ...now, spot: spots.current[at + by] ?? now.spot });
    return undefined;
  };

  const sensors = useSensors(
    useSensor(PointerSensor, POINTER),
    useSensor(KeyboardSensor, { keyboardCodes: KEYS, coordinateGetter: step }),
  );
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={nearestGap}
      accessibility={ACCESSIBILITY}
      autoScroll={{ canScroll: (element) => !element.closest(".palette"), threshold: EDGE }}
      onDragStart={({ active, activatorEvent }) =>
        lift(String(active.id), activatorEvent instanceof KeyboardEvent)
      }
      onDragOver={({ over }) => {
        const now = held.current;
        if (!now || now.byKeyboard) return;
        aim({ ...now, spot: spots.current.find((spot) => spotId(spot) === over?.id) });
      }}
      onDragEnd={drop}
      onDragCancel={() => {
        hold(null);
        announce("Nothing was moved.");
      }}
    >
      <DragContext value={drag}>{children}</DragContext>
      {createPortal(
        <DragOverlay className="block-in-hand" dropAnimation={null} modifiers={[besidePointer]}>
          {drag && !drag.byKeyboard && <BlockGhost block={drag.block} />}
        </DragOverlay>,
        document.body,
      )}
    </DndContext>
  );
}
