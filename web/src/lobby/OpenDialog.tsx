import { Upload } from "lucide-react";
import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import type { Imported } from "../api/types";
import { useWording } from "../api/wording";
import { identify } from "../library/files";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextArea } from "../ui/Field";
import { FileButton } from "../ui/FileButton";
import { plural } from "../ui/words";
import { type Arrival, arrivalOf } from "./arrival";
import { useDraft } from "./draft";
import { FaultNotice } from "./FaultNotice";
import { openGame } from "./open-game";

interface OpenDialogProps {
  onArrive: (arrival: Arrival) => void;
  onClose: () => void;
}

/** Opens pasted text or a file. The server works out what it is. */
export function OpenDialog({ onArrive, onClose }: OpenDialogProps) {
  const catalogue = useCatalogue();
  const inWords = useWording();
  const { setup } = useDraft();
  const [text, setText] = useState("");
  const [listed, setListed] = useState<{ source: Blob; imported: Imported }>();
  const [problem, setProblem] = useState<unknown>();
  const [busy, setBusy] = useState(false);

  function run(work: Promise<void>) {
    setBusy(true);
    setProblem(undefined);
    work.catch(setProblem).finally(() => setBusy(false));
  }

  function arrive(arrival: Arrival) {
    onClose();
    onArrive(arrival);
  }

  async function read(source: Blob) {
    setListed(undefined);
    const imported = await identify(source);
    const arrival = arrivalOf(imported, setup, catalogue);
    const [first, second] = imported.games ?? [];
    if (arrival) {
      arrive(arrival);
    } else if (second) {
      setListed({ source, imported });
    } else if (first && !first.problem) {
      await openGame(source, first.index);
    } else {
      setProblem(first?.problem ?? imported.description);
    }
  }

  const footer = (
    <>
      <FileButton icon={Upload} disabled={busy} onFile={(file) => run(read(file))}>
        Choose a file
      </FileButton>
      <Button
        variant="primary"
        disabled={busy || text.trim() === ""}
        onClick={() => run(read(new Blob([text])))}
      >
        Open
      </Button>
    </>
  );
  return (
    <Dialog
      title="Open a game"
      description="A PGN or a saved game opens move by move. A FEN, setup, layout or profile goes to the mixer, and a piece, a house rule or a modifier to its editor."
      footer={footer}
      onClose={onClose}
    >
      <div className="stack">
        <TextArea
          label="Paste a PGN or FEN"
          rows={listed ? 2 : 6}
          spellCheck={false}
          value={text}
          onChange={setText}
          onDrop={(event) => {
            const file = event.dataTransfer.files[0];
            if (!file) return;
            event.preventDefault();
            run(read(file));
          }}
        />
        {problem !== undefined && <FaultNotice fault={problem} onMend={arrive} />}
        {listed && (
          <ul className="imported-games" aria-label="Games in the file">
            {listed.imported.games?.map(({ index, title, halfMoves, result, problem: fault }) => (
              <li key={index}>
                <button
                  type="button"
                  disabled={busy || fault !== null}
                  onClick={() => run(openGame(listed.source, index))}
                >
                  <strong>{title}</strong>
                  <span className={fault ? "field-error" : "quiet"}>
                    {fault ? inWords(fault) : `${result} · ${plural(halfMoves, "half-move")}`}
                  </span>
                </button>
              </li>
            ))}
          </ul>
        )}
        {listed?.imported.moreGames && <p className="quiet">The file has more games than these.</p>}
      </div>
    </Dialog>
  );
}
