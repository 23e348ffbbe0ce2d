import { Check, Pencil, Plus } from "lucide-react";
import { useCatalogue } from "../api/catalogue";
import type { ActivePreset, FullSetup, Problem, SetupPreview } from "../api/types";
import { useShelf } from "../library/saving";
import { isAlike } from "../storage/json";
import { Button } from "../ui/Button";
import { Chip } from "../ui/Chip";
import { Notice } from "../ui/Notice";
import { plural } from "../ui/words";
import { LazyProfileEditor } from "./LazyProfileEditor";
import { asProfile, isProfile, type Profile, profileLibrary } from "./profile";
import { Remarks } from "./Remarks";
import "./picker.css";

/** The editor opens on the mixer's profile, or on a new one. */
export type Editing = "chosen" | "new" | null;

export function isAboutProfile({ code }: Problem): boolean {
  return code.includes("PROFILE");
}

interface ProfilePickerProps {
  draft: FullSetup;
  preview: SetupPreview | undefined;
  editing: Editing;
  onEdit: (editing: Editing) => void;
  onChange: (draft: FullSetup) => void;
}

/** The mixer's step for choosing a profile: none, a premade one, a saved one or a new one. */
export function ProfilePicker({ draft, preview, editing, onEdit, onChange }: ProfilePickerProps) {
  const { profiles, layouts } = useCatalogue();
  const { entries, damaged } = useShelf(profileLibrary);
  const { profile } = draft;
  const seed = preview?.setup?.seed ?? null;

  const chosen = asProfile(profile);
  const premade = profiles.filter(isProfile);
  const saved = entries.map(({ value }) => value);
  const listed = [...premade, ...saved.filter((own) => !premade.some((p) => isAlike(p, own)))];
  if (chosen && !listed.some((each) => isAlike(each, chosen))) listed.push(chosen);

  /** A profile that is made for a layout brings that layout along. */
  function choose(next: Profile | null, presets: ActivePreset[] = draft.presets) {
    const another = layouts.find(({ id }) => id === next?.layoutId && id !== draft.layout);
    const board = another && { layout: another.id, fen: null, seed: null };
    // Where the position is drawn by lot, entries for squares belong to the one that was shown.
    const drawn = next?.perInstance.length ? { seed } : {};
    onChange({ ...draft, ...drawn, ...board, presets, profile: next });
  }

  return (
    <div className="mixer-step stack">
      <div className="row spread">
        <h3>Give powers</h3>
        {chosen && (
          <Button icon={Pencil} aria-label="Edit profile" onClick={() => onEdit("chosen")}>
            Edit
          </Button>
        )}
      </div>
      <fieldset className="row" aria-label="Modifier profile">
        {[null, ...listed].map((each, index) => (
          <Chip
            key={index}
            aria-pressed={isAlike(each, profile)}
            title={each?.description}
            onClick={() => choose(each)}
          >
            {isAlike(each, profile) && <Check aria-hidden />}
            {each?.name ?? "None"}
          </Chip>
        ))}
        <Chip className="profile-new" onClick={() => onEdit("new")}>
          <Plus aria-hidden />
          Custom…
        </Chip>
      </fieldset>
      {chosen?.description && <p className="quiet">{chosen.description}</p>}
      <Remarks
        errors={preview?.errors.filter(isAboutProfile)}
        warnings={preview?.warnings.filter(isAboutProfile) ?? []}
        presets={draft.presets}
        onPresets={(presets) => onChange({ ...draft, presets })}
      />
      {damaged.length > 0 && (
        <Notice tone="warning">
          {plural(damaged.length, "saved profile")} could not be read. See the library in the
          editor.
        </Notice>
      )}
      {editing && (
        <LazyProfileEditor
          setup={{ ...draft, seed, profile: editing === "new" ? null : profile }}
          use={{
            label: "Use profile",
            run(edited, presets) {
              choose(edited, presets);
              onEdit(null);
            },
          }}
          onSaved={choose}
          onClose={() => onEdit(null)}
        />
      )}
    </div>
  );
}
