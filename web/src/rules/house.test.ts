import { expect, test } from "vitest";
import type { ActivePreset, HouseRule, PresetEntry } from "../api/types";
import { PLAIN } from "../lobby/draft";
import { asNewcomer, joined } from "./house";

function rule(id: string, kind: string): HouseRule {
  return { version: 1, id, name: id, description: "", scope: "both", blocks: [{ kind }] };
}

function entry(id: string, incompatibleWith: string[] = []): PresetEntry {
  const words = { name: id, description: "", category: "" };
  return { ...words, id, scopes: ["both"], options: {}, requires: [], incompatibleWith };
}

const ENTRIES = [entry("tough"), entry("frail", ["tough"])];
const TOUGH: ActivePreset = { id: "tough", scope: "both", options: { much: 5 } };
const MIXED = { ...PLAIN, presets: [TOUGH], rules: [rule("a", "one"), rule("b", "two")] };

function kindsAfter(added: HouseRule, replaced?: string) {
  const { set } = joined(MIXED, { presets: [], rules: [added], replaced }, ENTRIES);
  return set.rules.map(({ id, blocks }) => `${id} ${blocks[0]?.kind}`);
}

test("a rule takes another's place only when it is told to", () => {
  expect(kindsAfter(rule("a", "new"))).toEqual(["a one", "b two", "a-2 new"]);
  expect(kindsAfter(rule("c", "new"), "a")).toEqual(["c new", "b two"]);
  expect(kindsAfter(rule("a", "one"))).toEqual(["a one", "b two"]);
});

test("a rule from elsewhere is not opened under the id of a different one", () => {
  expect(asNewcomer(rule("a", "new"), MIXED).id).toBe("a-2");
  expect(asNewcomer(rule("a", "one"), MIXED).id).toBe("a");
});

test("a preset that a rule needs keeps its options, and one in its way is named", () => {
  const needing = (id: string) =>
    joined(MIXED, { presets: [{ id, scope: "both", options: {} }], rules: [] }, ENTRIES);
  expect(needing("tough")).toMatchObject({ set: { presets: [TOUGH] }, removed: [] });
  expect(needing("frail").removed).toEqual(["tough"]);
});
