import { useDraggable } from "@dnd-kit/core";
import { type KeyboardEvent, useContext, useState } from "react";
import { DragContext, STEPS } from "./BlockDragging";
import { CategoryIcon } from "./BlockGhost";
import { BlockHelp } from "./BlockHelp";
import { type BlockEntry, CATEGORIES, newBlock } from "./language";
import { useWorkbench } from "./workbench";
import "./palette.css";

function showGroup(category: string) {
  const group = document.querySelector(`.palette fieldset[data-category="${category}"]`);
  if (!(group instanceof HTMLElement)) return;
  // The groups are one column beside the tree, and on a phone one long strip under it.
  const strip = group.parentElement;
  const first = strip?.querySelector("fieldset");
  strip?.scrollTo(
    group.offsetLeft - (first?.offsetLeft ?? 0),
    group.offsetTop - (first?.offsetTop ?? 0),
  );
}

/** Every block that the subject can have. It is one tab stop, and the arrow keys move within it. */
export function Palette({ onPoint }: { onPoint: (entry: BlockEntry) => void }) {
  const { blocks } = useWorkbench().language;
  const drag = useContext(DragContext);
  const groups = Object.entries(CATEGORIES)
    .map(([id, title]) => ({ id, title, entries: blocks.filter((each) => each.category === id) }))
    .filter(({ entries }) => entries.length > 0);
  const [visited, setVisited] = useState(groups[0]?.entries[0]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const by = STEPS[event.key];
    if (!by || drag) return;
    event.preventDefault();
    const buttons = [...event.currentTarget.querySelectorAll("button")];
    const at = buttons.findIndex((button) => button.matches(":focus"));
    buttons.at((at + by) % buttons.length)?.focus();
  }

  return (
    <section className="palette" aria-label="Palette">
      <div className="palette-index">
        {groups.map(({ id, title, entries }) => (
          <button
            key={id}
            type="button"
            className="eyebrow"
            data-category={id}
            tabIndex={-1}
            onClick={() => showGroup(id)}
          >
            <CategoryIcon category={entries[0]?.category} />
            {title}
          </button>
        ))}
      </div>
      <div
        className="palette-groups"
        role="toolbar"
        aria-label="Blocks to add"
        onKeyDown={onKeyDown}
      >
        {groups.map(({ id, title, entries }) => (
          <fieldset key={id} data-category={id}>
            <legend className="eyebrow">
              <CategoryIcon category={entries[0]?.category} />
              {title}
            </legend>
            <div className="palette-blocks">
              {entries.map((entry) => (
                <PaletteBlock
                  key={entry.id}
                  entry={entry}
                  isTabStop={entry === visited}
                  onPoint={() => onPoint(entry)}
                  onFocus={() => {
                    setVisited(entry);
                    onPoint(entry);
                  }}
                />
              ))}
            </div>
          </fieldset>
        ))}
      </div>
    </section>
  );
}

interface PaletteBlockProps {
  entry: BlockEntry;
  isTabStop: boolean;
  onPoint: () => void;
  onFocus: () => void;
}

function PaletteBlock({ entry, isTabStop, onPoint, onFocus }: PaletteBlockProps) {
  const { place } = useWorkbench();
  const { setNodeRef, listeners, attributes } = useDraggable({ id: `palette ${entry.id}` });
  const help = `help-${entry.id}`;
  return (
    <>
      <button
        ref={setNodeRef}
        type="button"
        className="palette-block"
        tabIndex={isTabStop ? 0 : -1}
        aria-describedby={`${help} ${attributes["aria-describedby"]}`}
        onClick={() => place(newBlock(entry))}
        onPointerEnter={({ buttons }) => buttons === 0 && onPoint()}
        onFocus={onFocus}
        {...listeners}
      >
        {entry.label}
      </button>
      <div id={help} hidden>
        <BlockHelp entry={entry} />
      </div>
    </>
  );
}
