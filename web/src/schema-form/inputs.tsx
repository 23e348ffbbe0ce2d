import { Minus, Plus } from "lucide-react";
import { useId, useState } from "react";
import { useCatalogue } from "../api/catalogue";
import type { PieceType } from "../api/types";
import { IconButton } from "../ui/Button";
import { Chip, ChipGroup } from "../ui/Chip";
import { type Choice, Field } from "../ui/Field";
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

/** The number one step on, within the bounds. A share between 0 and 1 moves in tenths. */
export function stepped(schema: Resolved, value: unknown, by: 1 | -1): number {
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const step = schema.type === "number" && maximum - minimum <= 1 ? 0.1 : 1;
  const from = typeof value === "number" ? value : 0;
  const next = Math.min(maximum, Math.max(minimum, Number((from + by * step).toFixed(6))));
  const isBeyond =
    next <= (schema.exclusiveMinimum ?? -Infinity) || next >= (schema.exclusiveMaximum ?? Infinity);
  return isBeyond ? from : next;
}

function suggestionsFor(schema: Resolved, pieceTypes: PieceType[]): Choice<unknown>[] {
  if (schema.format === "betza") {
    const simple = pieceTypes.filter(({ betza }) => betza?.length === 1);
    return simple.map(({ betza, name }) => ({ value: betza, label: name }));
  }
  const examples = (schema.examples ?? []).map((value) => ({
    value,
    label: schema["x-labels"]?.[write(value)] ?? write(value),
  }));
  const named = Object.entries(schema["x-also"] ?? {}).map(([value, label]) => ({ value, label }));
  return [...examples, ...named];
}

const ARROWS: Record<string, 1 | -1> = { ArrowUp: 1, ArrowDown: -1 };

/** Text, a number, a square or a list of squares, with what the schema suggests a click away. */
export function TypedField({ schema, label, optional, value, error, onChange }: ControlProps) {
  const { pieceTypes } = useCatalogue();
  // What is being typed stays as it is for as long as it reads as the value: "1." is 1.
  const [typed, setTyped] = useState<string | null>(null);
  const given = typed === null ? (value ?? schema.default) : value;
  const suggestions = suggestionsFor(schema, pieceTypes);
  // A value that has a name shows as that, and gives way to whatever is typed.
  const name = suggestions.find(
    (each) => each.value === given && each.label !== write(given),
  )?.label;
  const isTyped = typed !== null && write(read(typed, schema)) === write(given);
  const text = isTyped ? typed : name ? "" : write(given);
  const topic = useId();
  const numeric = schema.type === "integer" || schema.type === "number";
  // A phone's number pad has no minus sign.
  const padSuffices = numeric && (schema.minimum ?? schema.exclusiveMinimum ?? -1) >= 0;
  const step = (by: 1 | -1) => onChange(stepped(schema, given, by), topic);
  const blank = schema.type === "array" ? "Such as d4 e5" : optional ? "Not set" : undefined;
  return (
    <Field label={label} hint={schema.description} error={error}>
      {(control) => (
        <>
          <div className="schema-input">
            <input
              {...control}
              value={text}
              inputMode={padSuffices ? "decimal" : "text"}
              placeholder={name ?? (write(schema.default) || blank)}
              data-named={name !== undefined}
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              onChange={({ target }) => {
                setTyped(target.value);
                onChange(read(target.value, schema), topic);
              }}
              onKeyDown={(event) => {
                const by = ARROWS[event.key];
                if (!numeric || !by) return;
                event.preventDefault();
                step(by);
              }}
              onBlur={() => setTyped(null)}
            />
            {numeric && (
              <>
                <IconButton icon={Minus} label="Less" tabIndex={-1} onClick={() => step(-1)} />
                <IconButton icon={Plus} label="More" tabIndex={-1} onClick={() => step(1)} />
              </>
            )}
          </div>
          {suggestions.length > 0 && (
            <div className="row schema-suggestions">
              {suggestions.map((choice) => (
                <Chip
                  key={choice.label}
                  aria-pressed={choice.value === given}
                  onClick={() => onChange(choice.value)}
                >
                  {choice.label}
                </Chip>
              ))}
            </div>
          )}
        </>
      )}
    </Field>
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
