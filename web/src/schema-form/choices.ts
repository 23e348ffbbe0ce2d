import type { PieceType } from "../api/types";
import type { Choice } from "../ui/Field";
import { humanize } from "../ui/words";
import { fixedValues, type Resolved } from "./schema";

/** Every value that a schema allows, if they can be listed. */
export function choicesOf(schema: Resolved, pieceTypes: PieceType[]): Choice<unknown>[] | null {
  if (schema.variants) {
    const lists = schema.variants.map((variant) => choicesOf(variant, pieceTypes));
    return lists.includes(null) ? null : lists.flatMap((list) => list ?? []);
  }
  const fixed = fixedValues(schema);
  const labelOf = (value: string) => schema["x-labels"]?.[value] ?? humanize(value);
  if (fixed) return fixed.map((value) => ({ value, label: labelOf(String(value)) }));
  if (schema.format !== "piece-type") return null;
  return [
    ...pieceTypes
      .filter(({ id }) => !schema["x-except"]?.includes(id))
      .map(({ id, name }) => ({ value: id, label: name })),
    ...Object.entries(schema["x-also"] ?? {}).map(([value, label]) => ({ value, label })),
  ];
}
