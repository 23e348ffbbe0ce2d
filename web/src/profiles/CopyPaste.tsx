import { ClipboardPaste, Copy } from "lucide-react";
import { useState } from "react";
import { Button } from "../ui/Button";
import { useShortcuts } from "../ui/shortcuts";
import { plural } from "../ui/words";
import { covers, type Draft, type Power, type Target, withPasted } from "./draft";

interface CopyPasteProps {
  draft: Draft;
  target: Target | undefined;
  onPaste: (draft: Draft) => void;
}

/** Carries the chosen pieces' entries to other pieces, by its buttons or by Ctrl+C and Ctrl+V. */
export function CopyPaste({ draft, target, onPaste }: CopyPasteProps) {
  const [copied, setCopied] = useState<Power[]>([]);
  const own = draft.rows.filter((row) => target && covers(row.target, target));
  const canPaste = target && withPasted(draft, copied, target).rows.length > draft.rows.length;
  const copy = own.length > 0 ? () => setCopied(own) : undefined;
  const paste = canPaste ? () => onPaste(withPasted(draft, copied, target)) : undefined;

  const buttons = useShortcuts((key) => {
    if (key === "c" && getSelection()?.isCollapsed !== false) copy?.();
    if (key === "v") paste?.();
  });

  return (
    <div ref={buttons} className="row">
      <Button size="small" icon={Copy} disabled={!copy} onClick={copy}>
        Copy
      </Button>
      <Button size="small" icon={ClipboardPaste} disabled={!paste} onClick={paste}>
        Paste
      </Button>
      <span className="quiet" role="status">
        {copied.length > 0 && `${plural(copied.length, "modifier")} copied`}
      </span>
    </div>
  );
}
