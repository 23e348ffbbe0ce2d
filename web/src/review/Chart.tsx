import { useState } from "react";
import { useCatalogue } from "../api/catalogue";
import type { MoveFinding } from "../api/types";
import { useRenamed } from "../board/sides";
import type { Review } from "./findings";
import { moveWithNumber, standingInWords } from "./wording";

interface ChartProps {
  review: Review;
  seq: number;
  onShow: (seq: number) => void;
}

/** White's chances before the first move, which only that move's finding tells. */
function atTheStart({ chances, fault, move }: MoveFinding): number {
  if (!fault) return chances;
  return move.color === "white" ? fault.couldHave : 1 - fault.couldHave;
}

/** How the chances swung, White's from below. It is a slider, by which the game can be wound. */
export function Chart({ review: { findings, moves }, seq, onShow }: ChartProps) {
  const catalogue = useCatalogue();
  const renamed = useRenamed();
  const reached = moves.filter((each) => each <= seq).length;
  // The slider is ahead of the board while a position is on its way.
  const [wanted, setWanted] = useState<number | null>(null);
  if (wanted === reached) setWanted(null);
  const at = wanted ?? reached;

  const x = (count: number) => (100 * count) / moves.length;
  const y = (chances: number) => 100 - 100 * chances;
  const first = findings[0];
  const heights = first ? [atTheStart(first), ...findings.map(({ chances }) => chances)] : [];
  const curve = heights.map((chances, count) => `${x(count)},${y(chances)}`).join(" ");
  const end = x(findings.length);
  const finding = findings[at - 1];
  const told = finding && `${moveWithNumber(finding.move, catalogue)}. ${standingInWords(finding)}`;
  return (
    <div className="chances">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect className="of-black" width={end} height={100} />
        {first && <polygon className="of-white" points={`0,100 ${curve} ${end},100`} />}
        <line className="even" x2={100} y1={50} y2={50} />
        <line className="cursor" x1={x(at)} x2={x(at)} y2={100} />
      </svg>
      <svg aria-hidden="true">
        {findings.map(
          ({ seq: key, chances, fault }, index) =>
            fault && (
              <circle
                key={key}
                cx={`${x(index + 1)}%`}
                cy={`${y(chances)}%`}
                r={fault.grade === "inaccuracy" ? 3.5 : 5}
                data-grade={fault.grade}
              />
            ),
        )}
      </svg>
      <input
        type="range"
        aria-label="Chances through the game"
        aria-valuetext={renamed(told ?? (at > 0 ? `Half-move ${at}` : "The start"))}
        max={moves.length}
        value={at}
        onChange={({ target: { valueAsNumber: count } }) => {
          setWanted(count);
          onShow(moves[count - 1] ?? 0);
        }}
        onBlur={() => setWanted(null)}
      />
    </div>
  );
}
