import { RotateCw, WandSparkles } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { usePreview } from "../api/query";
import type { Figures, Fix, FixUpdate, LabUpdate, Setup } from "../api/types";
import { sidesInWords } from "../board/sides";
import { RulesInWords } from "../rules/RulesInWords";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { skipRestOfDoubleClick } from "../ui/double-click";
import { Notice } from "../ui/Notice";
import { plural } from "../ui/words";
import { Charts } from "./Charts";
import { Examples, Warning } from "./Examples";
import { Fixes } from "./Fixes";
import { findingsOn, keepFindings } from "./findings";
import { isFairScore } from "./Gauge";
import { useJob } from "./job";
import { Progress } from "./Progress";
import "./lab.css";
import "./offers.css";

interface LabDialogProps {
  setup: Setup;
  onApply: (fix: Fix) => void;
  onClose: () => void;
}

export default function LabDialog({ setup, onApply, onClose }: LabDialogProps) {
  const [findings, setFindings] = useState(() => findingsOn(setup));
  useEffect(() => keepFindings(findings), [findings]);
  const { seed, games, search } = findings;
  const played = games?.figures.games ?? 0;

  const measuring = useJob<LabUpdate>({
    path: "lab",
    first: played > 0 ? undefined : { setup, seed },
    take(line) {
      setFindings((now) => ({ ...now, games: { ...now.games, ...line } }));
      return line.report !== undefined;
    },
  });
  const mending = useJob<FixUpdate>({
    path: "lab/fixes",
    take(line) {
      setFindings((now) => ({ ...now, search: { ...now.search, ...line } }));
      return line.mending !== undefined;
    },
  });
  const running = [measuring, mending].find((job) => job.isRunning);
  const problem = measuring.problem ?? mending.problem;
  const rules = usePreview(setup).answer?.rules;
  const sides = sidesInWords(setup.look?.sides);
  const report = measuring.isRunning ? undefined : (games?.report ?? games?.soFar);
  const top = useRef<HTMLElement>(null);

  /** The button that was pressed gives way to another, which a double click must not press. */
  const pressing = (act: () => void) => () => {
    skipRestOfDoubleClick();
    act();
    top.current?.focus({ preventScroll: true });
    top.current?.parentElement?.scrollTo(0, 0);
  };
  const playAgain = pressing(() => {
    setFindings({ setup, seed: seed + 1, search: hasFixes(search) ? search : undefined });
    mending.stop();
    measuring.start({ setup, seed: seed + 1 });
  });
  const mend = pressing(() => {
    setFindings({ setup, seed, games });
    measuring.stop();
    mending.start({ setup, seed });
  });
  const canMend = games && isLopsided(games.figures) && !hasEnded(search);
  const footer = running ? (
    <Button onClick={pressing(running.stop)}>Stop</Button>
  ) : (
    <>
      <Button icon={RotateCw} onClick={playAgain}>
        Play new games
      </Button>
      {canMend && (
        <Button variant="primary" icon={WandSparkles} onClick={mend}>
          Make it fair
        </Button>
      )}
    </>
  );
  const activity = `The bot is playing ${setup.name || "these rules"} against itself.`;
  return (
    <Dialog
      title="Is it fair?"
      description={report?.title ?? (running ? activity : setup.name)}
      shape="medium"
      footer={footer}
      onClose={onClose}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={top} className="lab stack" aria-label="Findings" tabIndex={0}>
        {problem && <Notice tone="error">{problem}</Notice>}
        {measuring.isRunning && (
          <Progress share={games ? played / games.planned : 0}>
            {games ? `${played} of ${games.planned} games` : "Setting up…"}
          </Progress>
        )}
        <Verdict update={measuring.isRunning ? undefined : games} />
        {sides && <p className="quiet">{sides}</p>}
        {!measuring.isRunning && (search?.soFar || search?.mending || mending.isRunning) && (
          <Fixes {...{ search, onApply }} isRunning={mending.isRunning} />
        )}
        {!running && report?.warnings.map((each) => <Warning key={each.code} {...each} />)}
        {games && played > 0 && <Charts figures={games.figures} report={report} />}
        {!running && report && <Examples examples={report.examples} />}
        {rules && (
          <details>
            <summary>The rules that it plays</summary>
            {rules.description && <p dir="auto">{rules.description}</p>}
            <RulesInWords words={rules.words} />
          </details>
        )}
      </section>
    </Dialog>
  );
}

function isLopsided({ score, games, unfinished }: Figures): boolean {
  return score !== null && !isFairScore(score) && 2 * unfinished <= games;
}

function hasFixes(search?: FixUpdate): boolean {
  return Boolean((search?.mending ?? search?.soFar)?.fixes.length);
}

function hasEnded(search?: FixUpdate): boolean {
  return search?.mending !== undefined && search.mending.outcome !== "stopped";
}

function Verdict({ update }: { update?: LabUpdate }) {
  const figures = update?.figures;
  return (
    <div role="status" className="lab-verdict" data-leaning={figures?.leaning}>
      {update && figures && (
        <>
          <h3>{figures.games > 0 ? figures.verdict : "No game had ended yet."}</h3>
          {figures.stronger && <p>{figures.stronger.finding}</p>}
          <p className="quiet">{update.report?.method ?? stoppedInWords(update)}</p>
        </>
      )}
    </div>
  );
}

function stoppedInWords({ planned, figures: { games }, soFar }: LabUpdate): string {
  const stopped = `Stopped after ${games} of ${plural(planned, "game")}.`;
  if (!soFar || soFar.games === games) return stopped;
  return `${stopped} What it says of rules and pieces, and its examples, rest on the first ${soFar.games}.`;
}
