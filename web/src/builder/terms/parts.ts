import type { JsonObject, TermEntry } from "../../api/types";
import { propertiesOf, resolve, type Schema } from "../../schema-form/schema";
import { isRecord } from "../../storage/json";
import { capitalize } from "../../ui/words";

export type Sort = TermEntry["sort"];

/** A place within one block, such as `["params", "moves", "by"]`. */
export type Path = (string | number)[];

/** One parameter of a block or of a term. With a `sort` it is a blank, which a term fills. */
export interface Part {
  path: Path;
  label: string;
  schema: Schema;
  /** The schema that its references lead into. */
  root: Schema;
  sort: Sort | undefined;
  /** Whether it holds a list of terms. */
  isList: boolean;
  isRequired: boolean;
  /** Whether it shows while it is empty. Any other is a detail, to be added. */
  isLeading: boolean;
  value: unknown;
  /** Undefined takes it away. */
  set: (value: unknown, topic?: string) => void;
}

export type Blank = Part & { sort: Sort };

/** What it takes to look inside a blank. */
export interface Vocabulary {
  terms: Pick<TermEntry, "id" | "sort" | "params" | "start">[];
  /** The server's long form of what a blank holds. */
  longForm: (path: Path) => JsonObject | undefined;
}

/** How many parameters, from the first, show without being added. */
const LEADING = 2;

export function isBlank(part: Part): part is Blank {
  return part.sort !== undefined;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((step, at) => step === path[at]);
}

/** Pieces stand for the squares that they are on. */
export function fits(sort: Sort, wanted: Sort): boolean {
  return sort === wanted || (sort === "pieces" && wanted === "squares");
}

export function partsOf(root: Schema, record: JsonObject, path: Path, set: Part["set"]): Part[] {
  const properties = propertiesOf(root, root).filter(({ isTag }) => !isTag);
  return properties.map(({ key, label, schema, required }, index) => {
    const resolved = resolve(schema, root);
    const items = resolved.items && resolve(resolved.items, root);
    return {
      ...{ path: [...path, key], label, schema, root },
      sort: (items ?? resolved)["x-sort"],
      isList: items?.["x-sort"] !== undefined,
      isRequired: required,
      isLeading: required || index < LEADING,
      value: record[key] ?? undefined,
      set: (value, topic) => set(withMember(record, key, value), topic),
    };
  });
}

export function withMember(record: JsonObject, key: string, value: unknown): JsonObject {
  const { [key]: _, ...others } = record;
  return value === undefined ? others : { ...record, [key]: value };
}

/** What a part stands for: its value, or else its default. */
export function meant({ value, schema, root }: Part): unknown {
  return value ?? resolve(schema, root).default ?? undefined;
}

/** What an empty part says. A term without one of its details is the wider for it. */
export function unsetLabel({ path, isRequired }: Part): string {
  const isOfBlock = path.length <= (path[0] === "params" ? 2 : 1);
  return isRequired ? "Choose" : isOfBlock ? "Not set" : "Any";
}

export function itemsIn(list: Part): unknown[] {
  return [list.value ?? []].flat();
}

/** One blank of a list. The one after the last is empty, and filling it makes the list longer. */
export function itemOf(list: Blank, index: number): Blank {
  const items = itemsIn(list);
  return {
    ...list,
    path: [...list.path, index],
    label: `${capitalize(list.sort)} ${index + 1}`,
    schema: resolve(list.schema, list.root).items ?? {},
    isList: false,
    isRequired: true,
    value: items[index],
    set: (value, topic) =>
      list.set(items.toSpliced(index, 1, ...(value === undefined ? [] : [value])), topic),
  };
}

export function isSpelledOut(value: unknown): value is JsonObject {
  return isRecord(value) && typeof value.type === "string";
}

/**
 * The term that a blank is edited as. An empty blank, or one that only names a piece, shows the
 * term that is called after its sort, so that one tap there fills it.
 */
export function termIn({ terms, longForm }: Vocabulary, blank: Blank) {
  const value = meant(blank);
  const long = isSpelledOut(value) ? value : value !== undefined && longForm(blank.path);
  const isOnOffer = value === undefined || (long && long.type === "named");
  const term = isOnOffer ? { type: blank.sort } : long || undefined;
  const entry = terms.find(({ id }) => id === term?.type);
  return term && entry && { term, entry, isOnOffer };
}

export function partsIn(vocabulary: Vocabulary, blank: Blank): Part[] {
  const found = termIn(vocabulary, blank);
  const parts = found ? partsOf(found.entry.params, found.term, blank.path, blank.set) : [];
  // Nothing is missing from a term that is only on offer.
  return found?.isOnOffer ? parts.map((part) => ({ ...part, isRequired: false })) : parts;
}

/** The blanks that a path leads through, from the outermost, as far as they exist. */
export function trailTo(vocabulary: Vocabulary, parts: Part[], path: Path): Blank[] {
  const part = parts.filter(isBlank).find((each) => startsWith(path, each.path));
  if (!part) return [];
  const index = path[part.path.length];
  if (part.isList && !(typeof index === "number" && index <= itemsIn(part).length)) return [];
  const blank = part.isList ? itemOf(part, Number(index)) : part;
  return [blank, ...trailTo(vocabulary, partsIn(vocabulary, blank), path)];
}

/** These parts, and those of every term that is written inside them. */
export function everyPart(vocabulary: Vocabulary, parts: Part[]): Part[] {
  return parts.flatMap((part) => {
    if (!isBlank(part)) return part;
    const blanks = part.isList ? itemsIn(part).map((_, at) => itemOf(part, at)) : [part];
    const filled = blanks.filter(({ value }) => isSpelledOut(value));
    return [part, ...filled.flatMap((each) => everyPart(vocabulary, partsIn(vocabulary, each)))];
  });
}

/**
 * A term of another type for a blank, with as much as fits of what was there: the blanks that it
 * has in common with that, or else the whole, so that "Not" wraps the condition that it replaces.
 */
export function switchedTo(vocabulary: Vocabulary, blank: Blank, entry: Vocabulary["terms"][0]) {
  const { start } = entry;
  if (blank.value === undefined) return start;
  const sort = vocabulary.terms.find(({ id }) => id === typeIn(vocabulary, blank))?.sort;
  const old = partsIn(vocabulary, blank).filter(({ value }) => value !== undefined);
  const blanks = partsOf(entry.params, start, blank.path, blank.set).filter(isBlank);
  const keyOf = ({ path }: Part) => String(path.at(-1));
  const common = blanks.flatMap((part) => {
    const same = old.find((each) => keyOf(each) === keyOf(part) && each.sort === part.sort);
    return same?.isList === part.isList ? [[keyOf(part), same.value]] : [];
  });
  if (common.length > 0) return { ...start, ...Object.fromEntries(common) };
  const holder = blanks.find((part) => part.isRequired && fits(sort ?? blank.sort, part.sort));
  if (!holder) return start;
  return { ...start, [keyOf(holder)]: holder.isList ? [blank.value] : blank.value };
}

function typeIn({ longForm }: Vocabulary, { value, path }: Blank): unknown {
  return (isSpelledOut(value) ? value : longForm(path))?.type;
}
