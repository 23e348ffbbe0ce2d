import { post } from "../api/http";
import type {
  Catalogue,
  FullSetup,
  JsonObject,
  Narration,
  Problem,
  SetupPreview,
  Share,
} from "../api/types";
import { isCustomModifier, modifierLibrary } from "../builder/library";
import { ruleLibrary, salvageRule } from "../builder/rules";
import { withLayout } from "../layouts/choosing";
import { isNamedLayout, layoutLibrary, withName } from "../layouts/library";
import { pieceLibrary } from "../pieces/library";
import { readSharedProfile } from "../profiles/links";
import { profileLibrary, withProfile } from "../profiles/profile";
import { carries, readShared } from "../share/links";
import { isEqual } from "../storage/json";
import { sentence } from "../ui/words";
import { type Arrival, FaultError, mendingOf } from "./arrival";
import { PLAIN } from "./draft";

function fault(lead: string, errors: Problem[], kind: Share["kind"], content: JsonObject) {
  const reasons = errors.map(({ message }) => sentence(message)).join("\n");
  return new FaultError(`${lead}\n${reasons}`, mendingOf(kind, content));
}

async function linkedSetup(query: URLSearchParams): Promise<FullSetup> {
  const linked = (await readShared("setup", query)) ?? {};
  const { setup, errors } = await post<SetupPreview>("preview", { setup: linked });
  if (setup) return { ...PLAIN, ...setup };
  throw fault("The game in this link cannot be played here.", errors, "setup", linked);
}

async function linkedLayout(query: URLSearchParams, catalogue: Catalogue): Promise<FullSetup> {
  const linked = (await readShared("layout", query, (id) => layoutLibrary.find(id)?.value)) ?? {};
  const layout = withName(linked);
  if (isNamedLayout(layout)) return withLayout(PLAIN, layout, catalogue);
  const mending = typeof linked.fen === "string" ? mendingOf("layout", linked) : undefined;
  throw new FaultError("This link is damaged: it does not hold a whole layout.", mending);
}

async function linkedModifier(query: URLSearchParams): Promise<object> {
  const find = (id: string) => modifierLibrary.find(id)?.value;
  const linked = (await readShared("customModifier", query, find)) ?? {};
  const { modifier, errors } = await post<Narration>("modifiers/narrate", { modifier: linked });
  if (isCustomModifier(modifier)) return modifier;
  throw fault("The modifier in this link cannot be used.", errors, "customModifier", linked);
}

/** The builder shows any fault in its blocks. */
async function linkedRule(query: URLSearchParams): Promise<object> {
  const rule = salvageRule((await readShared("houseRule", query)) ?? {});
  if (rule) return rule;
  throw new FaultError("This link does not hold a house rule that can be read here.");
}

/** Its editor shows any fault in its values. */
async function linkedPiece(query: URLSearchParams): Promise<object> {
  const linked = (await readShared("piece", query)) ?? {};
  const isWhole = isEqual({ ...linked, version: 1 }, pieceLibrary.files?.salvage(linked));
  if (isWhole && (linked.version ?? 1) === 1) return linked;
  const mending = typeof linked.movement === "string" ? mendingOf("piece", linked) : undefined;
  throw new FaultError("This link does not hold a piece that can be read here in full.", mending);
}

/** What a link brings to a mixer that holds `mixed`. Throws, in words, if it cannot be used. */
export async function readLink(query: URLSearchParams, mixed: FullSetup, catalogue: Catalogue) {
  const arrival: Arrival = {};
  let setup: FullSetup | undefined;
  if (carries(query, "setup")) setup = await linkedSetup(query);
  else if (carries(query, "layout")) setup = await linkedLayout(query, catalogue);
  if (carries(query, "profile")) {
    const profile = await readSharedProfile(query, catalogue);
    setup = withProfile(setup ?? mixed, profile, catalogue);
    arrival.edit = { noun: profileLibrary.noun, value: profile };
  }
  if (carries(query, "customModifier")) {
    arrival.edit = { noun: modifierLibrary.noun, value: await linkedModifier(query) };
  }
  if (carries(query, "houseRule")) {
    arrival.edit = { noun: ruleLibrary.noun, value: await linkedRule(query) };
  }
  if (carries(query, "piece")) {
    arrival.edit = { noun: pieceLibrary.noun, value: await linkedPiece(query) };
  }
  return { ...arrival, mix: setup };
}
