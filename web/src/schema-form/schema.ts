import type { TermEntry } from "../api/types";
import { isRecord } from "../storage/json";
import { humanize } from "../ui/words";

/** The part of JSON Schema that forms are made from. */
export interface Schema {
  $defs?: Record<string, Schema>;
  $ref?: string;
  type?: string | string[];
  format?: string;
  title?: string;
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: unknown;
  examples?: unknown[];
  /** What the values of `enum` or `examples` are called, where they do not read well by themselves. */
  "x-labels"?: Record<string, string>;
  /** For a preset's option: by its value, the preset's name and description. */
  "x-wordings"?: Record<string, [name: string, description: string]>;
  /** For the format `piece-type`: the types to leave out. */
  "x-except"?: string[];
  /** For the formats `piece-type` and `square`: further values, with their labels. */
  "x-also"?: Record<string, string>;
  /** For the format `square`: whether the name of a zone will do too. */
  "x-zones"?: boolean;
  /** For the format `flags`: the label of each bit. */
  "x-flags"?: Record<string, string>;
  /** Marks a block's parameter that is allowed only inside a trigger. */
  "x-in-trigger"?: boolean;
  /** What it means to leave a choice unmade, if "Not set" does not say it. */
  "x-unset"?: string;
  /** Marks a blank, and gives the sort of term that fills it. */
  "x-sort"?: TermEntry["sort"];
}

/** A schema with its reference followed and "or null" folded away. */
export interface Resolved extends Schema {
  type?: string;
  nullable: boolean;
  /** The alternatives, where there are several. */
  variants?: Resolved[];
}

export function resolve(schema: Schema, root: Schema): Resolved {
  const { $ref, anyOf, oneOf, type, ...own } = schema;
  if ($ref) {
    const target = root.$defs?.[$ref.slice($ref.lastIndexOf("/") + 1)] ?? {};
    return { ...resolve(target, root), ...own };
  }
  const alternatives = anyOf ?? oneOf;
  if (!alternatives) {
    const types = [type ?? []].flat();
    const named = types.find((each) => each !== "null");
    return { ...own, type: named, nullable: types.includes("null") };
  }
  const real = alternatives.filter((each) => each.type !== "null");
  const variants = real.map((each) => resolve(each, root));
  const nullable = real.length < alternatives.length;
  if (variants.length === 1) return { ...variants[0], ...own, nullable };
  return { ...own, variants: variants.flatMap((each) => each.variants ?? each), nullable };
}

export function fixedValues(schema: Schema): unknown[] | undefined {
  return schema.enum ?? ("const" in schema ? [schema.const] : undefined);
}

export function propertiesOf(schema: Schema, root: Schema) {
  return Object.entries(schema.properties ?? {}).map(([key, property]) => ({
    key,
    label: property.title ?? humanize(key),
    schema: property,
    required: schema.required?.includes(key) === true,
    /** A property with one possible value tells the variants of a union apart. */
    isTag: fixedValues(resolve(property, root))?.length === 1,
  }));
}

/** The keys of a value that its schema refuses, as a file may have them. */
export function strayKeys(schema: Schema, value: object): string[] {
  if (schema.additionalProperties !== false) return [];
  return Object.keys(value).filter((key) => !Object.hasOwn(schema.properties ?? {}, key));
}

/** The value that a new form starts with. Undefined where the player has to choose. */
export function initialValue(unresolved: Schema, root: Schema = unresolved): unknown {
  const schema = resolve(unresolved, root);
  if (schema.default !== undefined) return schema.default;
  if (schema.variants?.[0]) return initialValue(schema.variants[0], root);
  const fixed = fixedValues(schema);
  if (fixed) return fixed[0];
  if (schema.examples) return schema.examples[0];
  switch (schema.type) {
    case "boolean":
      return false;
    case "integer":
    case "number":
      return Math.min(schema.maximum ?? Infinity, Math.max(schema.minimum ?? -Infinity, 1));
    case "array": {
      const isOfForms = resolve(schema.items ?? {}, root).variants !== undefined;
      const length = isOfForms ? (schema.minItems ?? 0) : 0;
      return Array.from({ length }, () => initialValue(schema.items ?? {}, root));
    }
    case "object": {
      const needed = propertiesOf(schema, root).filter((each) => each.required || each.isTag);
      return Object.fromEntries(needed.map((each) => [each.key, initialValue(each.schema, root)]));
    }
    default:
      return undefined;
  }
}

/** The variant of a union that a value is meant as, even if it is not valid yet. */
export function variantFor(variants: Resolved[], value: unknown, root: Schema) {
  const exact = variants.find((variant) => fixedValues(variant)?.includes(value));
  const alike = variants.find((variant) => {
    if (fixedValues(variant)) return false;
    if (Array.isArray(value)) return variant.type === "array";
    if (!isRecord(value))
      return (variant.type === "integer" ? "number" : variant.type) === typeof value;
    const properties = propertiesOf(variant, root);
    const allowed = ({ key, schema, required }: (typeof properties)[number]) =>
      key in value ? (fixedValues(resolve(schema, root))?.includes(value[key]) ?? true) : !required;
    return variant.type === "object" && properties.every(allowed);
  });
  return exact ?? alike;
}
