import { Upload } from "lucide-react";
import type { ReactNode } from "react";
import { useWording } from "../api/wording";
import { ask } from "../ui/ask";
import { Button } from "../ui/Button";
import { downloadJson } from "../ui/download";
import { FileButton } from "../ui/FileButton";
import { messageOf, reportFailure } from "../ui/failure";
import { Notice } from "../ui/Notice";
import { plural } from "../ui/words";
import { identify, salvageFrom, valueIn } from "./files";
import { LibraryRow } from "./LibraryRow";
import { CAPACITY, type Entry, type Library, type Named } from "./library";
import { saveToLibrary, useShelf } from "./saving";
import "./library.css";

interface LibraryPanelProps<Value extends Named> {
  library: Library<Value>;
  onLoad: (entry: Entry<Value>) => void;
  /** A line under an entry's name. */
  describe?: (value: Value) => ReactNode;
  /** Takes what can be salvaged of a file with a fault, to be mended in the editor. */
  onMend: (value: Value) => void;
}

export function LibraryPanel<Value extends Named>(props: LibraryPanelProps<Value>) {
  const { library, onLoad, describe, onMend } = props;
  const { entries } = useShelf(library);
  const inWords = useWording();

  async function importFile(file: File) {
    const imported = await identify(file);
    const salvaged = salvageFrom(library, imported);
    if (salvaged) {
      const title = `This ${library.noun} needs mending`;
      const text = inWords(imported.description);
      if (await ask({ title, text, confirm: "Open it to mend" })) onMend(salvaged);
    } else {
      await saveToLibrary(library, valueIn(library, imported));
    }
  }

  return (
    <div className="stack">
      <DamageNotice library={library} />
      {entries.length === 0 ? (
        <p className="library-empty quiet">Each {library.noun} that you save is kept here.</p>
      ) : (
        <ul className="library" aria-label={`Saved ${library.noun}s`}>
          {entries.map((entry) => (
            <LibraryRow key={entry.id} library={library} entry={entry} onLoad={onLoad}>
              {describe?.(entry.value)}
            </LibraryRow>
          ))}
        </ul>
      )}
      <div className="row spread">
        <span className="quiet">
          {entries.length} of {CAPACITY}, in this browser
        </span>
        <FileButton
          size="small"
          icon={Upload}
          onFile={(file) =>
            importFile(file).catch((error) => reportFailure(inWords(messageOf(error))))
          }
        >
          Import
        </FileButton>
      </div>
    </div>
  );
}

function DamageNotice<Value extends Named>({ library }: { library: Library<Value> }) {
  const { damaged } = useShelf(library);
  if (damaged.length === 0) return null;

  async function discard() {
    const question = { title: "Discard what is damaged?", confirm: "Discard", danger: true };
    if (await ask(question)) library.discardDamaged();
  }

  const actions = (
    <>
      <Button size="small" onClick={() => downloadJson(`damaged ${library.noun}s`, damaged)}>
        Download
      </Button>
      <Button size="small" variant="ghost" onClick={discard}>
        Discard
      </Button>
    </>
  );
  return (
    <Notice tone="warning" actions={actions}>
      {plural(damaged.length, `damaged ${library.noun}`)} could not be read. Nothing has been
      deleted.
    </Notice>
  );
}
