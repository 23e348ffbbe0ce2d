import type { Catalogue, MoveFinding, MoveRecord, Opinion } from "../api/types";
import { capitalize } from "../ui/words";
import type { Faulty } from "./findings";
import { numberBefore, stepsOf } from "./lines";
import type { Grade } from "./symbols";

const PLURALS: Record<Grade, string> = {
  blunder: "blunders",
  mistake: "mistakes",
  inaccuracy: "inaccuracies",
};
const LEADS = [
  [0.9, "is winning"],
  [0.7, "is better"],
  [0.58, "is slightly better"],
] as const;

export function percent(chances: number): string {
  return `${Math.round(chances * 100)}%`;
}

/** "12… Qg4". */
export function moveWithNumber(move: MoveRecord, catalogue: Catalogue): string {
  return stepsOf([move], catalogue)
    .map((step) => `${numberBefore(step)} ${step.text}`)
    .join();
}

/** "White is better (74%)." */
export function standingInWords({ chances, evaluation }: Pick<Opinion, "chances" | "evaluation">) {
  const leader = chances > 0.5 ? "White" : "Black";
  const lead = Math.max(chances, 1 - chances);
  if (evaluation === null) return chances === 0.5 ? "It is a draw." : `${leader} has won.`;
  if (evaluation.startsWith("#")) return `${leader} can force a win.`;
  const words = LEADS.find(([least]) => lead >= least)?.[1];
  return words ? `${leader} ${words} (${percent(lead)}).` : "The chances are about even.";
}

export function verdictOn({ fault, isBest }: MoveFinding): string {
  if (fault) return `is ${fault.grade === "inaccuracy" ? "an" : "a"} ${fault.grade}`;
  return isBest ? "is the bot's choice too" : "";
}

export function costOf({ move, fault }: Faulty): string {
  const fall = `from ${percent(fault.couldHave)} to ${percent(fault.has)}`;
  return `${capitalize(move.color)}'s chances fall ${fall}.`;
}

/** "1 blunder, 2 mistakes". */
export function tally(faults: Faulty[]): string {
  const counts = Object.entries(PLURALS).flatMap(([grade, many]) => {
    const count = faults.filter(({ fault }) => fault.grade === grade).length;
    return count > 0 ? `${count}\u00a0${count > 1 ? many : grade}` : [];
  });
  return counts.join(", ");
}
