import { isRecord } from "../storage/json";
import { entryOf, isTrigger } from "./language";
import { type Part, partsOf } from "./terms/parts";
import { type Block, locate } from "./tree";
import type { Workbench } from "./workbench";

/** What a block asks for where it stands: its parameters, and the pieces that it is for. */
export function partsOfBlock({ language, tree, edit }: Workbench, block: Block): Part[] {
  const entry = entryOf(language, block);
  const isTriggered = locate(tree, block.key)?.ancestors.some((each) => isTrigger(language, each));
  const params = partsOf(
    entry?.params ?? {},
    block.params,
    ["params"],
    (params, topic) => edit(block.key, { params: isRecord(params) ? params : {} }, topic),
    // What only a trigger allows is left out, unless it is set and so has to be cleared.
  ).filter(({ schema, value }) => isTriggered || !schema["x-in-trigger"] || value !== undefined);
  if (!entry?.target && block.target === "self") return params;
  const { label = "Target", isLeading = true } = entry?.target ?? {};
  const target: Part = {
    ...{ path: ["target"], label, isLeading, sort: "pieces", isList: false, isRequired: false },
    schema: { default: "self" },
    root: {},
    value: block.target === "self" ? undefined : block.target,
    set: (target, topic) => edit(block.key, { target: target ?? "self" }, topic),
  };
  const isFirst = entry?.category === "trigger" && isLeading && !entry.params.required;
  return isFirst ? [target, ...params] : [...params, target];
}
