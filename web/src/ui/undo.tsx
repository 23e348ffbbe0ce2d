import { Redo2, Undo2 } from "lucide-react";
import { IconButton } from "./Button";
import { useShortcuts } from "./shortcuts";
import type { Undoable } from "./steps";

/** Undo and Redo, which also answer to Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y while no dialog covers them. */
export function UndoButtons({ undo, redo }: Pick<Undoable<unknown>, "undo" | "redo">) {
  const buttons = useShortcuts((key, event) => {
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)?.();
  });
  return (
    <div ref={buttons} className="undo-buttons">
      <IconButton icon={Undo2} label="Undo" disabled={!undo} onClick={() => undo?.()} />
      <IconButton icon={Redo2} label="Redo" disabled={!redo} onClick={() => redo?.()} />
    </div>
  );
}
