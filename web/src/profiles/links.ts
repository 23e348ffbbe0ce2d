import type { Catalogue, FullSetup } from "../api/types";
import { readShared } from "../share/links";
import { messageOf } from "../ui/failure";
import { profileLibrary, readProfile } from "./profile";

/** The parameters that `readSharedProfile` reads. */
export const PROFILE_PARAMETERS = ["modifierProfile", "modifierProfileId"];

/** What a link with a profile asks the mixer to hold. Throws, in words, if it cannot be used. */
export async function readSharedProfile(
  query: URLSearchParams,
  { layouts, profiles }: Catalogue,
): Promise<Partial<FullSetup>> {
  const atHand = [...profileLibrary.read().entries.map(({ value }) => value), ...profiles];
  const find = (id: string) => atHand.find((profile) => profile.id === id);
  const shared = await readShared("profile", query, find);
  const profile = await readProfile(shared ?? {}).catch((cause) => {
    throw new Error(`The profile in this link cannot be read. ${messageOf(cause)}`, { cause });
  });
  const layout = layouts.find(({ id }) => id === profile.layoutId);
  return layout ? { profile, layout: layout.id, fen: null, seed: null } : { profile };
}
