import { LibraryPanel } from "../library/LibraryPanel";
import { Dialog } from "../ui/Dialog";
import { type CustomModifier, modifierLibrary } from "./library";

interface LoadDialogProps {
  /** A file that needs mending has no entry. */
  onLoad: (modifier: CustomModifier, entryId?: string) => void;
  onClose: () => void;
}

export function LoadDialog({ onLoad, onClose }: LoadDialogProps) {
  return (
    <Dialog title="Your custom modifiers" onClose={onClose}>
      <LibraryPanel
        library={modifierLibrary}
        describe={(modifier) => modifier.description}
        onLoad={({ value, id }) => onLoad(value, id)}
        onMend={onLoad}
      />
    </Dialog>
  );
}
