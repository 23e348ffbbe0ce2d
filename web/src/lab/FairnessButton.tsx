import { Scale } from "lucide-react";
import { lazy, Suspense, useState } from "react";
import type { Setup } from "../api/types";
import { Button } from "../ui/Button";

const LabDialog = lazy(() => import("./LabDialog"));

/** With a null `setup` there is nothing to test. */
export function FairnessButton({ setup }: { setup: Setup | null }) {
  const [tested, setTested] = useState<Setup | null>(null);
  return (
    <>
      <Button variant="ghost" icon={Scale} disabled={!setup} onClick={() => setTested(setup)}>
        Is it fair?
      </Button>
      <Suspense>{tested && <LabDialog setup={tested} onClose={() => setTested(null)} />}</Suspense>
    </>
  );
}
