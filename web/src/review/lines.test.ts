import { expect, test } from "vitest";
import type { Color } from "../api/types";
import { type Line, numberBefore, pathOf, type Step, withLine } from "./lines";
import { glyphsOf } from "./symbols";

function step(uci: string | null, turnNumber = 1, color: Color = "white"): Step {
  return { uci, text: uci ?? "?", color, turnNumber };
}

function line(seq: number, moves: string): Line {
  return { seq, steps: moves.split(" ").map((uci) => step(uci)) };
}

test("a try that goes further replaces its start, and one that branches off stands beside it", () => {
  const tried = [line(2, "a b"), line(3, "a")];
  expect(withLine(tried, line(2, "a b c"))).toEqual([line(3, "a"), line(2, "a b c")]);
  expect(withLine(tried, line(2, "a x"))).toEqual([...tried, line(2, "a x")]);
  expect(withLine(tried, line(2, "a"))).toEqual(tried);
});

test("a turn has one number, however many half-moves it has", () => {
  const steps = [step("a", 4, "black"), step("b", 4, "black"), step("c", 5), step("d", 5)];
  steps.push(step("e", 5, "black"));
  const numbers = steps.map((each, index) => numberBefore(each, steps[index - 1]));
  expect(numbers).toEqual(["4…", "", "5.", "", ""]);
});

test("a line ends where it can no longer be played", () => {
  expect(pathOf({ seq: 0, steps: [step("a"), step(null), step(null)] })).toEqual(["a"]);
});

test("an annotator's mark outranks the bot's, and a mark with no symbol keeps its number", () => {
  const symbols = (...given: Parameters<typeof glyphsOf>) =>
    glyphsOf(...given).map(({ symbol }) => symbol);
  expect(symbols([16, 3], "blunder")).toEqual(["!!", "±"]);
  expect(symbols([0, 200], "blunder")).toEqual(["??", "$200"]);
});
