import { expect, test } from "vitest";
import { cellOf, type Geometry, rowsOf, squareAt } from "./geometry";

const white: Geometry = { files: 5, ranks: 12, orientation: "white" };
const black: Geometry = { ...white, orientation: "black" };

test("each side sees its own first rank at the bottom, past rank 9 too", () => {
  expect(rowsOf(white)[0]).toEqual(["a12", "b12", "c12", "d12", "e12"]);
  expect(rowsOf(black)[0]).toEqual(["e1", "d1", "c1", "b1", "a1"]);
});

test.each([white, black])("every square is found where it is drawn", (geometry) => {
  const squares = rowsOf(geometry).flat();
  expect(squares).toHaveLength(60);
  expect(squares.map((square) => squareAt(cellOf(square, geometry), geometry))).toEqual(squares);
});

test("there is no square off the board", () => {
  expect(squareAt({ column: 5, row: 0 }, white)).toBeNull();
  expect(squareAt({ column: 0, row: -1 }, black)).toBeNull();
});
