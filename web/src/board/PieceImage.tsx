import orthodox from "virtual:piece-art";
import { findPieceType, useCatalogue } from "../api/catalogue";
import type { Color } from "../api/types";
import "./piece.css";

/** As an image, a plugin's SVG can run no script and load nothing. */
function address(svg: string): string {
  const named = svg.includes("xmlns=")
    ? svg
    : svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  return `data:image/svg+xml,${encodeURIComponent(named)}`;
}

function addresses(color: Color): Map<string, string> {
  return new Map(Object.entries(orthodox[color]).map(([type, svg]) => [type, address(svg)]));
}

const GLYPHS = { white: addresses("white"), black: addresses("black") };

/** A piece's picture, as wide as its container. It says nothing to a screen reader. */
export function PieceImage({ type, color }: { type: string; color: Color }) {
  const { art, letter } = findPieceType(useCatalogue(), type);
  let sources: string[];
  if (art && "white" in art) sources = [address(art[color])];
  else sources = (art?.glyphs ?? [type]).flatMap((glyph) => GLYPHS[color].get(glyph) ?? []);

  const [first, second] = sources;
  const flipped = art !== null && "flipped" in art && art.flipped;
  return (
    <span className="piece-image" data-paired={!!second} data-flipped={flipped} aria-hidden>
      {first ? (
        <img src={first} alt="" draggable={false} />
      ) : (
        <span className={`piece-disc ${color}`}>{letter.toUpperCase()}</span>
      )}
      {second && <img src={second} alt="" draggable={false} />}
    </span>
  );
}
