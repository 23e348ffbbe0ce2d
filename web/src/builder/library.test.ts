import { expect, test } from "vitest";
import { Library } from "../library/library";
import { draftOf, modifierOf } from "./draft";
import frozen from "./fixtures/custom-modifiers-v1.json?raw";
import { isCustomModifier, modifierLibrary } from "./library";

const KEY = "houserules:custom-modifiers:v1";
const { entries, damaged } = new Library(modifierLibrary, {
  get: (key) => (key === KEY ? frozen : null),
  set: () => false,
}).read();
const [sleeper, leaper] = entries.map(({ value }) => value);

test("a library of the first version opens whole", () => {
  expect(damaged).toEqual([]);
  expect([sleeper?.name, leaper?.name]).toEqual(["Sleeper ♞", "Leaper"]);
});

test.each(entries)("$value.name passes through the editor byte for byte", ({ value }) => {
  expect(frozen).toContain(`"value":${JSON.stringify(modifierOf(draftOf(value)))}}`);
});

test("a new name gives a modifier a new id", () => {
  const renamed = entries.map(({ value }) =>
    modifierOf({ ...draftOf(value), name: " Zoë’s 2nd " }),
  );
  expect(renamed[0]).toMatchObject({ id: "zoë-s-2nd", name: "Zoë’s 2nd" });
});

test.each([
  [{ primitives: "none" }],
  [{ primitives: [null] }],
  [{ primitives: [{ kind: "a", children: [{}] }] }],
  [{ primitives: [{ kind: "a", params: [] }] }],
  [{ description: 7 }],
])("an entry with %j is damaged", (change) => {
  expect(isCustomModifier({ ...leaper, ...change })).toBe(false);
});
