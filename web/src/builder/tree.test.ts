import { describe, expect, test } from "vitest";
import type { Grammar } from "./language";
import type { StoredBlock } from "./library";
import { sortRemarks } from "./reading";
import { naturalSpot, nextSpot, refusal, spotsFor } from "./spots";
import { type Block, fromStored, locate, put, remove, type Spot, toStored, walk } from "./tree";

const language: Grammar = {
  blocks: [
    { id: "when", category: "trigger", slots: ["children"], topLevel: true },
    { id: "if", category: "control", slots: ["children", "elseChildren"], topLevel: true },
    { id: "act", category: "instant", slots: [], topLevel: false },
    { id: "trait", category: "standing", slots: [], topLevel: true },
  ],
  maxBlocks: 8,
  maxDepth: 3,
};

/** A block whose key, such as `act2`, begins with its kind. */
function block(key: string, children: Block[] = [], elseChildren: Block[] = []): Block {
  return { key, kind: key.replace(/\d/, ""), params: {}, target: "self", children, elseChildren };
}

function draw(blocks: Block[]): string {
  const drawOne = ({ key, children, elseChildren }: Block) => {
    const inside = draw(children) + (elseChildren.length > 0 ? ` | ${draw(elseChildren)}` : "");
    return inside ? `${key}(${inside})` : key;
  };
  return blocks.map(drawOne).join(" ");
}

const at = (parent: string | null, index: number): Spot => ({ parent, slot: "children", index });
const act = block("act1");
const branch = block("if1", [block("act2")]);
const trigger = block("when1", [act, branch]);
const trait = block("trait1");
const tree = [trigger, trait];

describe("putting a block", () => {
  test.each([
    [block("act3"), at("if1", 0), "when1(act1 if1(act3 act2)) trait1"],
    [act, at("when1", 2), "when1(if1(act2) act1) trait1"],
    [act, at(null, 0), "act1 when1(if1(act2)) trait1"],
    [trait, at("when1", 1), "when1(act1 trait1 if1(act2))"],
    [branch, at(null, 2), "when1(act1) trait1 if1(act2)"],
    [act, { ...at("if1", 0), slot: "elseChildren" as const }, "when1(if1(act2 | act1)) trait1"],
  ])("%# leaves the rest in order", (moved, spot, drawn) => {
    expect(draw(put(tree, moved, spot))).toBe(drawn);
  });

  test("beside itself or inside itself changes nothing", () => {
    expect(put(tree, act, at("when1", 0))).toBe(tree);
    expect(put(tree, act, at("when1", 1))).toBe(tree);
    expect(put(tree, trigger, at("if1", 0))).toBe(tree);
  });

  test("on any place that is offered loses no block, and no two places are alike", () => {
    const keys = (blocks: Block[]) => walk(blocks).map((each) => each.block.key);
    for (const { block: moved } of walk(tree)) {
      const trees = spotsFor(language, tree, moved).map((spot) => put(tree, moved, spot));
      for (const changed of trees) expect(keys(changed).sort()).toEqual(keys(tree).sort());
      expect(new Set(trees.map(draw)).size).toBe(trees.length);
    }
  });
});

test("a block is removed with all that it holds", () => {
  expect(draw(remove(tree, "if1"))).toBe("when1(act1) trait1");
});

test("the depth of a drop counts the blocks inside the one that is dropped", () => {
  const why = (moved: Block) => refusal(language, tree, moved, at("if1", 0));
  expect(why(block("if2"))).toBeNull();
  expect(why(block("if2", [block("act3")]))).toBe(
    "Blocks nest at most 3 deep, and that would be 4.",
  );
});

test("a full tree takes no more blocks, but its own may move", () => {
  const full = [...tree, block("trait2"), block("trait3"), block("trait4")];
  expect(refusal(language, full, block("act3"), at(null, 0))).toMatch("at most 8 blocks");
  expect(refusal(language, full, act, at(null, 0))).toBeNull();
});

test("moving a block down walks it through the others, past what is too deep", () => {
  const moved = block("if2", [block("act3")]);
  const seen: string[] = [];
  let now = [moved, block("when1", [branch])];
  for (let spot = nextSpot(language, now, moved, "down"); spot; ) {
    now = put(now, moved, spot);
    seen.push(draw(now));
    spot = nextSpot(language, now, moved, "down");
  }
  expect(seen).toEqual([
    "when1(if2(act3) if1(act2))",
    "when1(if1(act2) if2(act3))",
    "when1(if1(act2)) if2(act3)",
  ]);
  expect(nextSpot(language, now, moved, "up")).toEqual(at("when1", 1));
});

test.each([
  ["when2", "act2", at(null, 2)],
  ["act3", "if1", at("if1", 1)],
  ["trait2", "act1", at("when1", 1)],
  ["act3", "trait1", at("when1", 2)],
  ["act3", null, at("when1", 2)],
  ["trait2", null, at(null, 2)],
])("a click adds %s, with %s selected, at %j", (key, selected, spot) => {
  expect(naturalSpot(language, tree, block(key), selected)).toEqual(spot);
});

test("a tree is written back as it was read, unknown blocks too", () => {
  const stored: StoredBlock = {
    kind: "if",
    params: { condition: { type: "not", of: { type: "odd" } } },
    target: { relation: "ally" },
    elseChildren: [{ kind: "from-a-plugin", target: "attacker", children: [{ kind: "act" }] }],
  };
  expect(JSON.stringify(toStored(fromStored(stored)))).toBe(JSON.stringify(stored));
});

test("a problem belongs to the innermost block on its path", () => {
  const path = ["primitives", ...(locate(tree, "act2")?.path ?? [])];
  const inField = { code: "", message: "field", path: [...path, "params", "amount"] };
  const inNone = { code: "", message: "name", path: ["name"] };
  const { remarks, general } = sortRemarks(tree, {
    errors: [inField, inNone],
    warnings: [],
    phrases: [],
    blanks: [],
  });
  const faulty = [...remarks].filter(([, { problems }]) => problems.length > 0);
  expect(path).toEqual(["primitives", 0, "children", 1, "children", 0]);
  expect(faulty.map(([key]) => key)).toEqual(["act2"]);
  expect(general).toEqual([inNone]);
});
