import { CircleAlert } from "lucide-react";
import type { Problem } from "../api/types";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Problems } from "../ui/Problems";
import { plural } from "../ui/words";
import { faultsOf, type Reading } from "./reading";
import { describeProblem } from "./wording";
import { focusBlock, useWorkbench } from "./workbench";

const inWords = (problem: Problem) => ({ ...problem, message: describeProblem(problem) });

/** Why the tree cannot be used yet. A block's own problem is told on it, and this leads there. */
export function Faults({ reading }: { reading: Reading }) {
  const { selected, select } = useWorkbench();
  const faulty = [...reading.remarks].flatMap(([key, { problems }]) => (problems[0] ? key : []));
  const next = faulty[(faulty.indexOf(selected ?? "") + 1) % faulty.length];
  return (
    <div className="builder-faults">
      {reading.error && <Notice tone="error">{reading.error.message}</Notice>}
      <Problems errors={reading.general.map(inWords)} warnings={reading.cautions.map(inWords)} />
      {next && (
        <Button
          variant="danger"
          size="small"
          icon={CircleAlert}
          onClick={() => {
            const remarks = reading.remarks.get(next);
            // A fault shows among the fields around it.
            select(next, remarks && faultsOf(remarks)[0]?.path?.slice(0, -1));
            focusBlock(next);
          }}
        >
          {plural(faulty.length, "block")} to mend
        </Button>
      )}
    </div>
  );
}
