import type { Display, Piece } from "../api/types";
import { notesOn } from "../board/marked";
import { readAttributes } from "../board/PieceAttributes";
import { capitalize } from "../ui/words";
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

/** A line for each thing that a house rule does to the piece, such as "Cannot move (Madrasi)". */
export function RuleLines({ piece, display }: { piece: Piece; display: Display | undefined }) {
  const notes = notesOn(piece, display);
  if (notes.length === 0) return null;
  return (
    <ul className="modifier-lines rule-lines" aria-label="House rules that act on it">
      {notes.map(({ rule, text }, index) => (
        <li key={index}>
          {capitalize(text)} <span>({rule})</span>
        </li>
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
