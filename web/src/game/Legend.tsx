import type { Display } from "../api/types";

/** Says what the colours on the board's squares and edges mean. */
export function Legend({ display }: { display: Display }) {
  const tones = new Map([...display.squares, ...display.edges].map((m) => [m.label, m.tone]));
  if (tones.size === 0) return null;
  return (
    <ul className="legend quiet" aria-label="Marks on the board">
      {[...tones].map(([label, tone]) => (
        <li key={label} data-tone={tone}>
          {label}
        </li>
      ))}
    </ul>
  );
}
