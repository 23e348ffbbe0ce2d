import type { Button, Color, LegalMove } from "../api/types";
import { plural } from "../ui/words";

/** What a player has chosen so far for one of their actions. */
export interface Aim {
  action: string;
  from?: string;
  type?: string;
}

/** How far an aim has come. It asks for a piece, then a type, then a square, each only if needed. */
export interface Step extends Aim {
  wants: "piece" | "type" | "square" | null;
  /** The squares of the pieces that can take the action. */
  pieces: string[];
  types: string[];
  /** The moves that fit what has been chosen. Once nothing is wanted, the first is the one. */
  moves: LegalMove[];
}

const distinct = (values: (string | null | undefined)[]) => [
  ...new Set(values.flatMap((value) => value || [])),
];
const needsSquare = ({ from, to }: LegalMove) => to !== "" && to !== from;

/** A choice of one is made for the player, unless it is the last, which would play the move. */
function chosen(choices: string[], choice: string | undefined, isLast: boolean) {
  return choices.length === 1 && !isLast ? choices[0] : choices.find((each) => each === choice);
}

export function stepOf(legalMoves: LegalMove[], aim: Aim): Step {
  const { action } = aim;
  let moves = legalMoves.filter((move) => move.action === action);
  const pieces = distinct(moves.map((move) => move.from));
  const from = chosen(pieces, aim.from, !moves.some((move) => move.drop || needsSquare(move)));
  if (pieces.length > 0 && !from) return { action, wants: "piece", pieces, types: [], moves };

  moves = moves.filter((move) => (move.from ?? undefined) === from);
  const types = distinct(moves.map((move) => move.drop));
  const type = chosen(types, aim.type, !moves.some(needsSquare));
  if (types.length > 0 && !type) return { action, from, wants: "type", pieces, types, moves };

  moves = moves.filter((move) => move.drop === type);
  const wants = moves.some(needsSquare) ? "square" : null;
  return { action, from, type, wants, pieces, types, moves };
}

/** The squares that can be chosen next. */
export function litBy({ wants, pieces, moves }: Step): string[] {
  if (wants === "piece") return pieces;
  return wants === "square" ? distinct(moves.map((move) => move.to)) : [];
}

/** In a turn of nothing but actions, the first that needs a choice asks for it by itself. */
export function promptedAim(legalMoves: LegalMove[]): Aim | undefined {
  if (!legalMoves.every((move) => move.action)) return undefined;
  const action = legalMoves.find((move) => move.to || move.drop)?.action;
  return action ? { action } : undefined;
}

/** A side's buttons, and a plain one for each of its legal actions that the rules show none for. */
export function buttonsOf(shown: Button[], color: Color, legalMoves: LegalMove[]): Button[] {
  const buttons = new Map(shown.flatMap((each) => (each.color === color ? [[each.id, each]] : [])));
  for (const { action: id, label = "" } of legalMoves) {
    if (id && !buttons.has(id)) {
      buttons.set(id, { id, label, color, usesLeft: null, readyIn: 0, rule: "", help: "" });
    }
  }
  return [...buttons.values()];
}

/** A button's charges and cooldown in a few words, or nothing if it has neither. */
export function chargesOf({ usesLeft, readyIn }: Button): string {
  if (usesLeft === 0) return "used up";
  if (readyIn === 0) return usesLeft === null ? "" : `${plural(usesLeft, "use")} left`;
  return `ready in ${plural(readyIn, "turn")}${usesLeft === null ? "" : `, ${usesLeft} left`}`;
}

/** Why a button has no legal move on its own side's turn. */
export function whyIdle({ label, usesLeft, readyIn, help }: Button): string {
  if (usesLeft === 0) return `“${label}” is used up.`;
  if (readyIn > 0) return `“${label}” is ready in ${plural(readyIn, "turn")}.`;
  return `“${label}” cannot be used now. ${help}`.trim();
}
