import { useCatalogue } from "../api/catalogue";
import { SchemaForm } from "../schema-form/SchemaForm";
import { initialValue } from "../schema-form/schema";
import { isRecord } from "../storage/json";
import { Select } from "../ui/Field";

interface TargetFieldProps {
  /** The pieces that the trigger around the block has to offer. */
  roles: string[];
  target: unknown;
  onChange: (target: unknown) => void;
}

function kindOf(target: unknown): string {
  if (!isRecord(target)) return String(target);
  return "relation" in target ? "relation" : "squares";
}

/** Whom a block acts on. */
export function TargetField({ roles, target, onChange }: TargetFieldProps) {
  const { targets } = useCatalogue().blockLanguage;
  const schemaOf = (kind: string) =>
    kind === "relation" || kind === "squares" ? targets[kind] : undefined;
  const kind = kindOf(target);
  const schema = schemaOf(kind);
  // A role stays on offer after a move to a trigger that lacks it, so that the field shows it.
  const named = new Set(schema || kind === "self" ? roles : [...roles, kind]);
  const choices = [
    { value: "self", label: "This piece" },
    ...[...named].map((role) => ({ value: role, label: `The ${role}` })),
    { value: "relation", label: "Allies or enemies" },
    { value: "squares", label: "Chosen squares" },
  ];
  return (
    <>
      <Select
        label="Target"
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
