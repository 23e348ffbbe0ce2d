import { expect, test } from "vitest";
import type { MarkedSquare } from "../api/types";
import { captionsOf, markInWords } from "./marked";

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
