import { expect, test } from "vitest";
import { Library } from "../library/library";
import { decode } from "../share/coding";
import { blankDraft, customPower, newRow, readDraft, withPasted, writeProfile } from "./draft";
import frozenLibrary from "./fixtures/library-v1.json?raw";
import frozenLink from "./fixtures/link-v1.txt?raw";
import { isProfile, profileLibrary } from "./profile";

const frozen = JSON.parse(frozenLibrary).entries[0].value;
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
  const { perType, customModifiers } = writeProfile({ ...blankDraft([]), rows });
  expect(perType.map(({ value }) => value)).toEqual(["m", "m-2", "m"]);
  expect(customModifiers).toMatchObject([
    { id: "m", name: "A" },
    { id: "m-2", name: "B" },
  ]);
});

test("pasting leaves out what the pieces have already", () => {
  const held = { kind: "some-kind", value: 1 };
  const draft = { ...blankDraft([]), rows: [newRow(held, KNIGHTS)] };
  const pasted = withPasted(draft, [held, { ...held, value: 2 }], { ...KNIGHTS, color: "white" });
  expect(pasted.rows.map(({ value }) => value)).toEqual([1, 2]);
});

test("a new profile takes a name that is free", () => {
  expect(blankDraft(["My profile", "My profile 2"]).name).toBe("My profile 3");
});
