import { expect, test } from "vitest";
import type { TextStore } from "../storage/local";
import { findingsOn, keepFindings } from "./findings";

function storeOf(text: string | null = null): TextStore {
  let held = text;
  return {
    get: () => held,
    set(_, next) {
      held = next;
      return true;
    },
  };
}

test("the last three setups keep their findings, however often one is run", () => {
  const store = storeOf();
  for (const name of ["a", "b", "c", "d", "d", "d"]) {
    keepFindings({ setup: { name }, seed: 7 }, store);
  }
  const seeds = ["a", "b", "c", "d"].map((name) => findingsOn({ name }, store).seed);
  expect(seeds).toEqual([0, 7, 7, 7]);
});

test("what cannot be read counts as nothing found", () => {
  for (const text of ["{", "7", "[null, {}]"]) {
    expect(findingsOn({}, storeOf(text))).toEqual({ setup: {}, seed: 0 });
  }
});
