import { expect, test } from "vitest";
import type { ActivePreset, PresetEntry } from "../api/types";
import { type Outcome, type Scope, switchOff, switchOn } from "./selection";

function entry(id: string, more: Partial<PresetEntry> = {}): PresetEntry {
  const scopes: Scope[] = ["both", "white", "black"];
  const plain = { id, name: id, description: "", category: "", options: {}, scopes };
  return { ...plain, requires: [], incompatibleWith: [], ...more };
}

const fire = entry("fire", { incompatibleWith: ["ice"] });
const ice = entry("ice", { incompatibleWith: ["fire"] });
const smoke = entry("smoke", { requires: ["fire"] });
const entries = [fire, ice, smoke];

const on = (id: string, scope: Scope = "both"): ActivePreset => ({ id, scope, options: {} });
const brief = ({ presets }: Outcome) => presets.map(({ id, scope }) => `${id}@${scope}`);

test("a requirement comes on with the preset that needs it", () => {
  const outcome = switchOn([], smoke, entries, "white");
  expect(brief(outcome)).toEqual(["smoke@white", "fire@white"]);
  expect(outcome.added).toEqual(["fire"]);
});

test("a requirement widens to cover it, and keeps its options", () => {
  const hot = { ...on("fire", "black"), options: { heat: 3 } };
  expect(switchOn([hot], smoke, entries, "white").presets[0]).toEqual({ ...hot, scope: "both" });
});

test("a conflict removes the other preset and whatever needed it", () => {
  expect(switchOn([on("fire"), on("smoke")], ice, entries).removed).toEqual(["fire", "smoke"]);
});

test("a requirement's conflict counts too", () => {
  expect(switchOn([on("ice")], smoke, entries).removed).toEqual(["ice"]);
});

test("a preset takes the side on which nothing conflicts", () => {
  expect(brief(switchOn([on("fire", "white")], ice, entries))).toEqual(["fire@white", "ice@black"]);
});

test("switching off a requirement switches off what needed it", () => {
  expect(switchOff([on("fire"), on("smoke")], "fire", entries).removed).toEqual(["smoke"]);
});
