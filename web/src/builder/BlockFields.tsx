import { TypedField } from "../schema-form/inputs";
import type { ControlProps } from "../schema-form/SchemaForm";
import { resolve } from "../schema-form/schema";
import { BlockHelp } from "./BlockHelp";
import { partsOfBlock } from "./blockParts";
import { entryOf, labelOf } from "./language";
import { faultsOf, type Remarks } from "./reading";
import { OpenBlank } from "./terms/OpenBlank";
import { Parts, Strays } from "./terms/Parts";
import { everyPart, isBlank, type Path, trailTo } from "./terms/parts";
import { readingAt, type Sheet, SheetContext, useSheet } from "./terms/sheet";
import { TermEditor } from "./terms/TermEditor";
import { type Block, walk } from "./tree";
import { focusSoon, useWorkbench } from "./workbench";
import "./fields.css";
import "./terms/terms.css";

/** A name that the player makes up, such as a counter's. It offers those that the tree has. */
function NameField(props: ControlProps) {
  const workbench = useWorkbench();
  const sheet = useSheet();
  const parts = walk(workbench.tree).flatMap(({ block }) => partsOfBlock(workbench, block));
  const alike = everyPart(sheet, parts).filter(
    ({ schema, root }) => resolve(schema, root).format === props.schema.format,
  );
  const names = alike.flatMap(({ value }) => (typeof value === "string" ? value : []));
  // Its own name is no suggestion, unless another part has it too.
  const others = names.filter((_, at) => at !== names.indexOf(String(props.value)));
  const examples = [...new Set([...(props.schema.examples ?? []), ...others])];
  return <TypedField {...props} schema={{ ...props.schema, examples }} />;
}

const FORMATS = { attribute: NameField };

/** One block's parameters and target, or the blank that is open among them. */
export function BlockFields({ block, remarks }: { block: Block; remarks: Remarks | undefined }) {
  const workbench = useWorkbench();
  const { language, opened, select, edit } = workbench;
  const entry = entryOf(language, block);
  const parts = partsOfBlock(workbench, block);
  const blanks = remarks?.blanks ?? [];
  const problems = remarks ? faultsOf(remarks) : [];
  // A block that is about a condition, or about some moves, shows that term at once.
  const unfolded = parts
    .filter(isBlank)
    .find(({ sort, isRequired }) => isRequired && (sort === "condition" || sort === "moves"));
  const sheet: Sheet = {
    ...{ terms: language.terms, formats: FORMATS, blanks, problems },
    longForm: (path) => readingAt(blanks, path)?.term ?? undefined,
    open(path) {
      select(block.key, path);
      focusSoon(".term-trail");
    },
    leave(path) {
      select(block.key, trailOf(path).at(-2)?.path);
      const id = path.join(" ");
      focusSoon(`[data-opens="${id}"], button[data-part="${id}"]`, ".term-trail");
    },
  };
  function trailOf(path: Path) {
    return trailTo(sheet, parts, path).filter((blank) => blank !== unfolded);
  }
  const around = trailOf(opened);
  const blank = around.pop();
  return (
    <SheetContext value={sheet}>
      <div className="block-fields">
        {blank ? (
          <OpenBlank
            key={blank.path.join(" ")}
            label={labelOf(language, block)}
            {...{ around, blank }}
          />
        ) : (
          <>
            <Parts parts={unfolded ? parts.slice(0, parts.indexOf(unfolded)) : parts} />
            {unfolded?.sort === "condition" && <p className="field-label">{unfolded.label}</p>}
            {unfolded && <TermEditor blank={unfolded} />}
            {unfolded && <Parts parts={parts.slice(parts.indexOf(unfolded) + 1)} />}
            <Strays
              schema={entry?.params ?? {}}
              record={block.params}
              onChange={(params) => edit(block.key, { params })}
            />
            {entry && <BlockHelp entry={entry} />}
          </>
        )}
      </div>
    </SheetContext>
  );
}
