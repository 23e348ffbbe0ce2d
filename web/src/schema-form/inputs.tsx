import { useState } from "react";
import { Chip } from "../ui/Chip";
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
  return (
    <TextField
      label={label}
      hint={schema.description}
      error={error}
      value={text}
      inputMode={padSuffices ? "decimal" : "text"}
      placeholder={write(schema.default) || (schema.type === "array" ? "Such as d4 e5" : undefined)}
      autoCapitalize="off"
      spellCheck={false}
      onChange={(next) => {
        setTyped(next);
        onChange(read(next, schema));
      }}
      onBlur={() => setTyped(null)}
    />
  );
}

/** Any number out of a few choices. */
export function ChipsField(props: ControlProps & { choices: Choice<unknown>[] }) {
  const { schema, label, value, error, choices, onChange } = props;
  const chosen: unknown[] = Array.isArray(value) ? value : [];
  const toggle = (item: unknown) =>
    onChange(chosen.includes(item) ? chosen.filter((each) => each !== item) : [...chosen, item]);
  const note = error ?? schema.description;
  return (
    <fieldset className="field">
      <legend className="field-label">{label}</legend>
      <div className="row">
        {choices.map((choice) => (
          <Chip
            key={choice.label}
            aria-pressed={chosen.includes(choice.value)}
            onClick={() => toggle(choice.value)}
          >
            {choice.label}
          </Chip>
        ))}
      </div>
      {note && <p className={error ? "field-error" : "field-hint"}>{note}</p>}
    </fieldset>
  );
}
