import { beforeEach, expect, test, vi } from "vitest";
import { choose } from "../ui/ask";
import { Library, LONGEST_NAME } from "./library";
import { saveToLibrary } from "./saving";

vi.mock("../ui/ask");

type Thing = { name: string; size: number };

let library: Library<Thing>;
const held = () =>
  library
    .read()
    .entries.map(({ value }) => `${value.name}=${value.size}`)
    .sort();

/** Presses this button at the next question, or else cancels it. */
function press(label?: string) {
  vi.mocked(choose).mockImplementationOnce(
    async ({ answers }) => answers.find((answer) => answer.label === label)?.value ?? null,
  );
}

const A = { id: "a", value: { name: "A", size: 1 } };

beforeEach(() => {
  vi.resetAllMocks();
  let text: string | null = null;
  library = new Library(
    { key: "key", noun: "thing", accepts: (value): value is Thing => value !== undefined },
    {
      get: () => text,
      set(_, next) {
        text = next;
        return true;
      },
    },
  );
  library.save(A.value, A.id);
  library.save({ name: "B", size: 2 }, "b");
});

test("Save updates the entry that was loaded, without a question", async () => {
  await saveToLibrary(library, { name: "A", size: 9 }, A);
  expect(held()).toEqual(["A=9", "B=2"]);
  expect(choose).not.toHaveBeenCalled();
});

test.each([
  [undefined, ["A=1", "B=2"]],
  ["Keep both", ["A=1", "B 2=9", "B=2"]],
  ["Replace it", ["A=1", "B=9"]],
])("another entry's name is a question, answered with %s", async (answer, after) => {
  press(answer);
  await saveToLibrary(library, { name: "B", size: 9 }, A);
  expect(held()).toEqual(after);
});

test("what was never loaded, such as a file, replaces nothing unasked", async () => {
  press();
  expect(await saveToLibrary(library, { name: "A", size: 9 })).toBeNull();
  expect(held()).toEqual(["A=1", "B=2"]);
});

test("the very same value is not kept twice", async () => {
  await saveToLibrary(library, A.value);
  expect(held()).toEqual(["A=1", "B=2"]);
  expect(choose).not.toHaveBeenCalled();
});

test.each([
  ["Keep both", ["A=1", "B=2", "C=9"]],
  ["Rename and update it", ["B=2", "C=9"]],
])("a new name for the loaded entry is a question, answered with %s", async (answer, after) => {
  press(answer);
  await saveToLibrary(library, { name: "C", size: 9 }, A);
  expect(held()).toEqual(after);
});

test("the loaded entry is followed through a Rename, even if another takes its name", async () => {
  library.rename("a", "C");
  library.rename("b", "A");
  await saveToLibrary(library, { name: "A", size: 9 }, A);
  expect(held()).toEqual(["A=2", "C=9"]);
});

test("of two entries with one name, the loaded one is updated", async () => {
  library.rename("b", "A");
  await saveToLibrary(library, { name: "A", size: 9 }, A);
  expect(held()).toEqual(["A=2", "A=9"]);
});

test("what another tab saved since the load is not replaced unasked", async () => {
  library.save({ name: "A", size: 5 }, "a");
  press("Keep both");
  await saveToLibrary(library, { name: "A", size: 9 }, A);
  expect(held()).toEqual(["A 2=9", "A=5", "B=2"]);
});

test("an entry that was deleted since the load is saved anew", async () => {
  library.remove("a");
  await saveToLibrary(library, { name: "A", size: 9 }, A);
  expect(held()).toEqual(["A=9", "B=2"]);
});

test("copies of a long name are told apart, and are not too long", () => {
  const long = "🐴".repeat(78);
  const first = library.freeName(long, " (copy)");
  library.save({ name: first, size: 0 });
  const second = library.freeName(long, " (copy)");
  expect([first, second]).toEqual([`${"🐴".repeat(73)} (copy)`, `${"🐴".repeat(71)} (copy) 2`]);
  expect([...second]).toHaveLength(LONGEST_NAME);
});
