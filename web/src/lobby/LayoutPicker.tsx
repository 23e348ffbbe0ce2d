import { Pencil } from "lucide-react";
import { lazy, Suspense } from "react";
import { useCatalogue } from "../api/catalogue";
import type { Board, FullSetup, Layout } from "../api/types";
import { useOpening } from "../app/navigation";
import { tryFen } from "../layouts/fen";
import { EMPTY_BOARD, layoutLibrary, type NamedLayout } from "../layouts/library";
import { useShelf } from "../library/saving";
import { isAlike } from "../storage/json";
import { Notice } from "../ui/Notice";
import { plural } from "../ui/words";
import { Thumbnail } from "./Thumbnail";

const LayoutEditor = lazy(() => import("../layouts/LayoutEditor"));

interface LayoutPickerProps {
  draft: FullSetup;
  /** The position in the preview, from which the editor starts. */
  fen: string | undefined;
  onChange: (draft: FullSetup) => void;
}

export function LayoutPicker({ draft, fen, onChange }: LayoutPickerProps) {
  const { layouts, pieceTypes } = useCatalogue();
  const { entries, damaged } = useShelf(layoutLibrary);
  const [editing, edit] = useOpening<NamedLayout | null>(layoutLibrary.noun);
  const choose = (layout: FullSetup["layout"]) =>
    onChange({ ...draft, layout, fen: null, seed: null });

  const own = typeof draft.layout === "string" ? undefined : draft.layout;
  const registered = layouts.find(({ id }) => id === draft.layout);
  const isChosen = (layout: Layout) => !draft.fen && isAlike(own, layout);
  const isListed = (registered && !draft.fen) || entries.some(({ value }) => isChosen(value));

  function factsOf(text: string): Board | undefined {
    const diagram = tryFen(text, pieceTypes);
    return diagram instanceof Error ? undefined : diagram.facts;
  }

  function editable(): NamedLayout {
    const name = layoutLibrary.freeName("My layout");
    // A position with pieces in hand is more than a layout holds.
    const drawable = (...texts: (string | null | undefined)[]) =>
      texts.find((text) => text && factsOf(text));
    if (own) return { ...own, name: own.name ?? name, fen: drawable(draft.fen) ?? own.fen };
    const { doubleStep, promotions, kingless, castler, suggestedPresets } = registered ?? {};
    const start = drawable(fen, draft.fen, registered?.fen) ?? EMPTY_BOARD;
    return {
      version: 1,
      name,
      fen: start,
      doubleStep,
      promotions,
      kingless,
      castler,
      suggestedPresets,
    };
  }

  return (
    <>
      <div className="layout-tiles">
        {layouts.map(({ id, name, facts }) => (
          <Tile
            key={id}
            {...{ name, facts }}
            chosen={id === draft.layout && !draft.fen}
            onClick={() => choose(id)}
          />
        ))}
        {entries.map(({ id, value }) => (
          <Tile
            key={id}
            name={value.name}
            facts={factsOf(value.fen)}
            chosen={isChosen(value)}
            onClick={() => choose(value)}
          />
        ))}
        {!isListed && (
          <Tile
            name={draft.fen ? "Your position" : (own?.name ?? "Your layout")}
            facts={factsOf(draft.fen ?? own?.fen ?? "")}
            chosen
            onClick={() => edit(editable())}
          />
        )}
        <button type="button" className="layout-tile" onClick={() => edit(editable())}>
          <span className="thumbnail blank">
            <Pencil aria-hidden />
          </span>
          Edit the board
        </button>
      </div>
      {!draft.fen && <p className="quiet">{(registered ?? own)?.description}</p>}
      {damaged.length > 0 && (
        <Notice tone="warning">
          {plural(damaged.length, "saved layout")} could not be read. See the library in the editor.
        </Notice>
      )}
      {editing && (
        <Suspense>
          <LayoutEditor opening={editing} presets={draft.presets} onChoose={choose} />
        </Suspense>
      )}
    </>
  );
}

interface TileProps {
  name: string;
  facts: Board | undefined;
  chosen: boolean;
  onClick: () => void;
}

function Tile({ name, facts, chosen, onClick }: TileProps) {
  return (
    <button
      type="button"
      className="layout-tile"
      aria-label={name}
      aria-pressed={chosen}
      onClick={onClick}
    >
      {facts ? <Thumbnail label={name} facts={facts} /> : <span className="thumbnail blank" />}
      {name}
    </button>
  );
}
