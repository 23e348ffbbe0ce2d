import { post } from "../api/http";
import type { Imported } from "../api/types";
import { LibraryPanel } from "../library/LibraryPanel";
import type { Entry } from "../library/library";
import { Dialog } from "../ui/Dialog";
import { type CustomModifier, modifierLibrary } from "./library";

async function readModifierFile(file: File): Promise<object> {
  const { customModifier, description } = await post<Imported>("import", file);
  if (customModifier) return customModifier;
  throw new Error(`${file.name} does not hold a custom modifier. ${description}`);
}

interface LoadDialogProps {
  onLoad: (entry: Entry<CustomModifier>) => void;
  onClose: () => void;
}

export function LoadDialog({ onLoad, onClose }: LoadDialogProps) {
  return (
    <Dialog title="Your custom modifiers" onClose={onClose}>
      <LibraryPanel
        library={modifierLibrary}
        readFile={readModifierFile}
        describe={(modifier) => modifier.description}
        onLoad={onLoad}
      />
    </Dialog>
  );
}
