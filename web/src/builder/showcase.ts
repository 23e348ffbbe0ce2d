import type { ActivePreset, FullSetup } from "../api/types";
import { LONGEST_NAME } from "../library/library";
import {
  covers,
  customPower,
  newRow,
  readDraft,
  withDefinition,
  writeProfile,
} from "../profiles/draft";
import { asProfile, type Profile } from "../profiles/profile";
import { isAlike } from "../storage/json";
import type { Draft } from "./draft";
import type { CustomModifier } from "./library";

/** The game's rules or the player's, with those that the blocks need unless they were declined. */
export function presetsFor({ rules }: Draft, played: ActivePreset[], needed: string[]) {
  const presets = rules?.presets ?? played;
  const lacking = needed.filter(
    (id) => !rules?.needed.includes(id) && !presets.some((preset) => preset.id === id),
  );
  return [...presets, ...lacking.map((id): ActivePreset => ({ id, scope: "both", options: {} }))];
}

const NO_PROFILE: Profile = {
  ...{ version: 1, name: "", description: "", source: "custom" },
  ...{ perType: [], perInstance: [], customModifiers: [] },
};

/** A modifier that is ready for use. */
export interface Built {
  modifier: CustomModifier;
  pieceType: string;
  presets: ActivePreset[];
  /** Whether the player chose the piece. If not, it is the editor's guess. */
  isPieceChosen?: boolean;
}

/**
 * The game with the modifier on both sides' pieces of one type, and with all that it had. Where it
 * has `earlier`, the modifier takes its place instead.
 */
export function withModifier(
  setup: FullSetup,
  { modifier, pieceType, presets, isPieceChosen }: Built,
  earlier: CustomModifier | null = null,
): FullSetup {
  const before = asProfile(setup.profile) ?? NO_PROFILE;
  let draft = readDraft(before);
  if (earlier) draft = withDefinition(draft, earlier, modifier);
  const target = { pieceType, color: "both" } as const;
  const held = draft.rows.filter(({ definition }) => isAlike(definition, modifier));
  if (held.length === 0 || (isPieceChosen && !held.some((row) => covers(row.target, target)))) {
    draft = { ...draft, rows: [...draft.rows, newRow(customPower(modifier), target)] };
  }
  if (held.length === 0) {
    const name = before.name ? `${before.name} + ${modifier.name}` : modifier.name;
    // A ready-made description would not tell the whole of it.
    const description = before.source === "premade" ? "" : before.description;
    draft = { ...draft, name: [...name].slice(0, LONGEST_NAME).join("").trim(), description };
  }
  return { ...setup, presets, profile: writeProfile(draft) };
}

/** The type of piece to which a game's profile gives a modifier. */
export function holderIn(setup: FullSetup, id: string): string | undefined {
  return asProfile(setup.profile)?.perType.find(({ value }) => value === id)?.pieceType;
}
