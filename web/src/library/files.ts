import { post } from "../api/http";
import type { Imported, JsonObject } from "../api/types";
import { ask } from "../ui/ask";
import { sentence } from "../ui/words";
import type { Library, Named } from "./library";

/** The value that a file holds for this library. Throws, in words, if it holds none. */
export function valueIn<Value extends Named>(library: Library<Value>, imported: Imported): Value {
  const value = library.files?.pick(imported);
  if (library.accepts(value)) return value;
  throw new Error(`This file does not hold a ${library.noun}. ${sentence(imported.description)}`);
}

/** What the library's editor can show of a file that is of its kind, but has a fault. */
export function salvageFrom<Value extends Named>(
  { files }: Pick<Library<Value>, "files">,
  { faulty }: Imported & { faulty?: { kind: string; content: JsonObject } },
): Value | undefined {
  return files && faulty?.kind === files.kind ? files.salvage(faulty.content) : undefined;
}

export function wantsToMend(noun: string, { description }: Imported): Promise<boolean> {
  const title = `This ${noun} needs mending`;
  return ask({ title, text: sentence(description), confirm: "Open it to mend" });
}

export function identify(file: Blob): Promise<Imported> {
  return post("import", file);
}
