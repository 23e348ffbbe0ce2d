import type { Fix, FixUpdate } from "../api/types";
import { Button } from "../ui/Button";
import { plural } from "../ui/words";
import { Gauge, scoreInWords } from "./Gauge";
import { Progress } from "./Progress";

interface FixesProps {
  search?: FixUpdate;
  isRunning: boolean;
  onApply: (fix: Fix) => void;
}

/** The search for small changes that make a game fair, and those that it has confirmed. */
export function Fixes({ search, isRunning, onApply }: FixesProps) {
  const found = search?.mending ?? search?.soFar;
  const ended = isRunning ? undefined : found;
  const { stage = "Setting up", games = 0, share = 0 } = search?.progress ?? {};
  return (
    <section className="lab-fixes stack" aria-labelledby="lab-fixes">
      <h3 id="lab-fixes">Make it fair</h3>
      {isRunning && (
        <Progress share={share}>
          {stage}: {plural(games, "game")} so far. This can take a few minutes.
        </Progress>
      )}
      <p role="status">
        {search?.mending?.outcome === "stopped" && "The server's time for a search ran out. "}
        {ended?.conclusion}
      </p>
      {found && found.fixes.length > 0 && (
        <ol className="stack">
          {found.fixes.map((fix, index) => (
            <Offer key={fix.description} {...{ fix, onApply }} isBest={index === 0} />
          ))}
        </ol>
      )}
      {ended && ended.games > 0 && <p className="quiet">{ended.method}</p>}
    </section>
  );
}

function Offer({
  fix,
  isBest,
  onApply,
}: { fix: Fix; isBest: boolean } & Pick<FixesProps, "onApply">) {
  return (
    <li>
      <strong dir="auto">{fix.description}</strong>
      <Gauge {...fix} />
      <p className="quiet">
        {scoreInWords(fix)} in {plural(fix.games, "game")}. {fix.caveat}
      </p>
      <Button
        variant={isBest ? "primary" : "plain"}
        aria-label={`Apply: ${fix.description}`}
        onClick={() => onApply(fix)}
      >
        Apply
      </Button>
    </li>
  );
}
