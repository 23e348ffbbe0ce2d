import { Check, ChevronRight } from "lucide-react";
import { useEffect, useRef } from "react";
import { problemWith } from "../../schema-form/problems";
import { Button } from "../../ui/Button";
import { capitalize } from "../../ui/words";
import { describeProblem } from "../wording";
import { type Blank, type Part, partsIn, startsWith } from "./parts";
import { problemsWithin, readingAt, useSheet } from "./sheet";
import { TermEditor } from "./TermEditor";

interface OpenBlankProps {
  /** What the block is called. */
  label: string;
  /** The blanks around it, from the outermost. */
  around: Blank[];
  blank: Blank;
}

function tellsItsFault({ sort, schema, value, root }: Part): boolean {
  return sort !== undefined || problemWith(schema, value, root) !== undefined;
}

/** One blank in place of its block's fields, under the way back to each blank around it. */
export function OpenBlank({ label, around, blank }: OpenBlankProps) {
  const sheet = useSheet();
  const trail = [...around, blank];
  const words = readingAt(sheet.blanks, blank.path)?.text;
  const parts = partsIn(sheet, blank);
  const problems = blank.value === undefined ? [] : problemsWithin(sheet, blank.path);
  const faults = problems.filter(
    ({ path = [] }) => !parts.some((part) => startsWith(path, part.path) && tellsItsFault(part)),
  );
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    section.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const leave = () => sheet.leave(blank.path);
  return (
    <section ref={section} className="open-blank" aria-label={blank.label}>
      <nav className="term-trail" aria-label="Where this is" tabIndex={-1}>
        {trail.map((step, index) => (
          <span key={step.path.join(" ")}>
            <button type="button" onClick={() => sheet.leave(step.path)}>
              {trail[index - 1]?.label ?? label}
            </button>
            <ChevronRight aria-hidden />
          </span>
        ))}
        <strong>{blank.label}</strong>
      </nav>
      <div className="term-head">
        <p aria-live="polite">
          {capitalize(
            words ?? (blank.value === undefined ? "Choose what goes here" : "Not finished"),
          )}
        </p>
        <Button size="small" variant="primary" icon={Check} onClick={leave}>
          Done
        </Button>
      </div>
      {faults.map(describeProblem).map((fault) => (
        <p key={fault} className="field-error">
          {fault}
        </p>
      ))}
      <TermEditor blank={blank} onDone={leave} />
    </section>
  );
}
