import { FolderOpen, LayoutTemplate, Play, Save } from "lucide-react";
import { useRef, useState } from "react";
import type { FullSetup } from "../api/types";
import { saveByName } from "../library/saving";
import { ShareButton } from "../share/ShareButton";
import { mayDiscard } from "../ui/ask";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextArea, TextField } from "../ui/Field";
import { Segmented } from "../ui/Toggles";
import { UndoButtons, useUndoable } from "../ui/undo";
import { BlockDragging, type Drag } from "./BlockDragging";
import { PaletteHelp } from "./BlockHelp";
import { BLANK, draftOf, isSame, modifierOf } from "./draft";
import { Faults } from "./Faults";
import { LoadDialog } from "./LoadDialog";
import type { BlockEntry } from "./language";
import { type CustomModifier, isCustomModifier, modifierLibrary } from "./library";
import { MODES, useMode } from "./mode";
import { Palette } from "./Palette";
import { PieceChoice } from "./PieceChoice";
import { Preview } from "./Preview";
import { useReading } from "./reading";
import { setupFor, useShowcase } from "./showcase";
import { Starters, type Template, TemplatesDialog } from "./Templates";
import { Trial } from "./Trial";
import { Workspace } from "./Workspace";
import { useNewWorkbench, WorkbenchContext } from "./workbench";
import "./builder.css";

interface ModifierBuilderProps {
  initial?: CustomModifier;
  /** Takes the finished modifier, and a game that has it on the piece that it was tried on. */
  onSave: (modifier: CustomModifier, setup: FullSetup) => void;
  onClose: () => void;
}

export default function ModifierBuilder({
  initial = BLANK,
  onSave,
  onClose,
}: ModifierBuilderProps) {
  const { value: draft, set, undo, redo } = useUndoable(() => draftOf(initial));
  const [safe, setSafe] = useState(draft);
  const [savedAs, setSavedAs] = useState<string | null>(null);
  const [mode, setMode] = useMode();
  const [open, setOpen] = useState<"templates" | "load" | "trial" | null>(null);
  const [pointed, setPointed] = useState<BlockEntry>();
  const held = useRef<Drag | null>(null);
  const workbench = useNewWorkbench(draft.tree, (tree, topic) => set({ ...draft, tree }, topic));

  const { pieceType, presetsOr, change } = useShowcase(draft.tree);
  const reading = useReading(draft.tree, pieceType);
  const { narration } = reading;
  const showcase = { pieceType, presets: presetsOr(narration?.presets ?? []) };
  const canonical = reading.current && isCustomModifier(narration?.modifier) && narration.modifier;
  const written = modifierOf(draft);
  const modifier = canonical ? { ...written, primitives: canonical.primitives } : written;
  const isSound = canonical && modifier.name !== "" && draft.tree.length > 0;

  /** Without a template, it comes from the library. */
  async function load(loaded: CustomModifier, template?: Template) {
    if (!(await mayDiscard(!isSame(draft, safe)))) return;
    const fresh = draftOf(loaded);
    set(fresh);
    setSafe(fresh);
    setSavedAs(template ? null : loaded.name);
    if (template) change(template, fresh.tree);
    setOpen(null);
  }
  const pick = (template: Template) => load(template.modifier, template);

  async function save() {
    if (!(await saveByName(modifierLibrary, modifier, savedAs))) return;
    setSafe(draft);
    setSavedAs(modifier.name);
  }

  const tools = (
    <div className="builder-tools">
      <Button icon={LayoutTemplate} onClick={() => setOpen("templates")}>
        Templates
      </Button>
      <Button icon={FolderOpen} onClick={() => setOpen("load")}>
        Load
      </Button>
      <Button icon={Save} disabled={!isSound} onClick={save}>
        Save
      </Button>
      <UndoButtons undo={undo} redo={redo} />
      <Segmented label="Mode" hideLabel choices={MODES} value={mode} onChange={setMode} />
    </div>
  );
  const footer = (
    <WorkbenchContext value={workbench}>
      <PaletteHelp entry={pointed} />
      <Faults reading={reading} />
      <ShareButton kind="customModifier" content={modifier} disabled={!isSound} />
      <Button icon={Play} disabled={!isSound} onClick={() => setOpen("trial")}>
        Try it
      </Button>
      <Button
        variant="primary"
        disabled={!isSound}
        onClick={() => onSave(modifier, setupFor(modifier, showcase))}
      >
        Use modifier
      </Button>
    </WorkbenchContext>
  );
  return (
    <Dialog
      title="Custom modifier editor"
      shape="wide"
      tools={tools}
      footer={footer}
      onClose={async () => !held.current && (await mayDiscard(!isSame(draft, safe))) && onClose()}
    >
      <div className="builder">
        <WorkbenchContext value={workbench}>
          <BlockDragging held={held}>
            <Palette onPoint={setPointed} />
            <Workspace
              mode={mode}
              remarks={reading.remarks}
              starters={<Starters onPick={pick} />}
            />
          </BlockDragging>
        </WorkbenchContext>
        <div className="builder-side stack">
          <TextField
            label="Name"
            value={draft.name}
            maxLength={80}
            error={modifier.name === "" ? "Give it a name." : undefined}
            onChange={(name) => set({ ...draft, name }, "name")}
          />
          <TextArea
            label="Description"
            rows={2}
            value={draft.description}
            maxLength={1000}
            onChange={(description) => set({ ...draft, description }, "description")}
          />
          <PieceChoice value={pieceType} onChange={(pieceType) => change({ pieceType })} />
          <Preview modifier={modifier} narration={narration} />
        </div>
      </div>
      {open === "templates" && <TemplatesDialog onPick={pick} onClose={() => setOpen(null)} />}
      {open === "load" && (
        <LoadDialog onLoad={({ value }) => load(value)} onClose={() => setOpen(null)} />
      )}
      {open === "trial" && (
        <Trial
          modifier={modifier}
          showcase={showcase}
          onChange={change}
          onClose={() => setOpen(null)}
        />
      )}
    </Dialog>
  );
}
