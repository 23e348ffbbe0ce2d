import { Blocks, Check, Pencil, Plus } from "lucide-react";
import { useCatalogue } from "../api/catalogue";
import type { ActivePreset, FullSetup, Problem, SetupPreview } from "../api/types";
import { openLayer, useOpening } from "../app/navigation";
import { modifierLibrary } from "../builder/library";
import { useShelf } from "../library/saving";
import { isAlike } from "../storage/json";
import { Button } from "../ui/Button";
import { Chip } from "../ui/Chip";
import { Notice } from "../ui/Notice";
import { plural } from "../ui/words";
import { LazyProfileEditor } from "./LazyProfileEditor";
import {
  asProfile,
  boardFor,
  isOnBoard,
  isProfile,
  type Profile,
  profileLibrary,
  withProfile,
} from "./profile";
import { Remarks } from "./Remarks";
import "./picker.css";

/** Opens the mixer's profile editor on a profile, or with null on a new one. */
export function editProfile(profile: unknown) {
  openLayer(profileLibrary.noun, asProfile(profile));
}

export function isAboutProfile({ code }: Problem): boolean {
  return code.includes("PROFILE");
}

/** Anyone can write a description, so only that of a premade profile speaks for the page. */
function noteOn(profile: Profile, premade: Profile[]): string {
  const isPremade = premade.some((each) => isAlike(each, profile));
  return isPremade ? profile.description : `Its author says: “${profile.description}”`;
}

interface ProfilePickerProps {
  draft: FullSetup;
  preview: SetupPreview | undefined;
  onChange: (draft: FullSetup) => void;
}

/** The mixer's step for choosing a profile: none, a premade one, a saved one or a new one. */
export function ProfilePicker({ draft, preview, onChange }: ProfilePickerProps) {
  const catalogue = useCatalogue();
  const [opening] = useOpening<Profile | null>(profileLibrary.noun);
  const { entries, damaged } = useShelf(profileLibrary);
  const seed = preview?.setup?.seed ?? null;

  const chosen = asProfile(draft.profile);
  const premade = catalogue.profiles.filter(isProfile);
  const saved = entries.map(({ value }) => value);
  const listed = [...premade, ...saved.filter((own) => !premade.some((p) => isAlike(p, own)))];
  const isUnsaved = chosen && !listed.some((each) => isAlike(each, chosen));
  const hasNamesake = isUnsaved && listed.some(({ name }) => name === chosen.name);
  if (isUnsaved) listed.push(chosen);
  const board = boardFor(chosen, catalogue);

  function choose(next: Profile | null, presets: ActivePreset[] = draft.presets) {
    // Where the position is drawn by lot, entries for squares belong to the one that was shown.
    const drawn = next?.perInstance.length ? { seed } : {};
    onChange(withProfile({ ...draft, ...drawn, presets }, next, catalogue));
  }

  return (
    <div className="mixer-step stack">
      <div className="row spread">
        <h3>Give powers</h3>
        {chosen && (
          <Button icon={Pencil} aria-label="Edit profile" onClick={() => editProfile(chosen)}>
            Edit
          </Button>
        )}
      </div>
      <fieldset className="row" aria-label="Modifier profile">
        {[null, ...listed].map((each, index) => (
          <Chip key={index} aria-pressed={isAlike(each, chosen)} onClick={() => choose(each)}>
            {isAlike(each, chosen) && <Check aria-hidden />}
            {each?.name ?? "None"}
            {hasNamesake && each === chosen && " (not saved)"}
          </Chip>
        ))}
        <Chip className="profile-new" onClick={() => editProfile(null)}>
          <Plus aria-hidden />
          Custom…
        </Chip>
      </fieldset>
      {chosen?.description && <p className="quiet">{noteOn(chosen, premade)}</p>}
      {chosen && chosen.customModifiers.length > 0 && (
        <div className="row">
          {chosen.customModifiers.map((modifier) => (
            <Button
              key={modifier.id}
              size="small"
              icon={Blocks}
              onClick={() => openLayer(modifierLibrary.noun, modifier)}
            >
              Edit the blocks of “{modifier.name}”
            </Button>
          ))}
        </div>
      )}
      <Remarks
        errors={preview?.errors.filter(isAboutProfile)}
        warnings={preview?.warnings.filter(isAboutProfile) ?? []}
        presets={draft.presets}
        onPresets={(presets) => onChange({ ...draft, presets })}
      />
      {!isOnBoard(draft, board) && (
        <div className="row">
          <Button size="small" onClick={() => onChange({ ...draft, ...board })}>
            Use the board that it was made for
          </Button>
        </div>
      )}
      {damaged.length > 0 && (
        <Notice tone="warning">
          {plural(damaged.length, "saved profile")} could not be read. See the library in the
          editor.
        </Notice>
      )}
      {opening && (
        <LazyProfileEditor
          opening={opening}
          setup={{ ...draft, seed, profile: opening.subject && chosen }}
          use={{ label: "Use profile", run: choose }}
          onSaved={choose}
        />
      )}
    </div>
  );
}
