import type { Display } from "../api/types";
import { type Geometry, isDark, placeOn, rowsOf } from "./geometry";
import type { Marks } from "./types";
import "./marks.css";

const ACROSS = { left: "right", right: "left", top: "bottom", bottom: "top" };

interface SurfaceProps {
  geometry: Geometry;
  display: Display | undefined;
  marks: Marks;
}

/** What lies under the pieces: the squares, what the rules mark, and the player's marks. */
export function Surface({ geometry, display, marks }: SurfaceProps) {
  const darkSquares = rowsOf(geometry).flatMap((squares, row) =>
    squares.map((square, column) => (isDark(square) ? `M${column} ${row}h1v1h-1z` : "")),
  );
  return (
    <div className="layer surface" aria-hidden>
      <svg viewBox={`0 0 ${geometry.files} ${geometry.ranks}`} aria-hidden="true">
        <path d={darkSquares.join("")} />
      </svg>
      {display?.squares.map(({ square, kind, tone }) => (
        <div
          key={`${square} ${kind}`}
          className="zone on-square"
          style={placeOn(square, geometry)}
          data-zone={kind}
          data-tone={tone}
          data-at={square}
        />
      ))}
      {Object.entries(marks).flatMap(([square, kinds]) =>
        [...new Set(kinds)].map((mark) => (
          <div
            key={`${square} ${mark}`}
            className="mark on-square"
            style={placeOn(square, geometry)}
            data-mark={mark}
            data-at={square}
          />
        )),
      )}
      {display?.edges.map(({ edge, kind, tone }) => (
        <div
          key={`${edge} ${kind}`}
          className={`edge ${geometry.orientation === "white" ? edge : ACROSS[edge]}`}
          data-edge={kind}
          data-tone={tone}
        />
      ))}
    </div>
  );
}
