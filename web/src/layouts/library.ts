import type { Layout } from "../api/types";
import { Library } from "../library/library";
import { isRecord } from "../storage/json";
import { salvageLayout } from "./salvage";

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

export const layoutLibrary = new Library({
  key: "houserules:layouts:v1",
  noun: "layout",
  accepts: isNamedLayout,
  files: {
    kind: "layout",
    pick({ layout, setup }) {
      const own = layout ?? setup?.layout;
      const fen = setup?.fen ?? undefined;
      if (typeof own === "object") return withName({ ...own, fen: fen ?? own.fen });
      return fen && withName({ version: 1, fen });
    },
    salvage: salvageLayout,
  },
});
