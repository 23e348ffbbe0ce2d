import { Fragment } from "react";
import type { Annotation } from "../api/types";
import { skipRestOfDoubleClick } from "../ui/double-click";
import { Glyphs } from "./Glyphs";
import { type Detour, type Line, nameOf, numberBefore, stepsOfVariation } from "./lines";
import { glyphsOf } from "./symbols";

export interface Stepping {
  /** What is on the board. */
  shown: Detour | undefined;
  enter: (detour: Detour) => void;
}

interface MovesProps extends Stepping {
  line: Line;
  /** How many of its steps are told elsewhere, and left out here. */
  after?: number;
}

/** A line's moves, each of which puts it on the board, with whatever is said of them. */
export function Moves({ line, after = 0, ...stepping }: MovesProps) {
  const { shown, enter } = stepping;
  const current = shown && nameOf(shown, shown.depth);
  return line.steps.map((step, index) => {
    if (index < after) return null;
    const { uci, text, annotation } = step;
    const previous = index > after ? line.steps[index - 1] : undefined;
    const isCut = !!previous?.annotation?.text || !!previous?.annotation?.variations.length;
    const number = numberBefore(step, isCut ? undefined : previous);
    const isCurrent = nameOf(line, index + 1) === current;
    const written = (
      <>
        {number && <span className="step-number">{number} </span>}
        {text}
        <Glyphs glyphs={glyphsOf(annotation?.nags)} />
      </>
    );
    return (
      <Fragment key={index}>
        {uci === null ? (
          <span className="step unplayable" title="This move cannot be played here.">
            {written}
          </span>
        ) : (
          <button
            type="button"
            className="step"
            aria-current={isCurrent}
            // The arrow keys go on from the first.
            tabIndex={index === after || isCurrent ? 0 : -1}
            onClick={() => {
              skipRestOfDoubleClick();
              enter({ ...line, depth: index + 1 });
            }}
          >
            {written}
          </button>
        )}
        {annotation && (
          <Remarks
            annotation={annotation}
            before={{ ...line, steps: line.steps.slice(0, index) }}
            {...stepping}
          />
        )}
      </Fragment>
    );
  });
}

interface RemarksProps extends Stepping {
  annotation: Annotation;
  /** What leads to the position in which the move was played. */
  before: Line;
}

/** The comment on a move, and the variations that replace it. */
export function Remarks({ annotation, before, ...stepping }: RemarksProps) {
  return (
    <>
      <Comment annotation={annotation} />
      {annotation.variations.map((variation, index) => (
        <div key={index} className="variation">
          <Comment annotation={variation.intro} />
          <Moves
            line={{ ...before, steps: [...before.steps, ...stepsOfVariation(variation)] }}
            after={before.steps.length}
            {...stepping}
          />
        </div>
      ))}
    </>
  );
}

function Comment({ annotation }: { annotation: Annotation | null }) {
  return annotation?.text ? <bdi className="comment">{annotation.text} </bdi> : null;
}
