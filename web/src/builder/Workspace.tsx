import { type ReactNode, useEffect, useRef } from "react";
import { useCatalogue } from "../api/catalogue";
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
  const { maxBlocks } = useCatalogue().blockLanguage;
  const { tree, announcement } = useWorkbench();
  return (
    <div className="workspace" data-mode={mode} data-empty={tree.length === 0}>
      <section className="block-canvas" aria-label="Blocks">
        <BlockTree mode={mode} remarks={remarks} />
        {tree.length === 0 ? (
          starters
        ) : (
          <p className="block-count">
            {walk(tree).length} of {maxBlocks} blocks
          </p>
        )}
      </section>
      {mode === "form" && tree.length > 0 && <Inspector />}
      <p className="visually-hidden" role="status" aria-label="Last change">
        {announcement}
      </p>
    </div>
  );
}

function Inspector() {
  const catalogue = useCatalogue();
  const { tree, selected } = useWorkbench();
  const block = locate(tree, selected)?.block;
  const category = block && entryOf(catalogue, block)?.category;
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
              {labelOf(catalogue, block)}
            </h3>
            <BlockCommands block={block} />
          </div>
          <BlockFields key={block.key} block={block} />
        </>
      ) : (
        <p className="quiet">Select a block to change what it does.</p>
      )}
    </section>
  );
}
