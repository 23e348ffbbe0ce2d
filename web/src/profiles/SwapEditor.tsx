import { useState } from "react";
import type { ActivePreset, GameState } from "../api/types";
import { mayChangeRules, useRoom } from "../room/room";
import { isAlike } from "../storage/json";
import { Chip } from "../ui/Chip";
import { LazyProfileEditor } from "./LazyProfileEditor";
import { asProfile, type Profile } from "./profile";
import "./picker.css";

/** The profile that was asked for last, whether or not it is in force yet. */
export function latestProfile({ room, rules }: GameState) {
  const change = room.proposal?.profile ?? room.pending?.profile;
  return change ? change.value : rules.profile;
}

interface SwapEditorProps {
  /** Presets that are chosen but not sent yet. They are sent with the profile. */
  presets?: ActivePreset[];
  onSent: () => void;
  onClose: () => void;
}

/** The profile editor in a game. Whoever may change the rules can swap the profile from it. */
export function SwapEditor({ presets, onSent, onClose }: SwapEditorProps) {
  const room = useRoom();
  const { seat, game, send } = room;
  const { proposal, pending, mode, ruleChanges, waiting, profileVersion } = game.room;
  const maySwap = mayChangeRules(room);
  const latestPresets = proposal?.presets ?? pending?.presets ?? game.rules.presets;
  const profile = maySwap ? latestProfile(game) : game.rules.profile;

  async function swap(newProfile: Profile | null, chosen: ActivePreset[]) {
    if (!isAlike(chosen, latestPresets)) {
      await send({ type: "room.set-presets", payload: { presets: chosen } });
    }
    if (!isAlike(newProfile, profile)) {
      const payload = { roomCode: seat.roomCode, newProfile, version: profileVersion };
      await send({ type: "modifier-profile.update", payload });
    }
    onSent();
  }

  const needsConsent = mode === "online" && ruleChanges === "consent" && !waiting;
  return (
    <LazyProfileEditor
      setup={{ ...seat.setup, profile, presets: presets ?? latestPresets }}
      use={maySwap ? { label: needsConsent ? "Propose" : "Apply", run: swap } : undefined}
      onClose={onClose}
    />
  );
}

/** Names the profile in force, and opens it for anyone to read, keep or share. */
export function ProfileBadge() {
  const profile = asProfile(useRoom().game.rules.profile);
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      {profile && (
        <Chip
          className="accent profile-badge"
          aria-label={`Profile: ${profile.name}`}
          title={profile.description}
          onClick={() => setOpen(true)}
        >
          {profile.name}
        </Chip>
      )}
      {open && <SwapEditor onSent={close} onClose={close} />}
    </>
  );
}
