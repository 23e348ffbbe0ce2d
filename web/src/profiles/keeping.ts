import { useState } from "react";
import { saveByName } from "../library/saving";
import { isAlike } from "../storage/json";
import { mayDiscard } from "../ui/ask";
import { useUndoable } from "../ui/undo";
import { blankDraft, type Draft, readDraft, writeProfile } from "./draft";
import { type Profile, profileLibrary } from "./profile";

function begin(profile: Profile | null) {
  const names = profileLibrary.read().entries.map(({ value }) => value.name);
  return { profile, draft: profile ? readDraft(profile) : blankDraft(names) };
}

/** The draft with its undo, and how it stands to the profile that was last loaded or saved. */
export function useKeptDraft(initial: Profile | null) {
  const [kept, setKept] = useState(() => begin(initial));
  const history = useUndoable<Draft>(kept.draft);
  const draft = history.value;
  const isChanged = !isAlike(writeProfile(draft), writeProfile(kept.draft));

  return {
    ...history,
    isChanged,
    /** An untouched profile stays the very one it was, and an edit keeps the id with the name. */
    settle(sound: Profile): Profile {
      if (!kept.profile) return sound;
      if (!isChanged) return kept.profile;
      return kept.profile.name === sound.name ? { ...sound, id: kept.profile.id } : sound;
    },
    async load(profile: Profile | null): Promise<boolean> {
      if (!(await mayDiscard(isChanged))) return false;
      const loaded = begin(profile);
      setKept(loaded);
      history.set(loaded.draft);
      return true;
    },
    async save(profile: Profile): Promise<boolean> {
      // One that came by a link may well share its name with another in the library.
      const saved = profileLibrary.read().entries.find(({ value }) => isAlike(value, kept.profile));
      const entry = await saveByName(profileLibrary, profile, saved?.value.name ?? null);
      if (entry) setKept({ profile, draft });
      return entry !== null;
    },
  };
}
