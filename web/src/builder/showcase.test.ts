import { expect, test } from "vitest";
import type { ActivePreset, FullSetup } from "../api/types";
import { asProfile, isProfile } from "../profiles/profile";
import type { CustomModifier } from "./library";
import { presetsFor, withModifier } from "./showcase";
import { MODIFIER } from "./subject";

const preset = (id: string): ActivePreset => ({ id, scope: "both", options: {} });
const leaper = (betza: string): CustomModifier => ({
  ...{ version: 1, id: "leaper", name: "Leaper", description: "" },
  primitives: [{ kind: "leap", params: { betza } }],
});
const tough = { kind: "bonus", pieceType: "pawn", color: "both", value: 1 };
const mixed: FullSetup = {
  ...{ version: 1, layout: "wide", fen: null, seed: 3, presets: [] },
  profile: { name: "Tough", perType: [tough] },
};
const built = (betza: string) => ({ modifier: leaper(betza), pieceType: "rook", presets: [] });
const used = withModifier(mixed, built("N"));

test("a modifier is added to the game's board and profile", () => {
  expect(used).toMatchObject({ layout: "wide", seed: 3, profile: { name: "Tough + Leaper" } });
  expect(isProfile(used.profile) && used.profile.perType).toEqual([
    tough,
    { kind: "custom", pieceType: "rook", color: "both", value: "leaper" },
  ]);
});

test("using it twice adds it once", () => {
  expect(withModifier(used, { ...built("N"), isPieceChosen: true })).toEqual(used);
});

test("an edited modifier takes the place of the one that it was", () => {
  const profile = asProfile(withModifier(used, built("D"), leaper("N")).profile);
  expect([profile?.perType.length, profile?.customModifiers]).toEqual([2, [leaper("D")]]);
});

test("another modifier of the same name replaces nothing", () => {
  const profile = asProfile(withModifier(used, built("D")).profile);
  expect(profile?.customModifiers.map(({ id }) => id)).toEqual(["leaper", "leaper-2"]);
});

test("the rules that the blocks need are added, unless the player took them away", () => {
  const draft = MODIFIER.format.toDraft(leaper("N"));
  expect(presetsFor(draft, [preset("a")], ["b"])).toEqual([preset("a"), preset("b")]);
  const chosen = { ...draft, rules: { presets: [], needed: ["b"] } };
  expect(presetsFor(chosen, [preset("a")], ["b", "c"])).toEqual([preset("c")]);
});
