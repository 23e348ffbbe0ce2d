import { expect, test, vi } from "vitest";
import type { FullSetup } from "../api/types";
import { PLAIN } from "./draft";
import { replacedByArrival, replacedByChoice } from "./replaced";

const SAVED = { name: "Saved", fen: "k3/4/4/3K" };
const entries = [{ id: "a", starred: false, savedAt: 1, value: SAVED }];
vi.stubGlobal("localStorage", { getItem: () => JSON.stringify({ version: 1, entries }) });

const PREMADE = { name: "Premade" };
const KNOWN = {
  layouts: [{ id: "tiny", name: "Tiny" }],
  presets: [{ id: "big-bang", name: "Big bang" }],
  profiles: [PREMADE],
};
const OWN = { name: "Own", fen: "k3/4/4/K3" };
const RULE = { id: "big-bang", scope: "both" as const, options: {} };

type Case = [string, Partial<FullSetup>, Partial<FullSetup>, string[]];

test.each<Case>([
  ["an unsaved board", { layout: OWN }, { layout: "tiny" }, ["the board “Own”"]],
  ["a pasted position", { fen: OWN.fen }, { fen: null }, ["your position"]],
  ["an unsaved profile", { profile: { name: "P" } }, { profile: null }, ["the profile “P”"]],
  [
    "a board, for a profile",
    { layout: "tiny" },
    { layout: "classic", profile: PREMADE },
    ["the board “Tiny”"],
  ],
  ["no saved board", { layout: SAVED }, { layout: "tiny" }, []],
  ["no premade profile", { profile: PREMADE }, { profile: null }, []],
  ["no edit", { layout: OWN }, { layout: { ...OWN, fen: SAVED.fen } }, []],
  ["no rule switched off", { presets: [RULE] }, { presets: [] }, []],
])("a choice in the mixer tells of %s", (_, held, change, told) => {
  const before = { ...PLAIN, ...held };
  expect(replacedByChoice(before, { ...before, ...change }, KNOWN)).toEqual(told);
});

test("a link tells of the house rules that it took out or changed", () => {
  const rule = { version: 1, id: "a", name: "Mine", description: "", scope: "both" as const };
  const mixed = { ...PLAIN, rules: [{ ...rule, blocks: [] }] };
  const told = (rules: FullSetup["rules"]) => replacedByArrival(mixed, { ...PLAIN, rules }, KNOWN);
  expect(told(undefined)).toEqual(["the house rule “Mine”"]);
  expect(told([{ ...rule, blocks: [{ kind: "other" }] }])).toEqual(["the house rule “Mine”"]);
  expect(told([{ ...rule, id: "b", blocks: [] }])).toEqual([]);
});

test("a link tells of all that it took out, and of nothing that it only added", () => {
  const mixed = { ...PLAIN, layout: SAVED, presets: [RULE], profile: PREMADE };
  expect(replacedByArrival(mixed, PLAIN, KNOWN)).toEqual([
    "the board “Saved”",
    "the rule Big bang",
    "the profile “Premade”",
  ]);
  expect(replacedByArrival(PLAIN, mixed, KNOWN)).toEqual([]);
});
