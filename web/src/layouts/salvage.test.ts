import { expect, test } from "vitest";
import { isNamedLayout } from "./library";
import { salvageLayout } from "./salvage";

test.each([
  [false, []],
  [true, ["white", "black"]],
  ["Black", ["black"]],
  [{ white: true, black: false }, ["white"]],
  [[], []],
  [["w", "red"], ["white"]],
  [3, undefined],
])("sides given as %j are %j", (given, sides) => {
  expect(salvageLayout({ DOUBLESTEP: given }).doubleStep).toEqual(sides);
});

test("a wrong value that the editor can show is kept for mending", () => {
  const file = { name: "Mine", fen: "k3/5/4/3K", promotions: ["Queen", "dragon"] };
  expect(salvageLayout(file)).toMatchObject({ ...file, promotions: ["queen", "dragon"] });
});

test("whatever the file holds, the editor gets a layout", () => {
  expect(isNamedLayout(salvageLayout({ name: 1, fen: [], promotions: {}, castler: 2 }))).toBe(true);
});
