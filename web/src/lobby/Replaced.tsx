import { Undo2 } from "lucide-react";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { listInWords } from "../ui/words";
import type { MixerDraft } from "./draft";

/** Says what the mixer's last change replaced, and offers to undo it. */
export function Replaced({ replaced, undo, dismiss }: MixerDraft) {
  if (replaced.length === 0 || !undo) return null;
  const actions = (
    <>
      <Button size="small" icon={Undo2} onClick={undo}>
        Undo that
      </Button>
      <Button size="small" variant="ghost" onClick={dismiss}>
        OK
      </Button>
    </>
  );
  return (
    <div className="mixer-replaced">
      <Notice tone="warning" inline actions={actions}>
        That replaced {listInWords(replaced)}.
      </Notice>
    </div>
  );
}
