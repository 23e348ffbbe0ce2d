import { Merge, Save } from "lucide-react";
import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import type { ActivePreset, FullSetup } from "../api/types";
import { ShareButton } from "../share/ShareButton";
import { mayDiscard } from "../ui/ask";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/Field";
import { messageOf } from "../ui/failure";
import { Notice } from "../ui/Notice";
import { UndoButtons } from "../ui/undo";
import { isInstance, type Row, readDraft } from "./draft";
import { useKeptDraft } from "./keeping";
import { MergeDialog } from "./ProfileShelf";
import { asProfile, type Profile } from "./profile";
import { Remarks } from "./Remarks";
import { useVerdict } from "./verdict";
import { Workbench } from "./Workbench";
import "./profile-editor.css";
import "./catalogue.css";
import "./entries.css";

export interface ProfileEditorProps {
  /** The game that the profile is meant for. The editor begins with its profile. */
  setup: FullSetup;
  /** Left out where the visitor may only look, save and share. */
  use?: {
    label: string;
    /** The presets come too, since a warning's cure may have added one. It may refuse. */
    run: (profile: Profile | null, presets: ActivePreset[]) => void | Promise<void>;
  };
  onSaved?: (profile: Profile, presets: ActivePreset[]) => void;
  onClose: () => void;
}

function faultsInWords(rows: Row[]): string {
  const panels = new Set(rows.map(({ target }) => (isInstance(target) ? "instance" : "type")));
  const entries = rows.length === 1 ? "entry" : "entries";
  return `Mend or remove the marked per-${[...panels].join(" and per-")} ${entries} first.`;
}

export default function ProfileEditor({ setup, use, onSaved, onClose }: ProfileEditorProps) {
  const { layouts } = useCatalogue();
  const kept = useKeptDraft(asProfile(setup.profile));
  const { value: draft, set } = kept;
  const [presets, setPresets] = useState(setup.presets);
  const [merging, setMerging] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  const another = layouts.find(({ id }) => id === draft.layoutId && id !== setup.layout);
  const { layout, fen } = another ? { layout: another.id, fen: null } : setup;
  // With a seed, a layout that is drawn by lot stays put between one edit and the next.
  const judged = { layout, fen, presets, seed: setup.seed ?? 0 };
  const verdict = useVerdict(draft, judged);
  const sound = verdict.profile && kept.settle(verdict.profile);
  const isEmpty = draft.rows.length === 0;
  const rules = { presets, onPresets: use && setPresets };

  const close = async () => (await mayDiscard(kept.isChanged)) && onClose();
  async function finish(profile: Profile) {
    try {
      await use?.run(isEmpty ? null : profile, presets);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  }

  const problem = refusal ?? verdict.failure?.message;
  const footer = (
    <>
      <div className="profile-problems">
        {problem && <Notice tone="error">{problem}</Notice>}
        {verdict.faultyRows.length > 0 && (
          <p className="field-error">{faultsInWords(verdict.faultyRows)}</p>
        )}
        <Remarks {...verdict.general} {...rules} />
      </div>
      <Button variant="ghost" onClick={close}>
        Cancel
      </Button>
      <ShareButton kind="profile" content={sound ?? {}} disabled={!sound} />
      <Button
        icon={Save}
        disabled={!sound}
        onClick={async () => sound && (await kept.save(sound)) && onSaved?.(sound, presets)}
      >
        Save
      </Button>
      {use && (
        <Button
          variant="primary"
          disabled={!sound || (isEmpty && !setup.profile)}
          onClick={() => sound && finish(sound)}
        >
          {isEmpty && setup.profile ? "Use no profile" : use.label}
        </Button>
      )}
    </>
  );
  const tools = (
    <>
      <UndoButtons undo={kept.undo} redo={kept.redo} />
      <Button
        variant="ghost"
        icon={Merge}
        aria-label="Merge"
        disabled={verdict.faultyRows.length > 0}
        onClick={() => setMerging(true)}
      >
        <span className="profile-merge">Merge</span>
      </Button>
    </>
  );
  return (
    <Dialog title="Profile editor" shape="wide" tools={tools} footer={footer} onClose={close}>
      <div className="profile-editor">
        <div className="profile-heading">
          <TextField
            label="Name"
            value={draft.name}
            maxLength={80}
            error={draft.name.trim() === "" ? "Give it a name." : undefined}
            onChange={(name) => set({ ...draft, name }, "name")}
          />
          <TextField
            label="Description"
            placeholder="What it does"
            value={draft.description}
            maxLength={1000}
            onChange={(description) => set({ ...draft, description }, "description")}
          />
        </div>
        <Workbench
          {...{ draft, verdict, ...rules }}
          setup={judged}
          played={setup.layout}
          onChange={(changed, topic) => {
            set(changed, topic);
            setRefusal(undefined);
          }}
          onLoad={kept.load}
        />
      </div>
      {merging && (
        <MergeDialog
          into={verdict.playable}
          onMerged={(merged) => {
            const { rows, spare, layoutId } = readDraft(merged);
            set({ ...draft, rows, spare, layoutId: layoutId ?? draft.layoutId });
            setMerging(false);
          }}
          onClose={() => setMerging(false)}
        />
      )}
    </Dialog>
  );
}
