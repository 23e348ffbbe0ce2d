import type { BlockEntry } from "./language";

export function BlockHelp({ entry }: { entry: BlockEntry }) {
  return (
    <p className="block-help">
      {entry.help} Example: <q>{entry.exampleText}</q>
    </p>
  );
}

/** Explains the block in the palette that the pointer or the focus last came to. */
export function PaletteHelp({ entry }: { entry: BlockEntry | undefined }) {
  return (
    <div className="palette-help" data-category={entry?.category}>
      {entry ? (
        <>
          <span className="block-ghost">{entry.label}</span>
          <BlockHelp entry={entry} />
        </>
      ) : (
        <p className="block-help">
          Click a block to add it, or drag it into place. By keyboard, Enter adds it and Space picks
          it up.
        </p>
      )}
    </div>
  );
}
