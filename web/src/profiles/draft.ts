import type { ActivePreset } from "../api/types";
import type { CustomModifier } from "../builder/library";
import type { Format } from "../editing/desk";
import { isAlike } from "../storage/json";
import { newId } from "../storage/local";
import {
  CUSTOM,
  type Effect,
  type InstanceTarget,
  type Profile,
  profileLibrary,
  type TypeTarget,
} from "./profile";

export type Target = TypeTarget | InstanceTarget;

/** What a row gives its pieces. A custom modifier travels with its definition. */
export type Power = Effect & { definition?: CustomModifier };

export type Row = Power & { key: string; target: Target };

/** A profile while it is edited. Its rows may hold values that are not valid yet. */
export interface Draft {
  name: string;
  description: string;
  /** Null while no layout has been chosen. `ANY_LAYOUT` is a choice, too. */
  layoutId: string | null;
  /** Which draw of a shuffled layout the per-instance entries are for. */
  layoutSeed: number | null;
  rows: Row[];
  /** Definitions that came with the profile though no entry attached them. */
  spare: CustomModifier[];
  /** Rules that were switched on in the editor. They count while the game's own are `over`. */
  rules?: { over: ActivePreset[]; presets: ActivePreset[] };
}

export const ANY_LAYOUT = "";

export function newRow({ kind, value, definition }: Power, target: Target): Row {
  return { key: newId(), target, kind, value, definition };
}

export function customPower(definition: CustomModifier): Power {
  return { kind: CUSTOM, value: definition.id, definition };
}

export function isInstance(target: Target): target is InstanceTarget {
  return "square" in target;
}

/** Whether an entry for `target` reaches every piece that `chosen` stands for. */
export function covers(target: Target, chosen: Target): boolean {
  if (isInstance(target) || isInstance(chosen)) return isAlike(target, chosen);
  return target.pieceType === chosen.pieceType && [chosen.color, "both"].includes(target.color);
}

function blankDraft(): Draft {
  const name = profileLibrary.freeName("My profile");
  return { name, description: "", layoutId: null, layoutSeed: null, rows: [], spare: [] };
}

export function readDraft(profile: Profile): Draft {
  const { name, description, perType, perInstance, customModifiers } = profile;
  const row = ({ kind, value }: Effect, target: Target) => {
    const definition = customModifiers.find(({ id }) => kind === CUSTOM && id === value);
    return newRow({ kind, value, definition }, target);
  };
  const rows = [
    ...perType.map((entry) => row(entry, { pieceType: entry.pieceType, color: entry.color })),
    ...perInstance.map((entry) => row(entry, { square: entry.square })),
  ];
  const layoutId = profile.layoutId ?? (perInstance.length > 0 ? ANY_LAYOUT : null);
  const spare = customModifiers.filter((each) => !rows.some((r) => r.definition === each));
  return { name, description, layoutId, layoutSeed: profile.layoutSeed ?? null, rows, spare };
}

/** Each different definition in the draft, once. */
export function definitionsOf({ rows, spare }: Draft): CustomModifier[] {
  const all = [...rows.flatMap(({ definition }) => definition ?? []), ...spare];
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()];
}

/** Of two different definitions with one id, the later gets a number after it. */
export function writeProfile(draft: Draft): Profile {
  const definitions = new Map<string, CustomModifier>();
  const ids = new Set<string>();
  for (const definition of definitionsOf(draft)) {
    let { id } = definition;
    for (let count = 2; ids.has(id); count++) id = `${definition.id.slice(0, 60)}-${count}`;
    ids.add(id);
    definitions.set(JSON.stringify(definition), { ...definition, id });
  }

  const profile: Profile = {
    version: 1,
    name: draft.name,
    description: draft.description,
    source: "custom",
    perType: [],
    perInstance: [],
    customModifiers: [...definitions.values()],
  };
  for (const { kind, target, definition, ...row } of draft.rows) {
    const value = definition ? definitions.get(JSON.stringify(definition))?.id : row.value;
    if (isInstance(target)) profile.perInstance.push({ kind, ...target, value });
    else profile.perType.push({ kind, ...target, value });
  }
  if (draft.layoutId && profile.perInstance.length > 0) {
    profile.layoutId = draft.layoutId;
    if (draft.layoutSeed !== null) profile.layoutSeed = draft.layoutSeed;
  }
  return profile;
}

export const FORMAT: Format<Profile, Draft> = {
  library: profileLibrary,
  toDraft: (profile) => (profile ? readDraft(profile) : blankDraft()),
  toValue: writeProfile,
};

export function withRow(draft: Draft, row: Row): Draft {
  return { ...draft, rows: draft.rows.map((each) => (each.key === row.key ? row : each)) };
}

/** Adds the powers that the target does not have yet. */
export function withPasted(draft: Draft, powers: Power[], target: Target): Draft {
  const essence = ({ kind, value, definition }: Power) => [kind, value, definition];
  const held = draft.rows.filter((row) => covers(row.target, target)).map(essence);
  const missing = powers.filter((power) => !held.some((each) => isAlike(each, essence(power))));
  return { ...draft, rows: [...draft.rows, ...missing.map((power) => newRow(power, target))] };
}

/** Puts an edited definition wherever the old one was attached. */
export function withDefinition(draft: Draft, old: CustomModifier, edited: CustomModifier): Draft {
  const change = (row: Row) =>
    isAlike(row.definition, old) ? { ...row, ...customPower(edited) } : row;
  return { ...draft, rows: draft.rows.map(change) };
}
