import type { ActivePreset, PresetEntry } from "../api/types";
import { problemWith } from "../schema-form/problems";

export type Scope = ActivePreset["scope"];

/** What switching one preset on or off comes to. */
export interface Outcome {
  presets: ActivePreset[];
  /** The ids that came on with it, because it needs them. */
  added: string[];
  /** The ids of the others that had to go. */
  removed: string[];
}

function overlaps(a: Scope, b: Scope): boolean {
  return a === b || a === "both" || b === "both";
}

function covers(wider: Scope, narrower: Scope): boolean {
  return wider === narrower || wider === "both";
}

function entryOf(id: string, entries: PresetEntry[]): PresetEntry | undefined {
  return entries.find((entry) => entry.id === id);
}

function withoutUnsupported(presets: ActivePreset[], entries: PresetEntry[]): ActivePreset[] {
  const supported = presets.filter(({ id, scope }) =>
    (entryOf(id, entries)?.requires ?? []).every((need) =>
      presets.some((other) => other.id === need && covers(other.scope, scope)),
    ),
  );
  return supported.length === presets.length ? presets : withoutUnsupported(supported, entries);
}

function include(presets: ActivePreset[], id: string, scope: Scope, entries: PresetEntry[]) {
  const entry = entryOf(id, entries);
  const chosen = { id, scope, options: presets.find((each) => each.id === id)?.options ?? {} };
  const clashes = (other: ActivePreset) =>
    entry?.incompatibleWith.includes(other.id) && overlaps(other.scope, scope);
  let next = presets.filter((other) => !clashes(other)).map((p) => (p.id === id ? chosen : p));
  if (!next.includes(chosen)) next.push(chosen);

  for (const need of entry?.requires ?? []) {
    const present = next.find((other) => other.id === need);
    if (present && covers(present.scope, scope)) continue;
    const fits = !present && entryOf(need, entries)?.scopes.includes(scope);
    next = include(next, need, fits ? scope : "both", entries);
  }
  return next;
}

function outcome(before: ActivePreset[], after: ActivePreset[], id: string): Outcome {
  const only = (these: ActivePreset[], those: ActivePreset[]) =>
    these.map((p) => p.id).filter((each) => each !== id && !those.some((p) => p.id === each));
  return { presets: after, added: only(after, before), removed: only(before, after) };
}

/** Without a scope, the first one is taken under which nothing else has to go. */
export function switchOn(
  presets: ActivePreset[],
  entry: PresetEntry,
  entries: PresetEntry[],
  scope?: Scope,
): Outcome {
  const under = (each: Scope) => {
    const after = withoutUnsupported(include(presets, entry.id, each, entries), entries);
    return outcome(presets, after, entry.id);
  };
  const peaceful = () => entry.scopes.find((each) => under(each).removed.length === 0);
  return under(scope ?? peaceful() ?? entry.scopes[0] ?? "both");
}

/**
 * Switches on several, each in the scope that it asks for if it has that one. One that is on
 * already keeps its scope, and its options but for those that are given.
 */
export function switchAllOn(
  presets: ActivePreset[],
  wanted: ActivePreset[],
  entries: PresetEntry[],
): Outcome {
  let after = presets;
  for (const { id, scope, options } of wanted) {
    const entry = entryOf(id, entries);
    const present = after.find((preset) => preset.id === id);
    if (entry && !present) {
      after = switchOn(
        after,
        entry,
        entries,
        entry.scopes.find((each) => each === scope),
      ).presets;
    }
    after = withOptions(after, id, { ...present?.options, ...options });
  }
  return outcome(presets, after, "");
}

export function switchOff(presets: ActivePreset[], id: string, entries: PresetEntry[]): Outcome {
  const rest = presets.filter((preset) => preset.id !== id);
  return outcome(presets, withoutUnsupported(rest, entries), id);
}

export function withOptions(presets: ActivePreset[], id: string, options: ActivePreset["options"]) {
  return presets.map((preset) => (preset.id === id ? { ...preset, options } : preset));
}

export function hasValidOptions(presets: ActivePreset[], entries: PresetEntry[]): boolean {
  return presets.every(
    ({ id, options }) => !problemWith(entryOf(id, entries)?.options ?? {}, options),
  );
}
