import { Plus, X } from "lucide-react";
import { type ComponentType, useState } from "react";
import { useCatalogue } from "../api/catalogue";
import { isRecord } from "../storage/json";
import { Button, IconButton } from "../ui/Button";
import { Select } from "../ui/Field";
import { Switch } from "../ui/Toggles";
import { humanize } from "../ui/words";
import { choicesOf } from "./choices";
import { ChipsField, FlagsField, TypedField } from "./inputs";
import { problemWith } from "./problems";
import { SquaresField } from "./SquaresField";
import {
  fixedValues,
  initialValue,
  propertiesOf,
  type Resolved,
  resolve,
  type Schema,
  strayKeys,
  variantFor,
} from "./schema";
import "./schema-form.css";

export interface SchemaFormProps {
  schema: Schema;
  value: unknown;
  /**
   * Called with every edit, valid or not: ask `problemWith` before using the value. Keystrokes in
   * one field share a `topic`, so that they can be undone together.
   */
  onChange: (value: unknown, topic?: string) => void;
  /** Needed unless the schema is an object, whose properties label themselves. */
  label?: string;
  /** Controls of the caller's own, by the schema's `format`. */
  formats?: Record<string, ComponentType<ControlProps>>;
}

export interface ControlProps extends Pick<SchemaFormProps, "value" | "onChange" | "formats"> {
  schema: Resolved;
  root: Schema;
  label: string;
  optional: boolean;
  error: string | undefined;
}

/** A form for any value that a JSON Schema describes. */
export function SchemaForm({ label = "", ...props }: SchemaFormProps) {
  return <Control {...props} root={props.schema} label={label} optional={false} />;
}

function Control(given: Omit<ControlProps, "schema" | "error"> & { schema: Schema }) {
  const { pieceTypes } = useCatalogue();
  const { root, label, onChange } = given;
  const schema = resolve(given.schema, root);
  const optional = given.optional || schema.nullable;
  const unset = given.value === undefined || given.value === null;
  const error = optional && unset ? undefined : problemWith(schema, given.value, root);
  const props: ControlProps = { ...given, schema, optional, error };
  const value = given.value ?? schema.default ?? undefined;

  const Custom = given.formats?.[schema.format ?? ""];
  if (Custom) return <Custom {...props} />;
  const listed = choicesOf(schema, pieceTypes);
  if (listed) {
    const unsetLabel = schema["x-unset"] ?? "Not set";
    const none = optional && !schema.default ? [{ value: undefined, label: unsetLabel }] : [];
    const choices = [...none, ...listed];
    return <Select {...{ label, choices, value, onChange, error }} hint={schema.description} />;
  }
  if (schema.variants) return <Union {...props} value={value} variants={schema.variants} />;
  if (schema.type === "object") return <Properties {...props} />;
  if (schema["x-flags"]) return <FlagsField {...props} value={value} />;
  if (schema.type === "boolean") {
    return (
      <div className="field">
        <Switch label={label} checked={value === true} onChange={onChange} />
        {schema.description && <p className="field-hint">{schema.description}</p>}
      </div>
    );
  }
  if (schema.type === "array") {
    const items = resolve(schema.items ?? {}, root);
    const choices = choicesOf(items, pieceTypes);
    if (choices) return <ChipsField {...props} value={value} choices={choices} />;
    if (items.format !== "square") return <List {...props} value={value} />;
    return <SquaresField {...props} />;
  }
  if (schema.format === "square") return <SquaresField {...props} />;
  return <TypedField {...props} />;
}

function Properties({ schema, root, label, optional, value, onChange, formats }: ControlProps) {
  const record = isRecord(value) ? value : {};
  function set(key: string, next: unknown, required: boolean, topic?: string) {
    const changed = { ...record, [key]: next };
    if (next === undefined && !required) delete changed[key];
    onChange(optional && Object.keys(changed).length === 0 ? undefined : changed, topic);
  }
  const properties = propertiesOf(schema, root).filter(({ isTag }) => !isTag);
  // A lone field needs no heading of its own: "Only" over "Piece type" reads "Only piece type".
  const isLone = label !== "" && properties.length === 1;
  const controls = properties.map(({ key, required, ...property }) => (
    <Control
      key={key}
      {...{ root, formats }}
      label={isLone ? `${label} ${property.label.toLowerCase()}` : property.label}
      schema={property.schema}
      optional={!required || (optional && !isRecord(value))}
      value={record[key]}
      onChange={(next, topic) => set(key, next, required, topic)}
    />
  ));
  const strays = strayKeys(schema, record).map((key) => (
    <div key={key} className="field">
      <Button size="small" variant="danger" icon={X} onClick={() => set(key, undefined, false)}>
        Remove “{key}”
      </Button>
    </div>
  ));
  controls.push(...strays);
  if (!label || isLone) return <div className="stack">{controls}</div>;
  return (
    <fieldset>
      <legend className="field-label">{label}</legend>
      <div className="stack schema-nest">{controls}</div>
    </fieldset>
  );
}

function variantName(variant: Resolved, root: Schema): string {
  const tag = propertiesOf(variant, root).find(({ isTag }) => isTag);
  const fixed = fixedValues(tag ? resolve(tag.schema, root) : variant);
  return humanize(String(variant.title ?? fixed?.join(" or ") ?? variant.format ?? variant.type));
}

function Union({ variants, ...props }: ControlProps & { variants: Resolved[] }) {
  const { root, label, value, onChange } = props;
  // While its field is empty, the value does not say which variant was chosen.
  const [chosen, setChosen] = useState(-1);
  const variant = variantFor(variants, value, root) ?? variants[chosen];
  const isWhole = !variant || fixedValues(variant)?.length === 1;
  return (
    <div className="stack">
      <Select
        label={label}
        hint={props.schema.description}
        error={variant ? undefined : props.error}
        choices={variants.map((each, index) => ({ value: index, label: variantName(each, root) }))}
        value={variant ? variants.indexOf(variant) : -1}
        onChange={(index) => {
          setChosen(index);
          onChange(initialValue(variants[index] ?? {}, root));
        }}
      />
      {!isWhole && (
        <div className="schema-nest">
          <Control
            {...props}
            schema={variant}
            label={variant.type === "object" ? "" : variantName(variant, root)}
          />
        </div>
      )}
    </div>
  );
}

function List({ schema, root, label, value, onChange, formats }: ControlProps) {
  const items: unknown[] = Array.isArray(value) ? value : [];
  const itemSchema = schema.items ?? {};
  const noun = resolve(itemSchema, root).title ?? label;
  return (
    <fieldset>
      <legend className="field-label">{label}</legend>
      <div className="stack schema-nest">
        {items.map((item, index) => (
          <div key={index} className="schema-item">
            <Control
              {...{ root, formats }}
              schema={itemSchema}
              label={`${noun} ${index + 1}`}
              optional={false}
              value={item}
              onChange={(next, topic) => onChange(items.with(index, next), topic)}
            />
            <IconButton
              size="small"
              icon={X}
              label={`Remove ${noun} ${index + 1}`}
              onClick={() => onChange(items.toSpliced(index, 1))}
            />
          </div>
        ))}
        {items.length < (schema.minItems ?? 0) && (
          <p className="field-error">Give at least {schema.minItems}.</p>
        )}
        <Button
          size="small"
          icon={Plus}
          disabled={items.length >= (schema.maxItems ?? Infinity)}
          onClick={() => onChange([...items, initialValue(itemSchema, root)])}
        >
          Add another
        </Button>
      </div>
    </fieldset>
  );
}
