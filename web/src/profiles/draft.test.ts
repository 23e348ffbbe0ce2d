import { expect, test } from "vitest";
import type { Catalogue } from "../api/types";
import { Library } from "../library/library";
import { decode } from "../share/coding";
import { customPower, newRow, readDraft, withPasted, writeProfile } from "./draft";
import frozenLibrary from "./fixtures/library-v1.json?raw";
import frozenLink from "./fixtures/link-v1.txt?raw";
import { asProfile, isProfile, profileLibrary, withProfile } from "./profile";

const frozen = JSON.parse(frozenLibrary).entries[0].value;
const BLANK = { ...readDraft(frozen), rows: [] };
const KNIGHTS = { pieceType: "knight", color: "both" } as const;
const modifier = (name: string) => ({ version: 1, id: "m", name, description: "", primitives: [] });

test("a library of version 1 opens whole", () => {
  const library = new Library(profileLibrary, { get: () => frozenLibrary, set: () => false });
  expect(library.read()).toEqual({ entries: JSON.parse(frozenLibrary).entries, damaged: [] });
});

test("a link of version 1 opens whole", () => {
  const query = new URLSearchParams(frozenLink.trim().slice(1));
  expect(decode(query.get("modifierProfile") ?? "")).toEqual(frozen);
});

test("a stored profile that would break the editor counts as damaged", () => {
  expect(isProfile({ ...frozen, perType: [null] })).toBe(false);
  expect(isProfile({ ...frozen, customModifiers: [{ id: "m" }] })).toBe(false);
});

test("a profile comes out of a draft as it went in, unattached definitions included", () => {
  const profile = { ...frozen, customModifiers: [...frozen.customModifiers, modifier("Spare")] };
  expect({ ...writeProfile(readDraft(profile)), id: frozen.id }).toEqual(profile);
});

test("two different custom modifiers with one id are both kept", () => {
  const rows = ["A", "B", "A"].map((name) => newRow(customPower(modifier(name)), KNIGHTS));
  const { perType, customModifiers } = writeProfile({ ...BLANK, rows });
  expect(perType.map(({ value }) => value)).toEqual(["m", "m-2", "m"]);
  expect(customModifiers).toMatchObject([
    { id: "m", name: "A" },
    { id: "m-2", name: "B" },
  ]);
});

test("pasting leaves out what the pieces have already", () => {
  const held = { kind: "some-kind", value: 1 };
  const draft = { ...BLANK, rows: [newRow(held, KNIGHTS)] };
  const pasted = withPasted(draft, [held, { ...held, value: 2 }], { ...KNIGHTS, color: "white" });
  expect(pasted.rows.map(({ value }) => value)).toEqual([1, 2]);
});

test("a draft keeps the draw that its entries were made for", () => {
  const profile = { ...frozen, layoutId: "shuffled", layoutSeed: 7 };
  expect(writeProfile(readDraft(profile))).toMatchObject({ layoutId: "shuffled", layoutSeed: 7 });
});

test("a profile that leaves out what it may is still a profile", () => {
  const entry = { kind: "some-kind", pieceType: "knight", value: 1 };
  expect(asProfile({ name: "Bare", perType: [entry] })).toMatchObject({
    perType: [{ ...entry, color: "both" }],
    perInstance: [],
  });
});

const CATALOGUE = { layouts: [{ id: "one" }, { id: "other" }] } as Catalogue;
const PLAIN = { version: 1, layout: "one", fen: null, presets: [], profile: null, seed: null };
const FOR_OTHER = { ...frozen, layoutId: "other", layoutSeed: 7 };

test("a profile brings its layout and its draw along", () => {
  expect(withProfile(PLAIN, FOR_OTHER, CATALOGUE)).toMatchObject({ layout: "other", seed: 7 });
  const redrawn = { ...PLAIN, layout: "other", seed: 8 };
  expect(withProfile(redrawn, FOR_OTHER, CATALOGUE).seed).toBe(7);
});

test.each([{ layout: { fen: "k3/4/4/3K" } }, { fen: "k3/4/4/3K" }])(
  "a profile leaves a hand-made board alone",
  (board) => {
    const setup = { ...PLAIN, ...board };
    expect(withProfile(setup, FOR_OTHER, CATALOGUE)).toEqual({ ...setup, profile: FOR_OTHER });
  },
);
