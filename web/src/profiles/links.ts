import type { Catalogue } from "../api/types";
import { readShared } from "../share/links";
import { messageOf } from "../ui/failure";
import { type Profile, profileLibrary, readProfile } from "./profile";

/** The profile in a link, which may have a value to mend. Throws, in words, if it cannot be used. */
export async function readSharedProfile(
  query: URLSearchParams,
  { profiles }: Catalogue,
): Promise<Profile> {
  const atHand = [...profileLibrary.read().entries.map(({ value }) => value), ...profiles];
  const find = (id: string) => atHand.find((profile) => profile.id === id);
  const shared = await readShared("profile", query, find);
  return readProfile(shared ?? {}).catch((cause) => {
    throw new Error(`The profile in this link cannot be read.\n${messageOf(cause)}`, { cause });
  });
}
