import { useCatalogue } from "../api/catalogue";
import type { MoveFinding } from "../api/types";
import { useRenamed } from "../board/sides";
import { stepsOf } from "./lines";
import { Moves, type Stepping } from "./Moves";
import { costOf, moveWithNumber, standingInWords, verdictOn } from "./wording";

const MOST_SHOWN = 4;

/** What the bot makes of the game's move that led here. */
export function Verdict({ finding, ...stepping }: Stepping & { finding: MoveFinding | undefined }) {
  const catalogue = useCatalogue();
  const renamed = useRenamed();
  const fault = finding?.fault;
  const lines = fault && [
    { label: "Better", seq: finding.seq - 1, moves: fault.better },
    { label: "Allows", seq: finding.seq, moves: fault.reply },
  ];
  return (
    <section className="verdict" aria-label="The bot's verdict" data-grade={fault?.grade}>
      <div aria-live="polite">
        {finding && (
          <>
            <h3>
              {moveWithNumber(finding.move, catalogue)} {verdictOn(finding)}
            </h3>
            <p>
              {renamed(
                fault
                  ? `${fault.reason ?? ""} ${costOf({ ...finding, fault })}`
                  : standingInWords(finding),
              )}
            </p>
          </>
        )}
      </div>
      {lines?.map(
        ({ label, seq, moves }) =>
          moves.length > 0 && (
            <fieldset key={label} className="line" aria-label={label}>
              <span className="eyebrow">{label} </span>
              <Moves
                line={{ seq, steps: stepsOf(moves.slice(0, MOST_SHOWN), catalogue) }}
                {...stepping}
              />
            </fieldset>
          ),
      )}
      {!fault && (
        <p className="quiet">Move a piece to try an idea. The game stays as it was played.</p>
      )}
    </section>
  );
}
