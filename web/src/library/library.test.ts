import { expect, test } from "vitest";
import { isRecord } from "../storage/json";
import frozen from "./fixtures/library-v1.json?raw";
import { CAPACITY, Library, type Named } from "./library";

function open(text: string | null = null) {
  const disk = { text, full: false };
  const accepts = (value: unknown): value is Named =>
    isRecord(value) && typeof value.name === "string";
  const library = new Library(
    { key: "key", noun: "thing", accepts },
    {
      get: () => disk.text,
      set(_, next) {
        if (!disk.full) disk.text = next;
        return !disk.full;
      },
    },
  );
  const names = () => library.read().entries.map((entry) => entry.value.name);
  return { library, disk, names };
}

function openFull() {
  const opened = open();
  for (let n = 1; n <= CAPACITY; n++) opened.library.save({ name: `n${n}` }, `id${n}`);
  return opened;
}

test("a library of version 1 opens whole, starred first", () => {
  const [plain, starred] = JSON.parse(frozen).entries;
  expect(open(frozen).library.read()).toEqual({ entries: [starred, plain], damaged: [] });
});

test("saving under a known id replaces the entry and keeps its star", () => {
  const { library, names } = openFull();
  library.star("id3", true);
  expect(library.save({ name: "new" }, "id3")).toMatchObject({ entry: { starred: true } });
  expect(names()).toHaveLength(CAPACITY);
  expect(names()[0]).toBe("new");
});

test("the 21st save evicts the oldest unstarred entry, and only once agreed", () => {
  const { library, names } = openFull();
  library.star("id1", true);
  expect(library.save({ name: "extra" })).toMatchObject({ oldest: { id: "id2" } });
  expect(names()).toContain("n2");
  expect(library.save({ name: "extra" }, undefined, "id2").status).toBe("saved");
  expect(names()).toEqual(expect.arrayContaining(["n1", "extra"]));
  expect(names()).not.toContain("n2");
});

test("with all starred the save is refused", () => {
  const { library } = openFull();
  for (const { id } of library.read().entries) library.star(id, true);
  expect(library.save({ name: "extra" }).status).toBe("all-starred");
});

test("full storage evicts nothing", () => {
  const { library, disk, names } = openFull();
  disk.full = true;
  expect(library.save({ name: "extra" }, undefined, "id1").status).toBe("storage-full");
  expect(names()).toContain("n1");
});

test("a damaged entry survives later changes and costs no other", () => {
  const stored = JSON.parse(frozen);
  stored.entries[0].value = 7;
  const { library, names } = open(JSON.stringify(stored));
  library.save({ name: "later" });
  expect(names()).toEqual(["Zoë’s ♞", "later"]);
  expect(library.read().damaged).toEqual([stored.entries[0]]);
});

test.each(['{"version":1,"entr', '{"version":2,"entries":[]}'])("unreadable %s is kept", (text) => {
  const { library, names } = open(text);
  library.save({ name: "later" });
  expect(names()).toEqual(["later"]);
  expect(library.read().damaged).toEqual([text]);
});
