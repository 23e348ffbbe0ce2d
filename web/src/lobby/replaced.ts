import type { Catalogue, FullSetup } from "../api/types";
import { layoutLibrary } from "../layouts/library";
import { asProfile, profileLibrary } from "../profiles/profile";
import { isAlike } from "../storage/json";

type Known = Record<"presets" | "layouts", { id: string; name: string }[]> &
  Pick<Catalogue, "profiles">;

function boardInWords({ layout, fen }: FullSetup, { layouts }: Known): string {
  if (fen) return "your position";
  const name = (typeof layout === "string" ? layouts.find(({ id }) => id === layout) : layout)
    ?.name;
  return name ? `the board “${name}”` : "your board";
}

function profileInWords({ profile }: FullSetup): string {
  return `the profile “${profile?.name}”`;
}

function losesBoard(before: FullSetup, after: FullSetup): boolean {
  const isPlain = before.layout === "classic" && !before.fen;
  return !isPlain && !isAlike([before.layout, before.fen], [after.layout, after.fen]);
}

/** Whether the profile has more in it than before, and all that it had. */
function addsToProfile(before: FullSetup, after: FullSetup): boolean {
  const [had = [], has = []] = [before, after].map((setup) => {
    const profile = asProfile(setup.profile);
    return profile ? [...profile.perType, ...profile.perInstance, ...profile.customModifiers] : [];
  });
  return has.length > had.length && had.every((part) => has.some((each) => isAlike(each, part)));
}

/** All that a link, a file or another screen took out of the mixer, each as a phrase. */
export function replacedByArrival(before: FullSetup, after: FullSetup, known: Known): string[] {
  const rules = before.presets
    .filter((preset) => !after.presets.some((other) => isAlike(other, preset)))
    .map(({ id }) => known.presets.find((entry) => entry.id === id)?.name ?? `“${id}”`);
  return [
    ...(losesBoard(before, after) ? [boardInWords(before, known)] : []),
    ...rules.map((name) => `the rule ${name}`),
    ...(before.profile && !isAlike(before.profile, after.profile) ? [profileInWords(before)] : []),
  ];
}

/**
 * The same for a choice in the mixer, where replacing is the point. It tells only of work that is
 * kept nowhere else, and of a board that went because of a profile. An edit keeps the name or only
 * adds, and replaces nothing.
 */
export function replacedByChoice(before: FullSetup, after: FullSetup, known: Known): string[] {
  const { layout, fen, profile } = before;
  const changesProfile = !isAlike(profile, after.profile);
  const isBoardAtHand = !fen && (typeof layout === "string" || layoutLibrary.holding(layout));
  const isProfileAtHand =
    !profile || profileLibrary.holding(profile) || known.profiles.some((p) => isAlike(p, profile));
  const [board, nextBoard] = [boardInWords(before, known), boardInWords(after, known)];
  const tellsOfBoard = changesProfile || (!isBoardAtHand && board !== nextBoard);
  const isEdited = profile?.name === after.profile?.name || addsToProfile(before, after);
  return [
    ...(losesBoard(before, after) && tellsOfBoard ? [board] : []),
    ...(!isProfileAtHand && !isEdited ? [profileInWords(before)] : []),
  ];
}
