import { Upload } from "lucide-react";
import { useState } from "react";
import { post } from "../api/http";
import type { FullSetup, Imported } from "../api/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { TextArea } from "../ui/Field";
import { FileButton } from "../ui/FileButton";
import { messageOf } from "../ui/failure";
import { Notice } from "../ui/Notice";
import { plural } from "../ui/words";
import { openGame } from "./open-game";

interface OpenDialogProps {
  onMix: (change: Partial<FullSetup>) => void;
  onClose: () => void;
}

function forMixer({ setup, layout, profile }: Imported): Partial<FullSetup> | undefined {
  return setup ?? (layout && { layout, fen: null }) ?? (profile && { profile });
}

/** Opens pasted text or a file. The server works out what it is. */
export function OpenDialog({ onMix, onClose }: OpenDialogProps) {
  const [text, setText] = useState("");
  const [listed, setListed] = useState<{ source: Blob; imported: Imported }>();
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);

  function run(work: Promise<void>) {
    setBusy(true);
    setProblem(undefined);
    work.catch((error) => setProblem(messageOf(error))).finally(() => setBusy(false));
  }

  async function read(source: Blob) {
    setListed(undefined);
    const imported = await post<Imported>("import", source);
    const change = forMixer(imported);
    const [first, second] = imported.games ?? [];
    if (change) {
      onClose();
      onMix(change);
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
      description="A PGN or a saved game opens move by move. A FEN, setup or layout goes to the mixer."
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
        {problem && <Notice tone="error">{problem}</Notice>}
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
                    {fault ?? `${result} · ${plural(halfMoves, "half-move")}`}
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
