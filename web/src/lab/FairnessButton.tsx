import { Scale } from "lucide-react";
import { Suspense } from "react";
import type { FullSetup, Setup } from "../api/types";
import { useOpening } from "../app/navigation";
import { onDemand } from "../app/on-demand";
import { Button } from "../ui/Button";

const LabDialog = onDemand(() => import("./LabDialog"));

interface FairnessButtonProps {
  /** With null there is nothing to test. */
  setup: Setup | null;
  /** Tells it from the other such buttons on the screen. */
  place: string;
  /** Puts a mended setup in the mixer, and closes the lab or what it stands on. */
  onFix: (setup: Partial<FullSetup>, description: string, closeLab: () => void) => void;
}

export function FairnessButton({ setup, place, onFix }: FairnessButtonProps) {
  const [opening, open] = useOpening<Setup>(`lab of ${place}`);
  return (
    <>
      <Button variant="ghost" icon={Scale} disabled={!setup} onClick={() => setup && open(setup)}>
        Is it fair?
      </Button>
      <Suspense>
        {opening && (
          <LabDialog
            key={opening.id}
            setup={opening.subject}
            onApply={(fix) => onFix(fix.setup, fix.description, opening.close)}
            onClose={opening.close}
          />
        )}
      </Suspense>
    </>
  );
}
