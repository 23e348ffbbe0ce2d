import type { ReactNode } from "react";
import { usePreview } from "../api/query";
import type { FullSetup } from "../api/types";
import { UnfamiliarPieces } from "../inspect/UnfamiliarPieces";
import { plainly } from "../rules/house";
import { RulesInWords } from "../rules/RulesInWords";
import { Dialog } from "../ui/Dialog";
import { Problems } from "../ui/Problems";
import { StartGame } from "./StartGame";
import "./gallery.css";

interface StartDialogProps {
  title: string;
  description: string;
  setup: FullSetup;
  /** What else can be done with the game. */
  actions: ReactNode;
  onClose: () => void;
  /** Stands under the rules. */
  children?: ReactNode;
}

/** A game's rules in words, and the ways to begin it. */
export function StartDialog({ setup, actions, children, ...dialog }: StartDialogProps) {
  const preview = usePreview(setup).answer;
  const errors = preview?.errors.map(plainly) ?? [];
  return (
    <Dialog {...dialog} shape="medium">
      <div className="start-dialog">
        <div className="stack">
          <StartGame setup={errors.length > 0 ? null : setup} />
          {actions}
        </div>
        <div className="start-rules stack">
          <Problems errors={errors} />
          {preview?.rules && <RulesInWords words={preview.rules.words} />}
          <UnfamiliarPieces setup={setup} />
          {children}
        </div>
      </div>
    </Dialog>
  );
}
