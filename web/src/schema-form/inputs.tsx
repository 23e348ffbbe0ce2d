import { useId, useState } from "react";
import { ChipGroup } from "../ui/Chip";
import { type Choice, TextField } from "../ui/Field";
import type { ControlProps } from "./SchemaForm";
import type { Resolved } from "./schema";

function read(text: string, schema: Resolved): unknown {
  const trimmed = text.trim();
  if (trimmed === "") return undefined;
  if (schema.type === "array") return trimmed.toLowerCase().match(/[^\s,+]+/g) ?? [];
  if (schema.format === "square") return trimmed.toLowerCase();
  if (schema.type !== "integer" && schema.type !== "number") return trimmed;
  const number = Number(trimmed.replace(",", "."));
  return Number.isFinite(number) ? number : trimmed;
}

function write(value: unknown): string {
  return Array.isArray(value) ? value.join(" ") : String(value ?? "");
}

/** Text, a number, a square or a list of squares. */
export function TypedField({ schema, label, value, error, onChange }: ControlProps) {
  // What is being typed stays as it is for as long as it reads as the value: "1." is 1.
  const [typed, setTyped] = useState<string | null>(null);
  const given = typed === null ? (value ?? schema.default) : value;
  const text = typed !== null && write(read(typed, schema)) === write(given) ? typed : write(given);
  const numeric = schema.type === "integer" || schema.type === "number";
  // A phone's number pad has no minus sign.
  const padSuffices = numeric && (schema.minimum ?? schema.exclusiveMinimum ?? -1) >= 0;
  const examples = useId();
  return (
    <>
      <datalist id={examples}>
        {schema.examples?.map((example) => (
          <option key={write(example)} value={write(example)} />
        ))}
      </datalist>
      <TextField
        list={schema.examples && examples}
        label={label}
        hint={schema.description}
        error={error}
        value={text}
        inputMode={padSuffices ? "decimal" : "text"}
        placeholder={
          write(schema.default) || (schema.type === "array" ? "Such as d4 e5" : undefined)
        }
        autoCapitalize="off"
        spellCheck={false}
        onChange={(next) => {
          setTyped(next);
          onChange(read(next, schema));
        }}
        onBlur={() => setTyped(null)}
      />
    </>
  );
}

/** Any number out of a few choices. */
export function ChipsField(props: ControlProps & { choices: Choice<unknown>[] }) {
  const { schema, label, value, error, choices, onChange } = props;
  const chosen: unknown[] = Array.isArray(value) ? value : [];
  return (
    <ChipGroup {...{ label, error, choices, onChange }} hint={schema.description} value={chosen} />
  );
}

/** An integer whose bits are switched one by one. */
export function FlagsField(props: ControlProps) {
  const flags = Object.entries(props.schema["x-flags"] ?? {});
  const choices = flags.map(([bit, label]) => ({ value: Number(bit), label }));
  const bits = choices.map((choice) => choice.value);
  return (
    <ChipsField
      {...props}
      choices={choices}
      value={bits.filter((bit) => bit & Number(props.value))}
      onChange={(chosen) =>
        props.onChange([chosen].flat().reduce<number>((sum, bit) => sum | Number(bit), 0))
      }
    />
  );
}
