import { expect, test } from "vitest";
import type { JsonObject } from "../../api/types";
import {
  everyPart,
  type Path,
  partsOf,
  type Sort,
  switchedTo,
  trailTo,
  type Vocabulary,
} from "./parts";

const blank = (sort: Sort) => ({ format: "term", "x-sort": sort });
const list = (sort: Sort) => ({ type: "array", items: blank(sort) });

function term(id: string, sort: Sort, properties: JsonObject, start: JsonObject = {}) {
  const params = { properties, required: Object.keys(start) };
  return { id, sort, params, start: { type: id, ...start } };
}

const EXAMPLE = { type: "exists", what: "self" };
const NOT = term("not", "condition", { of: blank("condition") }, { of: EXAMPLE });
const ALL = term("all", "condition", { of: list("condition") }, { of: [EXAMPLE] });
const ANY = term("any", "condition", { of: list("condition") }, { of: [EXAMPLE] });
const EXISTS = term("exists", "condition", { what: blank("pieces") }, { what: "self" });
const PIECES = term("pieces", "pieces", { side: {}, types: blank("types"), on: blank("squares") });

/** A block with one condition, and what the editor last made of its parameters. */
function editing(when: unknown, longForms: Record<string, JsonObject> = {}) {
  const vocabulary: Vocabulary = {
    terms: [NOT, ALL, ANY, EXISTS, PIECES],
    longForm: (path) => longForms[path.join(" ")],
  };
  const edited: { params?: unknown } = {};
  const parts = partsOf({ properties: { when: blank("condition") } }, { when }, [], (params) => {
    edited.params = params;
  });
  const trail = (...path: Path) => trailTo(vocabulary, parts, ["when", ...path]);
  function at(...path: Path) {
    const found = trail(...path).at(-1);
    if (found?.path.length !== path.length + 1) throw new Error(`no blank at ${path}`);
    return found;
  }
  return { vocabulary, parts, edited, trail, at };
}

test("a blank deep inside is filled, and nothing around it changes", () => {
  const { at, edited } = editing({ type: "all", of: [EXAMPLE, { type: "not", of: EXAMPLE }] });
  at("of", 1, "of", "what").set("mover");
  const changed = { type: "not", of: { type: "exists", what: "mover" } };
  expect(edited.params).toEqual({ when: { type: "all", of: [EXAMPLE, changed] } });
});

test("a detail of an empty blank brings the term that its sort is called after", () => {
  const { at, edited } = editing({ type: "exists" });
  at("what", "types").set("king");
  expect(edited.params).toEqual({
    when: { type: "exists", what: { type: "pieces", types: "king" } },
  });
});

test("an earlier spelling is edited in the long form that the server gives", () => {
  const long = { type: "pieces", side: "you" };
  const { at, edited } = editing({ ...EXISTS.start, what: { ours: true } }, { "when what": long });
  at("what", "on").set("rim");
  expect(edited.params).toEqual({ when: { type: "exists", what: { ...long, on: "rim" } } });
});

test("a list grows by filling the blank after its last, and shrinks by emptying one", () => {
  const { at, edited } = editing({ type: "all", of: [EXAMPLE] });
  at("of", 1).set(NOT.start);
  expect(edited.params).toEqual({ when: { type: "all", of: [EXAMPLE, NOT.start] } });
  at("of", 0).set(undefined);
  expect(edited.params).toEqual({ when: { type: "all", of: [] } });
});

test("a way that an undo has cut short leads as far as it can", () => {
  const { trail } = editing({ type: "all", of: [EXAMPLE] });
  expect(trail("of", 0, "what").map(({ label }) => label)).toEqual(["When", "Condition 1", "What"]);
  expect(trail("of", 2, "what").map(({ label }) => label)).toEqual(["When"]);
});

test("another term keeps the blanks that both have, or else wraps the one that was there", () => {
  const mine = { type: "exists", what: "mover" };
  const switched = (from: unknown, to: typeof NOT) => {
    const { vocabulary, at } = editing(from);
    return switchedTo(vocabulary, at(), to);
  };
  expect(switched(mine, NOT)).toEqual({ type: "not", of: mine });
  expect(switched(mine, ALL)).toEqual({ type: "all", of: [mine] });
  expect(switched({ type: "all", of: [mine, mine] }, ANY)).toHaveProperty("of", [mine, mine]);
  expect(switched({ type: "not", of: mine }, EXISTS)).toEqual(EXISTS.start);
  expect(switched(undefined, NOT)).toEqual(NOT.start);
});

test("every part that is written is found, though an empty blank could go on for ever", () => {
  const { vocabulary, parts } = editing({ type: "exists", what: { type: "pieces", side: "you" } });
  const labels = everyPart(vocabulary, parts).map(({ label }) => label);
  expect(labels).toEqual(["When", "What", "Side", "Types", "On"]);
});
