import { expect, test } from "vitest";
import { stepped } from "./inputs";
import { problemWith } from "./problems";
import { initialValue, resolve, type Schema } from "./schema";

const TEST = { $ref: "#/$defs/Test" };
const schema: Schema = {
  ...TEST,
  $defs: {
    Test: {
      oneOf: [
        {
          type: "object",
          required: ["name"],
          properties: {
            type: { const: "one" },
            name: { type: "string", format: "attribute", examples: ["Hp"] },
          },
        },
        {
          type: "object",
          required: ["of"],
          properties: { type: { const: "all" }, of: { type: "array", items: TEST, minItems: 1 } },
        },
      ],
    },
  },
};

test("a list of forms starts with as many as it must have", () => {
  const all = resolve(schema, schema).variants?.[1] ?? {};
  expect(initialValue(all, schema)).toEqual({ type: "all", of: [{ type: "one", name: "Hp" }] });
});

test("a square field takes the further values that its schema names", () => {
  const to: Schema = { type: "string", format: "square", "x-also": { start: "Where it began" } };
  expect(problemWith(to, "start")).toBeUndefined();
  expect(problemWith(to, "end")).toBe("“end” is not a square.");
});

test.each<[Schema, unknown, 1 | -1, number]>([
  [{ type: "integer", maximum: 3 }, 2, 1, 3],
  [{ type: "integer", maximum: 3 }, 3, 1, 3],
  [{ type: "integer", minimum: 1 }, undefined, -1, 1],
  [{ type: "number", minimum: 0, maximum: 1 }, 0.2, 1, 0.3],
  [{ type: "number", exclusiveMinimum: 0 }, 1, -1, 1],
])("in %j, %j stepped by %i is %d", (bounds, value, by, next) => {
  expect(stepped(resolve(bounds, bounds), value, by)).toBe(next);
});
