import type { JsonObject, Layout } from "../api/types";
import { Library } from "../library/library";
import { isRecord } from "../storage/json";

export type NamedLayout = Layout & { name: string };

const LISTS = ["doubleStep", "kingless", "promotions", "suggestedPresets"];

export function isNamedLayout(value: unknown): value is NamedLayout {
  return (
    isRecord(value) &&
    typeof value.name === "string" &&
    typeof value.fen === "string" &&
    typeof (value.description ?? "") === "string" &&
    LISTS.every((key) => Array.isArray(value[key] ?? []))
  );
}

/** A file or a link may leave the name out. */
export function withName(layout: object): object {
  return { name: "Custom layout", ...layout };
}

export const EMPTY_BOARD = "8/8/8/8/8/8/8/8";

/** Keeps each value that has the form that the editor expects, be it right or wrong. */
function salvageLayout(content: JsonObject): NamedLayout {
  let layout: NamedLayout = { version: 1, name: "Custom layout", fen: EMPTY_BOARD };
  for (const key of ["name", "description", "fen", "castler", ...LISTS]) {
    const fuller = { ...layout, [key]: content[key] };
    if (key in content && isNamedLayout(fuller)) layout = fuller;
  }
  return layout;
}

export const layoutLibrary = new Library({
  key: "houserules:layouts:v1",
  noun: "layout",
  accepts: isNamedLayout,
  files: {
    kind: "layout",
    pick: ({ layout, setup }) =>
      layout ? withName(layout) : setup?.fen && withName({ version: 1, fen: setup.fen }),
    salvage: salvageLayout,
  },
});
