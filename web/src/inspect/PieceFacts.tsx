import type { Display, Piece } from "../api/types";
import { readAttributes } from "../board/PieceAttributes";
import { sourcesInBrief, titleAndDetail } from "./wording";
import "./inspect.css";

/** Hit points, counters, and whatever else the rules ask to show. */
export function Readings({ piece, display }: { piece: Piece; display: Display | undefined }) {
  const readings = readAttributes(piece, display?.attributes ?? []);
  if (readings.length === 0) return null;
  return (
    <ul className="piece-readings">
      {readings.map(({ attribute, text }) => (
        <li key={attribute}>{text}</li>
      ))}
    </ul>
  );
}

/** A line for each modifier, such as "HP +2 (per-type)". */
export function ModifierLines({ piece }: { piece: Piece }) {
  if (piece.modifiers.length === 0) return null;
  return (
    <ul className="modifier-lines">
      {piece.modifiers.map((modifier, index) => {
        const [title, detail] = titleAndDetail(modifier);
        return (
          <li key={index}>
            {title} <span>({sourcesInBrief(modifier)})</span>
            {detail && <p>{detail}</p>}
          </li>
        );
      })}
    </ul>
  );
}
