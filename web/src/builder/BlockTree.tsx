import { SortableContext, useSortable } from "@dnd-kit/sortable";
import { CSS } from "@dnd-kit/utilities";
import { CircleAlert, CircleOff, GripVertical, X } from "lucide-react";
import { Fragment, type PointerEvent, useEffect } from "react";
import { IconButton } from "../ui/Button";
import { capitalize } from "../ui/words";
import { BlockCommands } from "./BlockCommands";
import { BlockFields } from "./BlockFields";
import { CategoryIcon } from "./BlockGhost";
import { Gap } from "./Gap";
import { entryOf, labelOf, slotsOf } from "./language";
import type { Mode } from "./mode";
import type { Reading } from "./reading";
import type { Block, Slot } from "./tree";
import { describeProblem } from "./wording";
import { useWorkbench } from "./workbench";
import "./blocks.css";
import "./outline.css";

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

function BlockCard({ block, view }: { block: Block; view: View }) {
  const { language, selected, isOpen, select, remove } = useWorkbench();
  const sortable = useSortable({
    id: block.key,
    animateLayoutChanges: ({ wasDragging }) => wasDragging,
  });
  const { node, listeners } = sortable;
  const isSelected = selected === block.key;
  const isVisual = view.mode === "visual";
  const isShown = isSelected && (isOpen || !isVisual);
  const showsFields = isShown && isVisual;
  useEffect(() => {
    if (!isSelected) return;
    // The head comes last, so that it stays in sight if the fields do not fit.
    for (const part of showsFields ? [".block-fields", ".block-head"] : [".block-head"]) {
      node.current?.querySelector(part)?.scrollIntoView({ block: "nearest" });
    }
  }, [isSelected, showsFields, node]);

  // A finger on the rest of the block scrolls the page.
  function onPointerDown(event: PointerEvent) {
    const isOnGrip = event.target instanceof Element && event.target.closest(".block-grip");
    if (event.pointerType !== "touch" || isOnGrip) listeners?.onPointerDown?.(event);
  }

  const label = labelOf(language, block);
  const category = entryOf(language, block)?.category;
  const slots = slotsOf(language, block);
  const { phrase, warnings = [], problems = [] } = view.remarks.get(block.key) ?? {};
  const { title, news } = headingOf(label, phrase);
  const messages = new Set(problems.map(describeProblem));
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
      data-idle={warnings.length > 0}
      data-lifted={sortable.isDragging}
    >
      <div className="block-head">
        <button
          ref={sortable.setActivatorNodeRef}
          type="button"
          className="block-title"
          aria-describedby={sortable.attributes["aria-describedby"]}
          {...(isVisual ? { "aria-expanded": isShown } : { "aria-pressed": isSelected })}
          onClick={() => select(isShown ? null : block.key)}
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
              {title}
            </strong>{" "}
            <span className="block-phrase">{news}</span>
          </span>
        </button>
        {showsFields ? (
          <BlockCommands block={block} />
        ) : (
          <IconButton
            size="small"
            icon={X}
            label={`Remove ${label}`}
            tabIndex={-1}
            onClick={() => remove(block)}
          />
        )}
      </div>
      {showsFields && <BlockFields block={block} remarks={view.remarks.get(block.key)} />}
      {[...messages].map((message) => (
        <p key={message} className="block-problem" role="alert">
          <CircleAlert aria-hidden />
          {message}
        </p>
      ))}
      {[...new Set(warnings.map(describeProblem))].map((message) => (
        <p key={message} className="block-problem idle">
          <CircleOff aria-hidden />
          {message}
        </p>
      ))}
      {slots.map((slot) => (
        <Fragment key={slot}>
          {slot === "elseChildren" && <p className="block-otherwise">Otherwise</p>}
          <BlockList blocks={block[slot]} parent={block.key} slot={slot} view={view} />
        </Fragment>
      ))}
    </div>
  );
}

/** A block's label and its phrase, without the words that would be said twice. */
function headingOf(label: string, phrase = "") {
  const starts = (words: string) =>
    `${phrase} `.toLowerCase().startsWith(`${words.toLowerCase()} `);
  if (starts(label)) return { title: label, news: phrase.slice(label.length).trim() };
  const isRetold = starts("when") && label.startsWith("When ");
  return isRetold ? { title: capitalize(phrase), news: "" } : { title: label, news: phrase };
}
