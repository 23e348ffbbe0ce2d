import { post } from "../api/http";
import type { Color, ProfileReport } from "../api/types";
import { type CustomModifier, isCustomModifier } from "../builder/library";
import { Library } from "../library/library";
import { isRecord } from "../storage/json";
import { plural, sentence } from "../ui/words";

/** What an entry gives as its kind, to attach the custom modifier whose id is its value. */
export const CUSTOM = "custom";

export type TypeTarget = { pieceType: string; color: Color | "both" };
export type InstanceTarget = { square: string };
export type Effect = { kind: string; value: unknown };

/** A profile as the server writes it. */
export type Profile = {
  version: number;
  id?: string;
  name: string;
  description: string;
  source: string;
  layoutId?: string;
  perType: (Effect & TypeTarget)[];
  perInstance: (Effect & InstanceTarget)[];
  customModifiers: CustomModifier[];
};

function hasTexts(value: unknown, ...keys: string[]): value is Record<string, unknown> {
  return isRecord(value) && keys.every((key) => typeof value[key] === "string");
}

function isListOf(value: unknown, accepts: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.every(accepts);
}

export function isProfile(value: unknown): value is Profile {
  return (
    hasTexts(value, "name", "description") &&
    typeof (value.layoutId ?? "") === "string" &&
    isListOf(value.perType, (entry) => hasTexts(entry, "kind", "pieceType", "color")) &&
    isListOf(value.perInstance, (entry) => hasTexts(entry, "kind", "square")) &&
    isListOf(value.customModifiers, isCustomModifier)
  );
}

export function asProfile(value: unknown): Profile | null {
  return isProfile(value) ? value : null;
}

/** The canonical profile of a report. Throws, in words, if what was sent is malformed. */
export function reportedProfile({ profile, errors }: ProfileReport): Profile {
  if (isProfile(profile)) return profile;
  throw new Error(errors.map(({ message }) => sentence(message)).join(" "));
}

/** Has the server read what a link holds. It may still be unfit for the rules of a game. */
export async function readProfile(profile: object): Promise<Profile> {
  return reportedProfile(await post<ProfileReport>("profiles/validate", { profile }));
}

export function summarize({ description, perType, perInstance }: Profile): string {
  return description || plural(perType.length + perInstance.length, "modifier");
}

export const profileLibrary = new Library({
  key: "houserules:modifier-profiles:v1",
  noun: "profile",
  accepts: isProfile,
});
