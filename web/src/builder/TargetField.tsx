import { useCatalogue } from "../api/catalogue";
import { SchemaForm } from "../schema-form/SchemaForm";
import { initialValue } from "../schema-form/schema";
import { isRecord } from "../storage/json";
import { Select } from "../ui/Field";
import { type Cast, roleChoices } from "./cast";

interface TargetFieldProps {
  cast: Cast;
  /** Whether the target takes over the blocks inside, and is not itself acted on. */
  handsOver: boolean;
  target: unknown;
  onChange: (target: unknown, topic?: string) => void;
}

const HANDING_OVER = {
  label: "Hand the blocks inside to",
  hint: "They then act for that piece and its side. To only test a piece, use “Which piece”.",
};

function kindOf(target: unknown): string {
  if (!isRecord(target)) return String(target);
  return "relation" in target ? "relation" : "squares";
}

/** Whom a block acts on. */
export function TargetField({ cast, handsOver, target, onChange }: TargetFieldProps) {
  const { targets } = useCatalogue().blockLanguage;
  const schemaOf = (kind: string) =>
    kind === "relation" || kind === "squares" ? targets[kind] : undefined;
  const kind = kindOf(target);
  const schema = schemaOf(kind);
  const choices = [
    ...roleChoices(cast, schema ? "self" : kind).map((choice) =>
      handsOver && choice.value === "self" ? { ...choice, label: "No other piece" } : choice,
    ),
    { value: "relation", label: "Allies or enemies" },
    { value: "squares", label: "Chosen squares" },
  ];
  return (
    <>
      <Select
        {...(handsOver ? HANDING_OVER : { label: "Target", hint: cast.hint })}
        choices={choices}
        value={kind}
        onChange={(next) => {
          const fields = schemaOf(next);
          onChange(fields ? initialValue(fields) : next);
        }}
      />
      {schema && (
        <div className="schema-nest">
          <SchemaForm key={kind} schema={schema} value={target} onChange={onChange} />
        </div>
      )}
    </>
  );
}
