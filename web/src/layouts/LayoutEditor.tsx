import { Save } from "lucide-react";
import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import { post } from "../api/http";
import { usePreview } from "../api/query";
import type { ActivePreset, Imported } from "../api/types";
import { LibraryPanel } from "../library/LibraryPanel";
import { saveByName } from "../library/saving";
import { ShareButton } from "../share/ShareButton";
import { mayDiscard } from "../ui/ask";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Problems } from "../ui/Problems";
import { Tabs } from "../ui/Tabs";
import { type Diagram, tryFen, writeFen } from "./fen";
import { LayoutBoard } from "./LayoutBoard";
import { LayoutSettings } from "./LayoutSettings";
import { layoutLibrary, type NamedLayout, withName } from "./library";
import "./layout-editor.css";

const EMPTY: Diagram = { facts: { files: 8, ranks: 8, pieces: [] }, turn: "white", castling: "" };

interface LayoutEditorProps {
  initial: NamedLayout;
  /** The rules under which the layout is judged. */
  presets: ActivePreset[];
  onUse: (layout: NamedLayout) => void;
  onClose: () => void;
}

async function readLayoutFile(file: File): Promise<object> {
  const { layout, setup, description } = await post<Imported>("import", file);
  if (layout) return withName(layout);
  if (setup?.fen) return withName({ version: 1, fen: setup.fen });
  throw new Error(`${file.name} does not hold a layout. ${description}`);
}

export default function LayoutEditor({ initial, presets, onUse, onClose }: LayoutEditorProps) {
  const { pieceTypes } = useCatalogue();
  const [layout, setLayout] = useState(initial);
  const [kept, setKept] = useState(initial);
  const [tab, setTab] = useState("settings");

  // While the FEN is half typed, the board shows the last one that could be read.
  const read = tryFen(layout.fen, pieceTypes);
  const [readable, setReadable] = useState(layout.fen);
  if (!(read instanceof Error) && readable !== layout.fen) setReadable(layout.fen);
  const shown = tryFen(readable, pieceTypes);
  const diagram = shown instanceof Error ? EMPTY : shown;
  const draw = (next: Diagram) => setLayout({ ...layout, fen: writeFen(next, pieceTypes) });

  const named = { ...layout, name: layout.name.trim() };
  const { answer, current } = usePreview(read instanceof Error ? null : { layout: named, presets });
  const isSound = named.name !== "" && answer?.errors.length === 0 && current;

  const hasChanges = JSON.stringify(layout) !== JSON.stringify(kept);

  async function save() {
    if (await saveByName(layoutLibrary, named, kept.name.trim())) setKept(layout);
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
      readFile={readLayoutFile}
      describe={(value) => value.description}
      onLoad={async ({ value }) => {
        if (!(await mayDiscard(hasChanges))) return;
        setLayout(value);
        setKept(value);
        setTab("settings");
      }}
    />
  );
  const footer = (
    <>
      <div className="layout-problems">
        <Problems errors={answer?.errors} warnings={answer?.warnings} />
      </div>
      <ShareButton kind="layout" content={named} disabled={!isSound} />
      <Button icon={Save} disabled={!isSound} onClick={save}>
        Save
      </Button>
      <Button variant="primary" disabled={!isSound} onClick={() => onUse(named)}>
        Use layout
      </Button>
    </>
  );
  return (
    <Dialog
      title="Layout editor"
      shape="wide"
      footer={footer}
      onClose={async () => (await mayDiscard(hasChanges)) && onClose()}
    >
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
    </Dialog>
  );
}
