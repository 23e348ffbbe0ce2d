import { expect, test } from "vitest";
import type { Display, MarkedSquare, Piece } from "../api/types";
import { captionsOf, isSingledOut, markInWords } from "./marked";

const ICE: MarkedSquare = { square: "c5", kind: "x", label: "Ice", tone: "neutral", turnsLeft: 2 };
const HOLY: MarkedSquare = { square: "d5", kind: "x", label: "Holy", tone: "neutral" };

test("a mark counts down on its square, and is named there if its colour is another's too", () => {
  expect(captionsOf([ICE, { ...HOLY, tone: "goal" }])).toEqual([["c5", ["2"]]]);
  expect(captionsOf([ICE, HOLY])).toEqual([
    ["c5", ["Ice 2"]],
    ["d5", ["Holy"]],
  ]);
  expect([ICE, HOLY].map(markInWords)).toEqual(["Ice: 2 turns left", "Holy"]);
});

test("what a rule does to a whole side singles no piece out", () => {
  // Only these fields are read.
  const pieces = [1, 2].map((id) => ({ id, color: "white" }) as Piece);
  const notes = [1, 2].map((piece) => ({ piece, rule: "Peace", text: "cannot capture" }));
  notes.push({ piece: 2, rule: "Relay", text: "moves like a knight" });
  const display = { notes } as Display;
  expect(pieces.map((piece) => isSingledOut(piece, pieces, display))).toEqual([false, true]);
});
