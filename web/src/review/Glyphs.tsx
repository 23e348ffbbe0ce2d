import { useRenamed } from "../board/sides";
import { capitalize } from "../ui/words";
import type { Glyph } from "./symbols";

export function Glyphs({ glyphs }: { glyphs: Glyph[] }) {
  const renamed = useRenamed();
  return glyphs.map(({ symbol, meaning, tone }) => (
    <span
      key={meaning}
      className="glyph"
      role="img"
      aria-label={renamed(meaning)}
      title={renamed(capitalize(meaning))}
      data-grade={tone}
    >
      {symbol}
    </span>
  ));
}
