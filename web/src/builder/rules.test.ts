import { expect, test } from "vitest";
import { type HouseRule, isHouseRule, ruleIdFrom, salvageRule, withRule } from "./rules";

function rule(id: string, kind = "forbid"): HouseRule {
  return { version: 1, id, name: id, description: "", scope: "both", blocks: [{ kind }] };
}

test.each([
  ["Kings can’t capture!", "kings-can-t-capture"],
  ["Défense", "defense"],
  ["将棋", "rule"],
])("the id of %s is %s", (name, id) => {
  expect(ruleIdFrom(name)).toBe(id);
});

test("a rule that gives only its name and its blocks opens with the defaults", () => {
  const opened = salvageRule({ name: "No way", blocks: [{ kind: "forbid" }] });
  expect(isHouseRule(opened)).toBe(true);
  expect(opened).toMatchObject({ id: "no-way", scope: "both" });
});

test("a rule takes the place of the one that was opened, and of no other", () => {
  const [a, b] = [rule("a"), rule("b")];
  expect(withRule([a, b], rule("c"), "a")).toEqual([rule("c"), b]);
  expect(withRule([a, b], rule("a", "must")).map(({ id }) => id)).toEqual(["a", "b", "a-2"]);
  expect(withRule([a, b], rule("b", "must"), "a").map(({ id }) => id)).toEqual(["b-2", "b"]);
});

test("a rule that the game has is not added again", () => {
  expect(withRule([rule("a")], rule("a"))).toEqual([rule("a")]);
});
