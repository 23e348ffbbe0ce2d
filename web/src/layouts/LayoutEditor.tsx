import { Save } from "lucide-react";
import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import { usePreview } from "../api/query";
import type { ActivePreset } from "../api/types";
import type { Opening } from "../app/navigation";
import type { Format } from "../editing/desk";
import { EditorFrame } from "../editing/EditorFrame";
import { useWork } from "../editing/work";
import { LibraryPanel } from "../library/LibraryPanel";
import { ShareButton } from "../share/ShareButton";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Problems } from "../ui/Problems";
import { Tabs } from "../ui/Tabs";
import { type Diagram, EMPTY_BOARD, tryFen, writeFen } from "./fen";
import { LayoutBoard } from "./LayoutBoard";
import { LayoutSettings } from "./LayoutSettings";
import { layoutLibrary, type NamedLayout } from "./library";
import "./layout-editor.css";

const EMPTY: Diagram = { facts: { files: 8, ranks: 8, pieces: [] }, turn: "white", castling: "" };

const FORMAT: Format<NamedLayout, NamedLayout> = {
  library: layoutLibrary,
  toDraft: (layout) =>
    layout ?? { version: 1, name: layoutLibrary.freeName("My layout"), fen: EMPTY_BOARD },
  toValue: (draft) => ({ ...draft, name: draft.name.trim() }),
};

interface LayoutEditorProps {
  opening: Opening<NamedLayout | null>;
  /** The rules under which the layout is judged. */
  presets: ActivePreset[];
  /** Takes the layout whenever it is saved or used. */
  onChoose: (layout: NamedLayout) => void;
}

export default function LayoutEditor({ opening, presets, onChoose }: LayoutEditorProps) {
  const { pieceTypes } = useCatalogue();
  const work = useWork(opening, FORMAT);
  const { draft: layout, set: setLayout } = work;
  const [tab, setTab] = useState("settings");

  // While the FEN is half typed, the board shows the last one that could be read.
  const read = tryFen(layout.fen, pieceTypes);
  const [readable, setReadable] = useState(layout.fen);
  if (!(read instanceof Error) && readable !== layout.fen) setReadable(layout.fen);
  const shown = tryFen(readable, pieceTypes);
  const diagram = shown instanceof Error ? EMPTY : shown;
  const draw = (next: Diagram) => setLayout({ ...layout, fen: writeFen(next, pieceTypes) });

  const named = FORMAT.toValue(layout);
  const { answer, current, error } = usePreview(
    read instanceof Error ? null : { layout: named, presets },
  );
  const isSound = named.name !== "" && answer?.errors.length === 0 && current;

  async function load(value: NamedLayout, entryId?: string) {
    if (await work.load(value, { entryId })) setTab("settings");
  }

  async function save() {
    const saved = await work.save(named);
    if (saved) onChoose(saved);
  }

  function use() {
    onChoose(named);
    work.finish();
  }

  const settings = (
    <LayoutSettings
      layout={layout}
      diagram={diagram}
      fenError={read instanceof Error ? read.message : undefined}
      onChange={setLayout}
      onDraw={draw}
    />
  );
  const library = (
    <LibraryPanel
      library={layoutLibrary}
      describe={(value) => value.description}
      onLoad={({ value, id }) => load(value, id)}
      onMend={load}
    />
  );
  const footer = (
    <>
      <div className="layout-problems">
        {error && <Notice tone="error">{error.message}</Notice>}
        <Problems errors={answer?.errors} warnings={answer?.warnings} />
      </div>
      <ShareButton kind="layout" content={named} disabled={!isSound} />
      <Button icon={Save} disabled={!isSound} onClick={save}>
        Save
      </Button>
      <Button variant="primary" disabled={!isSound} onClick={use}>
        Use layout
      </Button>
    </>
  );
  return (
    <EditorFrame title="Layout editor" work={work} footer={footer}>
      <div className="layout-editor">
        <LayoutBoard facts={diagram.facts} onChange={(facts) => draw({ ...diagram, facts })} />
        <Tabs
          label="Layout"
          value={tab}
          onChange={setTab}
          tabs={[
            { id: "settings", title: "Settings", content: settings },
            { id: "library", title: "Library", content: library },
          ]}
        />
      </div>
    </EditorFrame>
  );
}
