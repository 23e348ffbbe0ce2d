import { useDroppable } from "@dnd-kit/core";
import { SortableContext, useSortable } from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import { CircleAlert, GripVertical, X } from "lucide-react";
import { Fragment, type PointerEvent, useContext, useEffect } from "react";
import { useCatalogue } from "../api/catalogue";
import { IconButton } from "../ui/Button";
import { DragContext } from "./BlockDragging";
import { BlockFields } from "./BlockFields";
import { BlockGhost, CategoryIcon } from "./BlockGhost";
import { entryOf, labelOf, slotsOf } from "./language";
import type { Mode } from "./mode";
import type { Reading } from "./reading";
import { refusal, spotId } from "./spots";
import { type Block, locate, type Slot, type Spot } from "./tree";
import { describeProblem } from "./wording";
import { useWorkbench } from "./workbench";
import "./blocks.css";

interface View {
  mode: Mode;
  remarks: Reading["remarks"];
}

// Blocks keep still during a drag, or the gap that is aimed at would slip away.
const keepStill = () => null;

/** The tree: in Form mode an outline, and in Visual mode nested blocks that open for editing. */
export function BlockTree(view: View) {
  const { tree } = useWorkbench();
  return <BlockList blocks={tree} parent={null} slot="children" view={view} />;
}

interface BlockListProps {
  blocks: Block[];
  parent: string | null;
  slot: Slot;
  view: View;
}

function BlockList({ blocks, parent, slot, view }: BlockListProps) {
  return (
    <SortableContext items={blocks.map(({ key }) => key)} strategy={keepStill}>
      <div className="block-list" data-slot={slot}>
        <Gap spot={{ parent, slot, index: 0 }} isAlone={blocks.length === 0} />
        {blocks.map((block, index) => (
          <Fragment key={block.key}>
            <BlockCard block={block} view={view} />
            <Gap spot={{ parent, slot, index: index + 1 }} isAlone={false} />
          </Fragment>
        ))}
      </div>
    </SortableContext>
  );
}

/** A place to drop a block. In an empty list it is drawn as a socket. */
function Gap({ spot, isAlone }: { spot: Spot; isAlone: boolean }) {
  const catalogue = useCatalogue();
  const { tree } = useWorkbench();
  const drag = useContext(DragContext);
  const id = spotId(spot);
  const { setNodeRef, node } = useDroppable({ id });
  const aimed = drag?.spot && spotId(drag.spot) === id ? drag : null;
  const isRefused = aimed !== null && refusal(catalogue, tree, aimed.block, spot) !== null;
  const carried = aimed?.byKeyboard ? aimed.block : null;
  useEffect(() => {
    if (carried) node.current?.scrollIntoView({ block: "nearest" });
  }, [carried, node]);

  const depth = (locate(tree, spot.parent)?.ancestors.length ?? -1) + 2;
  const isTooDeep = depth > catalogue.blockLanguage.maxDepth;
  let invitation = spot.parent ? "Put blocks here" : "Put your first block here";
  if (isTooDeep || isRefused) invitation = "No room for a block here";
  return (
    <div
      ref={setNodeRef}
      className="block-gap"
      data-socket={isAlone}
      data-aimed={aimed !== null}
      data-refused={isRefused}
    >
      {carried ? <BlockGhost block={carried} /> : isAlone && invitation}
    </div>
  );
}

function BlockCard({ block, view }: { block: Block; view: View }) {
  const catalogue = useCatalogue();
  const { selected, select, remove } = useWorkbench();
  const sortable = useSortable({
    id: block.key,
    animateLayoutChanges: ({ wasDragging }) => wasDragging,
  });
  const { node, listeners } = sortable;
  const isSelected = selected === block.key;
  useEffect(() => {
    if (isSelected) node.current?.scrollIntoView({ block: "nearest" });
  }, [isSelected, node]);

  // A finger on the rest of the block scrolls the page.
  function onPointerDown(event: PointerEvent) {
    const isOnGrip = event.target instanceof Element && event.target.closest(".block-grip");
    if (event.pointerType !== "touch" || isOnGrip) listeners?.onPointerDown?.(event);
  }

  const label = labelOf(catalogue, block);
  const category = entryOf(catalogue, block)?.category;
  const slots = slotsOf(catalogue, block);
  const { phrase, problems = [] } = view.remarks.get(block.key) ?? {};
  const messages = new Set(problems.map((each) => describeProblem(catalogue.blocks, each)));
  const isVisual = view.mode === "visual";
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would name it by a legend, not a button
    <div
      ref={sortable.setNodeRef}
      role="group"
      aria-label={label}
      className="block"
      style={{
        transform: CSS.Translate.toString(sortable.transform),
        transition: sortable.transition,
      }}
      data-block={block.key}
      data-category={category}
      data-holds={slots.length > 0}
      data-selected={isSelected}
      data-faulty={messages.size > 0}
      data-lifted={sortable.isDragging}
    >
      <div className="block-head">
        <button
          ref={sortable.setActivatorNodeRef}
          type="button"
          className="block-title"
          aria-describedby={sortable.attributes["aria-describedby"]}
          {...(isVisual ? { "aria-expanded": isSelected } : { "aria-pressed": isSelected })}
          onClick={() => select(isSelected ? null : block.key)}
          onPointerDown={onPointerDown}
          onKeyDown={(event) => {
            const isDeleting = event.key === "Delete" || event.key === "Backspace";
            if (isDeleting && !sortable.active) remove(block);
            else listeners?.onKeyDown?.(event);
          }}
        >
          <span className="block-grip">
            <GripVertical aria-hidden />
          </span>
          <span className="block-words">
            <strong>
              <CategoryIcon category={category} />
              {label}
            </strong>{" "}
            <span className="block-phrase">{newsIn(phrase, label)}</span>
          </span>
        </button>
        <IconButton
          size="small"
          icon={X}
          label={`Remove ${label}`}
          tabIndex={-1}
          onClick={() => remove(block)}
        />
      </div>
      {[...messages].map((message) => (
        <p key={message} className="block-problem" role="alert">
          <CircleAlert aria-hidden />
          {message}
        </p>
      ))}
      {isVisual && isSelected && <BlockFields block={block} />}
      {slots.map((slot) => (
        <Fragment key={slot}>
          {slot === "elseChildren" && <p className="block-otherwise">Otherwise</p>}
          <BlockList blocks={block[slot]} parent={block.key} slot={slot} view={view} />
        </Fragment>
      ))}
    </div>
  );
}

/** A block's phrase, without the label if it begins by repeating that. */
function newsIn(phrase = "", label: string): string {
  const repeats = `${phrase} `.toLowerCase().startsWith(`${label.toLowerCase()} `);
  return repeats ? phrase.slice(label.length).trim() : phrase;
}
