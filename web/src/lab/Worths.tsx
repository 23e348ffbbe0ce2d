import type { PieceWorth, Worth } from "../api/types";
import { Marks, percent } from "./Gauge";

function worthInWords({ worth, interval }: PieceWorth): string {
  if (worth === null || !interval) return "too few games to tell";
  const [low, high] = interval.map((end) => end.toFixed(1));
  return low === high ? worth.toFixed(1) : `${worth.toFixed(1)} (${low} to ${high})`;
}

/** Each worth as a dot on its interval, on one scale, which has a mark at 0. */
export function Worths({ unit, pieces, finding }: Worth) {
  const ends = [0, ...pieces.flatMap(({ interval }) => interval ?? [])];
  const least = Math.min(...ends);
  const place = (value: number) => (value - least) / (Math.max(...ends) - least);
  return (
    <>
      {unit !== null && (
        <ul className="chart-worths">
          {pieces.map((piece) => (
            <li key={piece.id}>
              <bdi>{piece.name}</bdi>
              <span>{worthInWords(piece)}</span>
              {piece.worth !== null && piece.interval && (
                <div className="score-gauge" aria-hidden>
                  <i className="gauge-zero" style={{ left: percent(place(0)) }} />
                  <Marks score={place(piece.worth)} interval={piece.interval.map(place)} />
                </div>
              )}
            </li>
          ))}
        </ul>
      )}
      <p className="quiet">{finding}</p>
    </>
  );
}
