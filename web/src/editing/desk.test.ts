import { expect, test } from "vitest";
import { Library } from "../library/library";
import { advance, undoable } from "../ui/steps";
import { Desk, type Sitting } from "./desk";

type Thing = { name: string; size: number };

const A = { name: "A", size: 1 };
const B = { name: "B", size: 2 };

function tab() {
  const texts = new Map<string, string>();
  const store = {
    isFull: false,
    get: (key: string) => texts.get(key) ?? null,
    set: (key: string, text: string) => !store.isFull && Boolean(texts.set(key, text)),
  };
  const accepts = (value: unknown): value is Thing => value !== undefined;
  const library = new Library({ key: "library", noun: "thing", accepts }, store);
  library.save(A, "a");
  const toDraft = (value: Thing | null) => value ?? { name: "New", size: 0 };
  const load = () => new Desk("thing", { library, toDraft, toValue: (draft) => draft }, store);
  return { store, load };
}

function resized(sitting: Sitting<Thing, Thing>, size: number) {
  const { draft, origin } = sitting.steps.value;
  return { ...sitting, steps: advance(sitting.steps, { draft: { ...draft, size }, origin }) };
}

function undone(sitting: Sitting<Thing, Thing>) {
  let { steps } = sitting;
  undoable(steps, (changed) => {
    steps = changed(steps);
  }).undo?.();
  return { ...sitting, steps };
}

const sizeIn = (sitting: Sitting<Thing, Thing>) => sitting.steps.value.draft.size;

test("a draft, its undo and its entry outlive a reload", () => {
  const { load } = tab();
  const before = load();
  before.put(resized(before.take("1", A), 9));

  const after = load();
  const sitting = after.take("1", A);
  expect([sizeIn(sitting), sizeIn(undone(sitting))]).toEqual([9, 1]);
  expect(after.originOf(sitting)?.entryId).toBe("a");
});

test("a draft that was left is taken up when the same thing is opened again", () => {
  const desk = tab().load();
  desk.put(resized(desk.take("1", A), 9));
  expect(sizeIn(desk.take("2", A))).toBe(9);
});

test("work on something else neither takes up nor replaces a draft that was left", () => {
  const desk = tab().load();
  desk.put(resized(desk.take("1", A), 9));
  expect(sizeIn(desk.take("2", B))).toBe(2);
  desk.put(resized(desk.take("2", B), 7));
  desk.drop("2");
  expect(desk.unsavedBeside("3").map(sizeIn)).toEqual([9]);
});

test("undoing a load also takes back which entry Save would update", () => {
  const desk = tab().load();
  const loaded = desk.withLoaded(resized(desk.take("1", B), 7), A);
  expect(desk.originOf(loaded)?.entryId).toBe("a");
  expect(sizeIn(undone(loaded))).toBe(7);
  expect(desk.originOf(undone(loaded))?.entryId).toBeUndefined();
});

test("undoing past a save leaves a change to the saved entry", () => {
  const desk = tab().load();
  const saved = desk.withSaved(resized(desk.take("1", null), 7), { name: "New", size: 7 }, "n");
  expect([desk.isChanged(saved), desk.isChanged(undone(saved))]).toEqual([false, true]);
  expect(desk.originOf(undone(saved))?.entryId).toBe("n");
});

test("with storage full, a draft still outlives Back", () => {
  const { store, load } = tab();
  const desk = load();
  store.isFull = true;
  desk.put(resized(desk.take("1", A), 9));
  expect(sizeIn(desk.take("2", A))).toBe(9);
});

test.each(["[{", "7", '[{"id":"1","origins":[],"steps":{}}]'])(
  "stored %s is passed over",
  (text) => {
    const { store, load } = tab();
    store.set("houserules:drafts:v1:thing", text);
    expect(sizeIn(load().take("1", A))).toBe(1);
  },
);
