import { useSyncExternalStore } from "react";
import { toast } from "sonner";
import { ask } from "../ui/ask";
import { downloadJson } from "../ui/download";
import { CAPACITY, type Entry, type Library, type Named, type Shelf } from "./library";

export function useShelf<Value extends Named>(library: Library<Value>): Shelf<Value> {
  return useSyncExternalStore(library.subscribe, library.read);
}

const REFUSALS = {
  "all-starred": `The library holds ${CAPACITY} and all of them are starred. Unstar or delete one.`,
  "storage-full": "This browser's storage is full or switched off.",
};

function offerDownload(value: Named) {
  return { label: "Download it", run: () => downloadJson(value.name, value) };
}

/** Saves, asking before anything is evicted. Resolves to null if nothing was saved. */
export async function saveToLibrary<Value extends Named>(
  library: Library<Value>,
  value: Value,
  id?: string,
): Promise<Entry<Value> | null> {
  let outcome = library.save(value, id);
  while (outcome.status === "must-evict") {
    const { oldest } = outcome;
    const agreed = await ask({
      title: "The library is full",
      text:
        `It holds ${CAPACITY}. Saving removes the oldest ${library.noun} without a star, ` +
        `“${oldest.value.name}”.`,
      aside: offerDownload(oldest.value),
      confirm: "Remove it and save",
    });
    if (!agreed) return null;
    outcome = library.save(value, id, oldest.id);
  }
  if (outcome.status === "saved") {
    toast.success(`Saved “${value.name}”.`);
    return outcome.entry;
  }
  await ask({
    title: `“${value.name}” was not saved`,
    text: `${REFUSALS[outcome.status]} Nothing was removed.`,
    aside: offerDownload(value),
    cancel: "Back",
  });
  return null;
}

/**
 * Replaces the entry of the same name, or else adds one. It asks before it replaces any but the
 * one that was being edited, which is called `editedName`.
 */
export async function saveByName<Value extends Named>(
  library: Library<Value>,
  value: Value,
  editedName: string | null,
): Promise<Entry<Value> | null> {
  const same = library.read().entries.find((entry) => entry.value.name === value.name);
  const isAnother = same && editedName !== value.name;
  if (isAnother && !(await ask({ title: `Replace “${value.name}”?`, confirm: "Replace" }))) {
    return null;
  }
  return saveToLibrary(library, value, same?.id);
}
