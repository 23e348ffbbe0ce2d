import type { ActivePreset } from "../api/types";
import { openLayer, useOpening } from "../app/navigation";
import { Consequences } from "../game/Consequences";
import { rulesAfter } from "../game/outlook";
import { mayChangeRules, type Room, useRoom } from "../room/room";
import { isAlike } from "../storage/json";
import { Chip } from "../ui/Chip";
import { LazyProfileEditor } from "./LazyProfileEditor";
import { asProfile, type Profile } from "./profile";
import "./picker.css";

interface Swap {
  profile: Profile | null;
  /** Presets that are chosen but not sent yet. They are sent with the profile. */
  presets?: ActivePreset[];
}

function editorOf({ seat }: Room): string {
  return `profile in ${seat.roomCode}`;
}

function shownProfile(room: Room) {
  const { game } = room;
  return (mayChangeRules(room) ? rulesAfter(game, game.room.proposal) : game.rules).profile;
}

export function openSwapEditor(room: Room, presets?: ActivePreset[]) {
  const swap: Swap = { profile: asProfile(shownProfile(room)), presets };
  openLayer(editorOf(room), swap);
}

/** The profile editor in a game. Whoever may change the rules can swap the profile from it. */
export function SwapEditor({ onSent }: { onSent: () => void }) {
  const room = useRoom();
  const [opening] = useOpening<Swap>(editorOf(room));
  if (!opening) return null;

  const { seat, game, send } = room;
  const { proposal, mode, ruleChanges, waiting, profileVersion } = game.room;
  const maySwap = mayChangeRules(room);
  const latestPresets = maySwap ? rulesAfter(game, proposal).presets : game.rules.presets;
  const profile = shownProfile(room);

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
      opening={{ ...opening, subject: opening.subject.profile }}
      setup={{ ...seat.setup, profile, presets: opening.subject.presets ?? latestPresets }}
      room={game.result ? undefined : { code: seat.roomCode, seq: game.seq }}
      use={
        maySwap ? { label: needsConsent ? "Propose" : "Apply", run: swap, Consequences } : undefined
      }
    />
  );
}

/** Names the profile in force, and opens it for anyone to read, keep or share. */
export function ProfileBadge() {
  const room = useRoom();
  const profile = asProfile(room.game.rules.profile);
  return (
    profile && (
      <Chip
        className="accent profile-badge"
        aria-label={`Profile: ${profile.name}`}
        onClick={() => openSwapEditor(room)}
      >
        {profile.name}
      </Chip>
    )
  );
}
