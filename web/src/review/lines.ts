import type { Annotation, Catalogue, Color, MoveRecord, Variation } from "../api/types";
import { moveInBrief } from "../game/wording";

/** One half-move of a line. It has no `uci` if it cannot be played. */
export interface Step {
  uci: string | null;
  text: string;
  color: Color;
  turnNumber: number;
  annotation?: Annotation | null;
}

/** Moves that leave the game at the position `seq`: a variation, the bot's line, or a try. */
export interface Line {
  seq: number;
  steps: Step[];
}

/** A line that is on the board, after `depth` of its steps. */
export interface Detour extends Line {
  depth: number;
}

export function stepsOf(moves: MoveRecord[], catalogue: Catalogue): Step[] {
  return moves.map((move) => {
    const { uci, color, turnNumber } = move;
    return { uci, text: moveInBrief(move, catalogue), color, turnNumber };
  });
}

export function stepsOfVariation({ moves }: Variation): Step[] {
  return moves.map(({ san, ...rest }) => ({ ...rest, text: san }));
}

/** The moves that can be played, up to a depth. */
export function pathOf({ steps }: Line, depth = steps.length): string[] {
  return steps.slice(0, depth).flatMap(({ uci }) => uci ?? []);
}

/** The same for any two lines that reach one position by the same moves. */
export function nameOf(line: Line, depth: number): string {
  return [line.seq, ...pathOf(line, depth)].join(" ");
}

export function beginsWith(line: Line, start: Line): boolean {
  return nameOf(line, start.steps.length) === nameOf(start, start.steps.length);
}

/** The lines, with this one in place of any that it carries on. */
export function withLine(lines: Line[], line: Line): Line[] {
  if (lines.some((each) => beginsWith(each, line))) return lines;
  return [...lines.filter((each) => !beginsWith(line, each)), line];
}

/** "12." before White's turn, and "12…" before Black's unless it follows White's. */
export function numberBefore(step: Step, previous?: Step): string {
  const isSameNumber = previous?.turnNumber === step.turnNumber;
  if (isSameNumber && (previous.color === step.color || step.color === "black")) return "";
  return `${step.turnNumber}${step.color === "white" ? "." : "…"}`;
}
