import type { ActivePreset, Catalogue, FullSetup, Imported, JsonObject, Share } from "../api/types";
import { modifierLibrary } from "../builder/library";
import { diagramOf } from "../layouts/fen";
import { layoutLibrary } from "../layouts/library";
import { salvageLayout } from "../layouts/salvage";
import { isProfile, profileLibrary, withProfile } from "../profiles/profile";
import { switchOn, withOptions } from "../rules/selection";
import { isRecord } from "../storage/json";
import { PLAIN } from "./draft";

/** What a link or a file brings to the lobby. */
export interface Arrival {
  mix?: Partial<FullSetup>;
  /** An editor to open, which in the lobby goes by the noun of its library. */
  edit?: { noun: string; value: object };
}

/** Says why a link or a file cannot be used as it is, and may know where it can be mended. */
export class FaultError extends Error {
  constructor(
    message: string,
    readonly mending?: Arrival,
  ) {
    super(message);
  }
}

const LIBRARIES = [layoutLibrary, profileLibrary, modifierLibrary];

function salvagePreset(given: unknown): ActivePreset {
  const { id, scope, options } = isRecord(given) ? given : { id: given, scope: "", options: {} };
  return {
    id: String(id),
    scope: scope === "white" || scope === "black" ? scope : "both",
    options: isRecord(options) ? options : {},
  };
}

function salvageSetup({ layout, fen, presets, profile, seed }: JsonObject): FullSetup {
  return {
    ...PLAIN,
    ...(typeof layout === "string" && { layout }),
    ...(isRecord(layout) && { layout: salvageLayout(layout) }),
    ...(typeof fen === "string" && { fen }),
    ...(typeof seed === "number" && { seed }),
    presets: [presets ?? []].flat().map(salvagePreset),
    profile: (isRecord(profile) && profileLibrary.files?.salvage(profile)) || null,
  };
}

/** Where a document with a fault can be mended: a setup in the mixer, and others in their editor. */
export function mendingOf(kind: Share["kind"], content: JsonObject): Arrival | undefined {
  if (kind === "setup") return { mix: salvageSetup(content) };
  const library = LIBRARIES.find(({ files }) => files?.kind === kind);
  const value = library?.files?.salvage(content);
  return library && value && { edit: { noun: library.noun, value } };
}

/**
 * A position keeps the mixer's rules, and adds those that it needs. The layout says how pawns step
 * and promote, so it stays too, unless it is of another size.
 */
export function withPosition(
  setup: FullSetup,
  position: { fen: string; presets: ActivePreset[] },
  catalogue: Pick<Catalogue, "layouts" | "pieceTypes" | "presets">,
): Partial<FullSetup> {
  const sizeOf = (fen = "") => {
    const board = diagramOf(fen, catalogue.pieceTypes)?.facts;
    return board && `${board.files}x${board.ranks}`;
  };
  let { layout, presets } = setup;
  const start =
    typeof layout === "string" ? catalogue.layouts.find(({ id }) => id === layout) : layout;
  if (sizeOf(start?.fen) !== sizeOf(position.fen)) layout = PLAIN.layout;
  for (const { id, scope, options } of position.presets) {
    const entry = catalogue.presets.find((each) => each.id === id);
    if (!entry || presets.some((preset) => preset.id === id)) continue;
    presets = withOptions(switchOn(presets, entry, catalogue.presets, scope).presets, id, options);
  }
  return { layout, fen: position.fen, presets, seed: null };
}

/** What a file brings, unless it holds games. Throws a `FaultError` if it cannot be read. */
export function arrivalOf(
  imported: Imported,
  mixed: FullSetup,
  catalogue: Catalogue,
): Arrival | null {
  const { position, setup, layout, profile, customModifier, games, faulty } = imported;
  if (position) return { mix: withPosition(mixed, position, catalogue) };
  if (setup) return { mix: setup };
  if (layout) return { mix: { layout, fen: null, seed: null } };
  if (isProfile(profile)) return { mix: withProfile(mixed, profile, catalogue) };
  if (customModifier) return { edit: { noun: modifierLibrary.noun, value: customModifier } };
  if (games) return null;
  throw new FaultError(imported.description, faulty && mendingOf(faulty.kind, faulty.content));
}
