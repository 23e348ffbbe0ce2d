import { useCatalogue } from "../api/catalogue";
import { type Color, opposite } from "../api/types";
import { useRenamed } from "../board/sides";
import { PlayerToken } from "../game/PlayerToken";
import { useRoom } from "../room/room";
import { skipRestOfDoubleClick } from "../ui/double-click";
import { capitalize } from "../ui/words";
import { Chart } from "./Chart";
import { faultsOf, type Review } from "./findings";
import { Glyphs } from "./Glyphs";
import { glyphOf } from "./symbols";
import { costOf, moveWithNumber, tally } from "./wording";
import "./summary.css";

const MOST_NAMED = 3;

interface SummaryProps {
  review: Review;
  seq: number;
  onShow: (seq: number) => void;
}

/** The whole game at a glance: how the chances swung, and each side's worst moves. */
export function Summary(props: SummaryProps) {
  const own = useRoom().seat.color ?? "white";
  return (
    <section className="review-summary stack" aria-label="How the game went">
      <h2 className="eyebrow">Winning chances</h2>
      <Chart {...props} />
      <WorstMoves color={own} {...props} />
      <WorstMoves color={opposite(own)} {...props} />
    </section>
  );
}

function WorstMoves({ color, review, seq, onShow }: SummaryProps & { color: Color }) {
  const catalogue = useCatalogue();
  const renamed = useRenamed();
  const side = renamed(capitalize(color));
  const faults = faultsOf(review.findings, color);
  return (
    <div className="worst-moves">
      <h3>
        <PlayerToken color={color} />
        {side}
        <span className="quiet">
          {tally(faults) || (review.isDone ? "no mistakes found" : "no mistakes so far")}
        </span>
      </h3>
      <ol aria-label={`${side}'s worst moves`}>
        {faults.slice(0, MOST_NAMED).map((finding) => (
          <li key={finding.seq}>
            <button
              type="button"
              aria-current={finding.seq === seq}
              onClick={() => {
                skipRestOfDoubleClick();
                onShow(finding.seq);
                // On a phone, the board is out of sight by now.
                window.scrollTo({ top: 0 });
              }}
            >
              <strong>
                {moveWithNumber(finding.move, catalogue)}
                <Glyphs glyphs={[glyphOf(finding.fault.grade)]} />
              </strong>{" "}
              <span>{renamed(finding.fault.reason ?? costOf(finding))}</span>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
