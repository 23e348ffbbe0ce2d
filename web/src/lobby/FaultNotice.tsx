import { Wrench } from "lucide-react";
import { useWording } from "../api/wording";
import { Button } from "../ui/Button";
import { messageOf } from "../ui/failure";
import { Notice } from "../ui/Notice";
import { type Arrival, FaultError } from "./arrival";

/** Why a link or a file did not open, with the way to mend it where there is one. */
export function FaultNotice({ fault, onMend }: { fault: unknown; onMend: (to: Arrival) => void }) {
  const inWords = useWording();
  const mending = fault instanceof FaultError ? fault.mending : undefined;
  const actions = mending && (
    <Button size="small" icon={Wrench} onClick={() => onMend(mending)}>
      Open it to mend
    </Button>
  );
  return (
    <Notice tone="error" actions={actions}>
      {inWords(messageOf(fault))}
    </Notice>
  );
}
