import { useState } from "react";
import type { AttributeStyle, Piece } from "../api/types";
import "./attributes.css";

const MOST_PIPS = 6;

export function formatAmount(amount: number): string {
  return String(Math.round(amount * 1000) / 1000);
}

/** The attributes that the rules ask to show and this piece has, with their bounds. */
export function readAttributes(piece: Piece, styles: AttributeStyle[]) {
  return styles.flatMap((style) => {
    const value = piece.attributes[style.attribute];
    if (value === undefined) return [];
    const maximum = style.maximum === null ? undefined : piece.attributes[style.maximum];
    const bound = maximum === undefined ? "" : ` of ${formatAmount(maximum)}`;
    return [{ ...style, value, maximum, text: `${style.label} ${formatAmount(value)}${bound}` }];
  });
}

/** Floats the amount by which a value has just changed. */
function Change({ value }: { value: number }) {
  const [last, setLast] = useState({ value, by: 0 });
  if (last.value !== value) setLast({ value, by: value - last.value });
  if (last.by === 0) return null;
  return (
    <em key={value} data-gain={last.by > 0}>
      {last.by > 0 ? "+" : "−"}
      {formatAmount(Math.abs(last.by))}
    </em>
  );
}

export function PieceAttributes({ piece, styles }: { piece: Piece; styles: AttributeStyle[] }) {
  const attributes = readAttributes(piece, styles);
  const badges = attributes.filter(({ style }) => style === "badge");
  const gauges = attributes.filter(({ style }) => style !== "badge");
  return (
    <>
      {gauges.length > 0 && (
        <span className="gauges">
          {gauges.map(({ attribute, style, value, maximum = Math.ceil(value) }) => {
            const pips = style === "pips" && maximum <= MOST_PIPS;
            const segments = pips ? Math.ceil(maximum) : 1;
            const filled = pips ? value : value / (maximum || 1);
            return (
              <span
                key={attribute}
                className={pips ? "gauge" : "gauge bar"}
                data-attribute={attribute}
                data-value={value}
                data-low={value <= maximum / 2}
              >
                {Array.from({ length: segments }, (_, index) => index).map((index) => (
                  <i key={index} style={{ "--fill": Math.min(1, Math.max(0, filled - index)) }} />
                ))}
                <Change value={value} />
                {style === "pips" && !pips && <b>{formatAmount(value)}</b>}
              </span>
            );
          })}
        </span>
      )}
      {badges.length > 0 && (
        <span className="piece-counters">
          {badges.map(({ attribute, value }) => (
            <b key={attribute} data-attribute={attribute} data-value={value}>
              {formatAmount(value)}
            </b>
          ))}
        </span>
      )}
    </>
  );
}
