import { isRecord } from "../storage/json";
import { problemWith } from "./problems";
import { initialValue, propertiesOf, type Schema } from "./schema";

/**
 * A value for another variant of a union, with as much of the old one as fits: a field of the same
 * name, or else the whole, so that choosing "Not" or "All of" wraps the condition that was there.
 */
export function switchedTo(variant: Schema, old: unknown, root: Schema): unknown {
  const fresh = initialValue(variant, root);
  if (!isRecord(fresh) || !isRecord(old)) return fresh;
  const kept = propertiesOf(variant, root).flatMap(({ key, schema, isTag }) => {
    const holdsVariants = [fresh[key]].flat().some(isRecord);
    const candidates = holdsVariants ? [old[key], old, [old]] : [old[key]];
    const fitting = candidates.find((each) => !problemWith(schema, each, root));
    return isTag || fitting === undefined ? [] : [[key, fitting]];
  });
  return { ...fresh, ...Object.fromEntries(kept) };
}
