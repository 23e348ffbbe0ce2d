import { type ReactNode, useEffect, useRef } from "react";
import { capitalize } from "../ui/words";
import { BlockCommands } from "./BlockCommands";
import { BlockFields } from "./BlockFields";
import { CategoryIcon } from "./BlockGhost";
import { BlockTree } from "./BlockTree";
import { entryOf, labelOf } from "./language";
import type { Mode } from "./mode";
import type { Reading } from "./reading";
import { locate, walk } from "./tree";
import { useWorkbench } from "./workbench";

interface WorkspaceProps {
  mode: Mode;
  remarks: Reading["remarks"];
  /** Shown under an empty tree. */
  starters: ReactNode;
}

/** The middle of the editor: the tree, and in Form mode the selected block's fields beside it. */
export function Workspace({ mode, remarks, starters }: WorkspaceProps) {
  const { language, tree, announcement } = useWorkbench();
  return (
    <div className="workspace" data-mode={mode} data-empty={tree.length === 0}>
      <section className="block-canvas" aria-label="Blocks">
        <BlockTree mode={mode} remarks={remarks} />
        {tree.length === 0 ? (
          starters
        ) : (
          <p className="block-count">
            {walk(tree).length} of {language.maxBlocks} blocks
          </p>
        )}
      </section>
      {mode === "form" && tree.length > 0 && <Inspector remarks={remarks} />}
      <p className="visually-hidden" role="status" aria-label="Last change">
        {announcement}
      </p>
    </div>
  );
}

function Inspector({ remarks }: Pick<WorkspaceProps, "remarks">) {
  const { language, tree, selected } = useWorkbench();
  const block = locate(tree, selected)?.block;
  const category = block && entryOf(language, block)?.category;
  // On a narrow screen this is under the tree, and may be out of sight.
  const head = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (selected) head.current?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  return (
    <section className="block-inspector" aria-label="Selected block" data-category={category}>
      {block ? (
        <>
          <div ref={head} className="row spread">
            <h3>
              <CategoryIcon category={category} />
              {labelOf(language, block)}
            </h3>
            <BlockCommands block={block} />
          </div>
          <p className="block-phrase">{capitalize(remarks.get(block.key)?.phrase ?? "")}</p>
          <BlockFields key={block.key} block={block} remarks={remarks.get(block.key)} />
        </>
      ) : (
        <p className="quiet">Select a block to change what it does.</p>
      )}
    </section>
  );
}
