import { useContext } from "react";
import { useCatalogue } from "../api/catalogue";
import { TypedField } from "../schema-form/inputs";
import { type ControlProps, SchemaForm } from "../schema-form/SchemaForm";
import { type Schema, valuesOfFormat } from "../schema-form/schema";
import { isRecord } from "../storage/json";
import { Select } from "../ui/Field";
import { BlockHelp } from "./BlockHelp";
import { CastContext, castWithin, roleChoices } from "./cast";
import { entryOf, isTrigger } from "./language";
import { TargetField } from "./TargetField";
import { type Block, locate, walk } from "./tree";
import { useWorkbench } from "./workbench";
import "./fields.css";

/** Offers the counters that the other blocks name, beside the built-in attributes. */
function AttributeField(props: ControlProps) {
  const catalogue = useCatalogue();
  const { tree, selected } = useWorkbench();
  const named = walk(tree).flatMap(({ block }) => {
    const schema = block.key === selected ? undefined : entryOf(catalogue, block)?.params;
    return schema ? valuesOfFormat(schema, block.params, "attribute") : [];
  });
  const builtIn = catalogue.blocks.flatMap(({ params }) => builtInAttributes(params));
  const counters = named.filter((name) => !builtIn.includes(name));
  const examples = [...new Set([...(props.schema.examples ?? []), ...counters])];
  const description = props.schema.description ?? "Any other name makes a counter.";
  return <TypedField {...props} schema={{ ...props.schema, examples, description }} />;
}

function builtInAttributes(schema: unknown): unknown[] {
  if (typeof schema !== "object" || schema === null) return [];
  if (isRecord(schema) && schema.format === "attribute") return [schema.examples ?? []].flat();
  return Object.values(schema).flatMap(builtInAttributes);
}

/** Which piece a test looks at. Where there is only one, it asks nothing. */
function RoleField({ label, value, error, onChange }: ControlProps) {
  const cast = useContext(CastContext);
  const chosen = String(value ?? "self");
  const choices = roleChoices(cast, chosen);
  if (choices.length === 1) return null;
  return (
    <Select
      {...{ label, choices, error }}
      hint={cast.hint}
      value={chosen}
      onChange={(role) => onChange(role === "self" ? undefined : role)}
    />
  );
}

const FORMATS = { attribute: AttributeField, role: RoleField };

/** Leaves out what only a trigger allows, unless it is set and so has to be cleared. */
function outsideTriggers(schema: Schema, block: Block): Schema {
  const properties = Object.entries(schema.properties ?? {}).filter(
    ([key, property]) => !property["x-in-trigger"] || key in block.params,
  );
  return { ...schema, properties: Object.fromEntries(properties) };
}

/** One block's parameters and target: the same in both modes. */
export function BlockFields({ block }: { block: Block }) {
  const catalogue = useCatalogue();
  const { tree, edit } = useWorkbench();
  const entry = entryOf(catalogue, block);
  const around = locate(tree, block.key)?.ancestors ?? [];
  const isTriggered = around.some((each) => isTrigger(catalogue, each));
  const handsOver = entry?.category === "control";
  return (
    <div className="block-fields">
      {entry && (
        <CastContext value={castWithin(catalogue, handsOver ? [...around, block] : around)}>
          <SchemaForm
            schema={isTriggered ? entry.params : outsideTriggers(entry.params, block)}
            formats={FORMATS}
            value={block.params}
            onChange={(params, topic) =>
              edit(block.key, { params: isRecord(params) ? params : {} }, topic)
            }
          />
        </CastContext>
      )}
      {(entry?.takesTarget || block.target !== "self") && (
        <TargetField
          cast={castWithin(catalogue, around)}
          handsOver={handsOver}
          target={block.target}
          onChange={(target, topic) => edit(block.key, { target }, topic)}
        />
      )}
      {entry && <BlockHelp entry={entry} />}
    </div>
  );
}
