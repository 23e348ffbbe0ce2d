import { expect, test } from "vitest";
import { problemWith } from "./problems";
import { initialValue, type Schema } from "./schema";

const schema: Schema = {
  $defs: { Square: { type: "string", format: "square" } },
  type: "object",
  required: ["size", "shape"],
  properties: {
    size: { type: "integer", minimum: 2, maximum: 5 },
    squares: { anyOf: [{ type: "array", items: { $ref: "#/$defs/Square" } }, { type: "null" }] },
    shape: {
      oneOf: [
        { type: "object", properties: { kind: { const: "dot" } } },
        { type: "object", properties: { kind: { const: "ring" }, radius: { type: "number" } } },
      ],
    },
  },
};
const valid = { size: 2, shape: { kind: "dot" } };

test("a new form starts with what is required, within its bounds", () => {
  expect(initialValue(schema)).toEqual(valid);
});

test.each([
  [{}, undefined],
  [{ squares: null }, undefined],
  [{ squares: ["a1", "l12"] }, undefined],
  [{ squares: ["a1", "a13"] }, "“a13” is not a square."],
  [{ size: 6 }, "Enter a whole number from 2 to 5."],
  [{ size: 2.5 }, "Enter a whole number from 2 to 5."],
  [{ size: undefined }, "This is needed."],
  [{ shape: { kind: "ring", radius: "wide" } }, "Enter a number."],
  [{ shape: { kind: "star" } }, "Choose one of these."],
])("%j gives %j", (change, problem) => {
  expect(problemWith(schema, { ...valid, ...change })).toBe(problem);
});
