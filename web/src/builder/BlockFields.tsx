import { ArrowDown, ArrowUp, Copy, Trash2 } from "lucide-react";
import { useCatalogue } from "../api/catalogue";
import { TypedField } from "../schema-form/inputs";
import { type ControlProps, SchemaForm } from "../schema-form/SchemaForm";
import { type Schema, valuesOfFormat } from "../schema-form/schema";
import { isRecord } from "../storage/json";
import { IconButton } from "../ui/Button";
import { entryOf, isTrigger } from "./language";
import { BlockHelp } from "./Palette";
import { nextSpot } from "./spots";
import { TargetField } from "./TargetField";
import { type Block, fromStored, locate, toStored, walk } from "./tree";
import { focusSoon, useWorkbench } from "./workbench";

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

const FORMATS = { attribute: AttributeField };

/** Leaves out what only a trigger allows, unless it is set and so has to be cleared. */
function outsideTriggers(schema: Schema, block: Block): Schema {
  const properties = Object.entries(schema.properties ?? {}).filter(
    ([key, property]) => !property["x-in-trigger"] || key in block.params,
  );
  return { ...schema, properties: Object.fromEntries(properties) };
}

/** One block's parameters, target and commands: the same in both modes. */
export function BlockFields({ block }: { block: Block }) {
  const catalogue = useCatalogue();
  const { tree, edit } = useWorkbench();
  const entry = entryOf(catalogue, block);
  const trigger = locate(tree, block.key)?.ancestors.findLast((each) => isTrigger(catalogue, each));
  return (
    <div className="block-fields">
      {entry && (
        <SchemaForm
          schema={trigger ? entry.params : outsideTriggers(entry.params, block)}
          formats={FORMATS}
          value={block.params}
          onChange={(params) => edit(block.key, { params: isRecord(params) ? params : {} })}
        />
      )}
      {(entry?.takesTarget || block.target !== "self") && (
        <TargetField
          roles={(trigger && entryOf(catalogue, trigger)?.roles) ?? []}
          target={block.target}
          onChange={(target) => edit(block.key, { target })}
        />
      )}
      <div className="block-foot">
        <div>{entry && <BlockHelp entry={entry} />}</div>
        <BlockCommands block={block} />
      </div>
    </div>
  );
}

const WAYS = [
  { way: "up", icon: ArrowUp },
  { way: "down", icon: ArrowDown },
] as const;

function BlockCommands({ block }: { block: Block }) {
  const catalogue = useCatalogue();
  const { tree, place, remove } = useWorkbench();
  const spot = locate(tree, block.key)?.spot;

  function duplicate() {
    if (spot) place(fromStored(toStored(block)), { ...spot, index: spot.index + 1 });
    focusSoon(".block-commands [data-command=duplicate]");
  }

  return (
    <div className="block-commands">
      {WAYS.map(({ way, icon }) => {
        const next = nextSpot(catalogue, tree, block, way);
        return (
          <IconButton
            key={way}
            size="small"
            icon={icon}
            label={`Move ${way}`}
            data-command={way}
            // Not `disabled`, which would drop the focus when the block reaches the end.
            aria-disabled={!next}
            onClick={() => {
              if (next) place(block, next);
              focusSoon(`.block-commands [data-command=${way}]`);
            }}
          />
        );
      })}
      <IconButton
        size="small"
        icon={Copy}
        label="Duplicate"
        data-command="duplicate"
        onClick={duplicate}
      />
      <IconButton size="small" icon={Trash2} label="Remove" onClick={() => remove(block)} />
    </div>
  );
}
