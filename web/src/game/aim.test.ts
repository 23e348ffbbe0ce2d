import { expect, test } from "vitest";
import type { Board, Button, LegalMove } from "../api/types";
import { buttonsOf, chargesOf, litBy, promptedAim, stepOf, whyIdle } from "./aim";
import { anticipate } from "./anticipate";

const act = (action: string, from: string | null, to: string, drop?: string): LegalMove => ({
  uci: `${from ?? drop ?? ""}${to}`,
  ...{ action, label: action, from, to, drop },
});
const PUSH: LegalMove = { uci: "e2e4", from: "e2", to: "e4" };
const PASS = act("pass", null, "");
const SWAPS = [act("swap", "e1", "e2"), act("swap", "e1", "d2")];
const JUMPS = [act("jump", "b1", "b5"), act("jump", "g1", "g5"), act("jump", "g1", "g6")];
const PLACINGS = [act("place", null, "d1", "queen"), act("place", null, "d2", "pawn")];
const LEGAL = [PUSH, PASS, ...SWAPS, ...JUMPS, ...PLACINGS, act("shield", "e2", "e2")];

test("an action that needs nothing is complete at once", () => {
  expect(stepOf(LEGAL, { action: "pass" })).toMatchObject({ wants: null, moves: [PASS] });
});

test("a piece is asked for, and then the squares of that piece", () => {
  expect(litBy(stepOf(LEGAL, { action: "jump" }))).toEqual(["b1", "g1"]);
  expect(litBy(stepOf(LEGAL, { action: "jump", from: "g1" }))).toEqual(["g5", "g6"]);
});

test("a type is asked for, and then the squares of that type", () => {
  const first = stepOf(LEGAL, { action: "place" });
  expect([first.wants, first.types, litBy(first)]).toEqual(["type", ["queen", "pawn"], []]);
  expect(litBy(stepOf(LEGAL, { action: "place", type: "pawn" }))).toEqual(["d2"]);
});

test("an only piece is chosen for the player, unless that would play the move", () => {
  expect(stepOf(LEGAL, { action: "swap" })).toMatchObject({ from: "e1", wants: "square" });
  expect(stepOf(LEGAL, { action: "shield" }).wants).toBe("piece");
  expect(stepOf(LEGAL, { action: "shield", from: "e2" }).wants).toBeNull();
  expect(stepOf(LEGAL, { action: "jump", from: "b1" }).wants).toBe("square");
});

test("an action asks by itself only where there is no ordinary move, and a pass never does", () => {
  expect(promptedAim(LEGAL)).toBeUndefined();
  expect(promptedAim([PASS, ...PLACINGS])).toEqual({ action: "place" });
  expect(promptedAim([PASS])).toBeUndefined();
});

const button = (change: Partial<Button>): Button => ({
  ...{ id: "swap", label: "Swap", color: "white", usesLeft: null, readyIn: 0, rule: "", help: "" },
  ...change,
});

test("a side has its own buttons, and one for any action that the rules show none for", () => {
  const shown = [button({ usesLeft: 1 }), button({ color: "black", usesLeft: 0 })];
  expect(buttonsOf(shown, "white", [PUSH, ...SWAPS, PASS])).toEqual([
    shown[0],
    button({ id: "pass", label: "pass" }),
  ]);
});

test.each([
  [{ help: "Not twice running." }, "", "“Swap” cannot be used now. Not twice running."],
  [{ usesLeft: 1 }, "1 use left", "“Swap” cannot be used now."],
  [{ usesLeft: 0, readyIn: 2 }, "used up", "“Swap” is used up."],
  [{ usesLeft: 3, readyIn: 2 }, "ready in 2 turns, 3 left", "“Swap” is ready in 2 turns."],
])("a button with %o reads “%s”", (change, charges, reason) => {
  expect([chargesOf(button(change)), whyIdle(button(change))]).toEqual([charges, reason]);
});

test("the page does not guess what an action does", () => {
  // Only the squares and attributes are read.
  const board = { pieces: [{ square: "e2", attributes: {} }] } as Board;
  expect(anticipate(board, act("freeze", "e2", "e4"), "white")).toBe(board);
  expect(anticipate(board, PUSH, "white").pieces[0]?.square).toBe("e4");
});
