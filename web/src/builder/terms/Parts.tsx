import { Plus, X } from "lucide-react";
import { useState } from "react";
import { useCatalogue } from "../../api/catalogue";
import type { JsonObject } from "../../api/types";
import { SchemaForm } from "../../schema-form/SchemaForm";
import { initialValue, type Schema, strayKeys } from "../../schema-form/schema";
import { isRecord } from "../../storage/json";
import { Button, IconButton } from "../../ui/Button";
import { Chip } from "../../ui/Chip";
import { focusSoon } from "../workbench";
import { BlankField, BlankList } from "./BlankField";
import { isBlank, itemOf, type Part, unsetLabel, withMember } from "./parts";
import { isPlain } from "./ShortForms";
import { useSheet } from "./sheet";

/** The parameters of a block or a term. A detail is out of sight until it is added. */
export function Parts({ parts }: { parts: Part[] }) {
  const catalogue = useCatalogue();
  const { open } = useSheet();
  // A detail that is emptied stays, or it would vanish under the hand that edits it.
  const idOf = (part: Part) => part.path.join(" ");
  const [added, setAdded] = useState<string[]>([]);
  const isShown = (part: Part) =>
    part.isLeading || part.value !== undefined || added.includes(idOf(part));
  const details = parts.filter((part) => !isShown(part));

  function add(part: Part) {
    if (isBlank(part) && part.isList) return open(itemOf(part, 0).path);
    if (isBlank(part) && !isPlain(catalogue, part)) return open(part.path);
    setAdded([...added, idOf(part)]);
    const isSwitch = initialValue(part.schema, part.root) === false;
    if (isSwitch) part.set(true);
    focusSoon(`[data-part="${idOf(part)}"] :is(input, select, button)`);
  }

  function remove(part: Part) {
    setAdded(added.filter((id) => id !== idOf(part)));
    if (part.value !== undefined) part.set(undefined);
    focusSoon(`[data-part="${idOf(part)}"]:is(button), [data-part="${idOf(part)}"] button`);
  }

  return (
    <>
      {parts.filter(isShown).map((part) => {
        // A named piece is changed by picking another.
        const isNamed = typeof part.value === "string" && part.schema.default !== undefined;
        const isFilledBlank = isBlank(part) && part.value !== undefined && !isNamed;
        const kept = (value: unknown, topic?: string) => {
          if (value === undefined) setAdded([...added, idOf(part)]);
          part.set(value, topic);
        };
        return (
          <div key={idOf(part)} className="part" data-part={idOf(part)}>
            <PartField part={{ ...part, set: kept }} />
            {(!part.isLeading || (isFilledBlank && !part.isRequired)) && (
              <IconButton
                size="small"
                icon={X}
                label={`Remove “${part.label}”`}
                onClick={() => remove(part)}
              />
            )}
          </div>
        );
      })}
      {details.length > 0 && (
        <fieldset className="part-details">
          <legend className="visually-hidden">Add a detail</legend>
          {details.map((part) => (
            <Chip key={idOf(part)} data-part={idOf(part)} onClick={() => add(part)}>
              <Plus aria-hidden />
              {part.label}
            </Chip>
          ))}
        </fieldset>
      )}
    </>
  );
}

function PartField({ part }: { part: Part }) {
  const { formats } = useSheet();
  if (isBlank(part)) return part.isList ? <BlankList list={part} /> : <BlankField blank={part} />;
  const schema: Schema = {
    type: "object",
    $defs: part.root.$defs,
    properties: { value: { ...part.schema, title: part.label, "x-unset": unsetLabel(part) } },
    required: part.isRequired ? ["value"] : [],
  };
  return (
    <SchemaForm
      {...{ schema, formats }}
      value={{ value: part.value }}
      onChange={(next, topic) => part.set(isRecord(next) ? next.value : undefined, topic)}
    />
  );
}

interface StraysProps {
  schema: Schema;
  record: JsonObject;
  onChange: (record: JsonObject) => void;
}

/** What a file gave a block or a term that it has no place for. */
export function Strays({ schema, record, onChange }: StraysProps) {
  return strayKeys(schema, record).map((key) => (
    <Button
      key={key}
      size="small"
      variant="danger"
      icon={X}
      onClick={() => onChange(withMember(record, key, undefined))}
    >
      Remove “{key}”
    </Button>
  ));
}
