import { expect, test } from "vitest";
import { Library } from "../library/library";
import { withTree } from "./draft";
import frozen from "./fixtures/custom-modifiers-v1.json?raw";
import { idFrom, isCustomModifier, modifierLibrary, salvageModifier } from "./library";
import { MODIFIER } from "./subject";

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
  expect(frozen).toContain(
    `"value":${JSON.stringify(MODIFIER.format.toValue(MODIFIER.format.toDraft(value)))}}`,
  );
});

test("a new name gives a modifier a new id", () => {
  const renamed = entries.map(({ value }) =>
    MODIFIER.format.toValue({ ...MODIFIER.format.toDraft(value), name: " Zoë’s 2nd " }),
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

test("a name has one id, however its accents are written", () => {
  expect(idFrom("De\u0301fense")).toBe("d\u00e9fense");
});

test("a template's description goes when its blocks change, and the player's own stays", () => {
  const template = { version: 1, id: "a", name: "A", description: "Leaps.", primitives: [] };
  const edited = (description: string) =>
    withTree(MODIFIER.format.toDraft({ ...template, description }), [], [template.description])
      .description;
  expect([edited("Leaps."), edited("Leaps far.")]).toEqual(["", "Leaps far."]);
});

test("all of a faulty file is salvaged, in a form that the editor can show", () => {
  const inner = { kind: "deal-damage", params: { amount: "lots" } };
  const salvaged = salvageModifier({
    Name: 7,
    primitives: [{ Kind: "On-Move", Children: inner, colour: "red" }, "win-game"],
  });
  expect(salvaged && MODIFIER.format.toValue(MODIFIER.format.toDraft(salvaged))).toEqual({
    ...{ version: 1, id: "7", name: "7", description: "" },
    primitives: [
      { kind: "on-move", params: { colour: "red" }, children: [inner] },
      { kind: "win-game" },
    ],
  });
  expect(isCustomModifier(salvaged)).toBe(true);
});

test.each([[{ version: 2, primitives: [] }], [{ name: "A", primitves: [] }]])(
  "%j is not salvaged, since part of it would be lost",
  (content) => expect(salvageModifier(content)).toBeUndefined(),
);
