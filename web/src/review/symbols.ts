import type { BadMove } from "../api/types";

export type Grade = BadMove["grade"];

export interface Glyph {
  symbol: string;
  meaning: string;
  /** A glyph that judges the move has a colour. */
  tone?: Grade | "good" | "interesting";
}

/** By PGN's number for each. Where White and Black have one each, White's comes first. */
const GLYPHS: Partial<Record<number, Glyph>> = {
  1: { symbol: "!", meaning: "good move", tone: "good" },
  2: { symbol: "?", meaning: "mistake", tone: "mistake" },
  3: { symbol: "!!", meaning: "brilliant move", tone: "good" },
  4: { symbol: "??", meaning: "blunder", tone: "blunder" },
  5: { symbol: "!?", meaning: "interesting move", tone: "interesting" },
  6: { symbol: "?!", meaning: "inaccuracy", tone: "inaccuracy" },
  7: { symbol: "□", meaning: "forced move" },
  8: { symbol: "□", meaning: "only move" },
  10: { symbol: "=", meaning: "level position" },
  11: { symbol: "=", meaning: "equal chances, quiet position" },
  12: { symbol: "=", meaning: "equal chances, active position" },
  13: { symbol: "∞", meaning: "unclear position" },
  ...pair(14, "+=", "=+", "is slightly better"),
  ...pair(16, "±", "∓", "is better"),
  ...pair(18, "+−", "−+", "is winning"),
  ...pair(20, "+−", "−+", "has a crushing advantage"),
  ...pair(22, "⊙", "⊙", "is in zugzwang"),
  ...pair(32, "⟳", "⟳", "leads in development"),
  ...pair(36, "↑", "↑", "has the initiative"),
  ...pair(40, "→", "→", "has the attack"),
  ...pair(44, "=∞", "=∞", "has compensation"),
  ...pair(132, "⇆", "⇆", "has counterplay"),
  ...pair(138, "⊕", "⊕", "is very short of time"),
  140: { symbol: "∆", meaning: "with the idea" },
  146: { symbol: "N", meaning: "novelty" },
};

function pair(nag: number, white: string, black: string, what: string) {
  return {
    [nag]: { symbol: white, meaning: `White ${what}` },
    [nag + 1]: { symbol: black, meaning: `Black ${what}` },
  };
}

const NAGS: Record<Grade, number> = { inaccuracy: 6, mistake: 2, blunder: 4 };

/** One that has no symbol is shown as PGN writes it. */
export function glyphOf(nag: number | Grade): Glyph {
  const number = typeof nag === "number" ? nag : NAGS[nag];
  return GLYPHS[number] ?? { symbol: `$${number}`, meaning: `annotation number ${number}` };
}

/** A move's own, and the bot's grade unless its annotator has judged it already. */
export function glyphsOf(nags: number[] = [], grade?: Grade): Glyph[] {
  const own = nags.filter((nag) => nag > 0).map(glyphOf);
  const all = grade && !own.some(({ tone }) => tone) ? [glyphOf(grade), ...own] : own;
  return all.toSorted((a, b) => Number(!a.tone) - Number(!b.tone));
}
