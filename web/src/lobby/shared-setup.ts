import { post } from "../api/http";
import type { FullSetup, SetupPreview } from "../api/types";
import { isNamedLayout, layoutLibrary, withName } from "../layouts/library";
import { readShared } from "../share/links";

/** The parameters that `readSharedSetup` reads. */
export const SETUP_PARAMETERS = ["setup", "setupId", "layout", "layoutId"];

/** What a link asks the mixer to hold. Throws, in words, if the link cannot be used. */
export async function readSharedSetup(query: URLSearchParams): Promise<Partial<FullSetup>> {
  const setup = await readShared("setup", query);
  if (setup) {
    const preview = await post<SetupPreview>("preview", { setup });
    if (preview.setup) return preview.setup;
    const reasons = preview.errors.map((error) => error.message).join(" ");
    throw new Error(`The game in this link cannot be played here: ${reasons}`);
  }
  const shared = await readShared("layout", query, (id) => layoutLibrary.find(id)?.value);
  const layout = withName(shared ?? {});
  if (!isNamedLayout(layout)) throw new Error("This link is damaged: it does not hold a layout.");
  return { layout, fen: null, presets: [], profile: null, seed: null };
}
