import { findPieceType } from "../api/catalogue";
import type { Catalogue, GameState, LogEntry, Position, Result, Seat } from "../api/types";
import { capitalize } from "../ui/words";

export function formatTime(milliseconds: number): string {
  if (milliseconds < 10_000) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number) => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

export function verdict({ winner }: Result): string {
  return winner ? `${capitalize(winner)} wins` : "Draw";
}

/** The reason for a result, without saying again who won. */
export function reasonOf(result: Result): string {
  const repeated = `${verdict(result)} `;
  const { description } = result;
  const isRepeated =
    description.startsWith(`${repeated}by `) || description.startsWith(`${repeated}on `);
  return isRepeated ? capitalize(description.slice(repeated.length)) : description;
}

export function summarize(position: Position): string {
  return position.result ? verdict(position.result) : `${capitalize(position.turn)} to move`;
}

/** The state of the game in a few words, as this seat sees it. */
export function headline(game: GameState, seat: Seat): string {
  const isOwnTurn = !game.result && seat.plays.length === 1 && seat.color === game.turn;
  return isOwnTurn ? "Your move" : summarize(game);
}

/** "Move 1 of 2", in a turn of several half-moves. */
export function progressOfTurn({ halfMovesPlayed, halfMovesLeft, result }: Position) {
  const total = halfMovesPlayed + halfMovesLeft;
  return total > 1 && !result ? `Move ${halfMovesPlayed + 1} of ${total}` : null;
}

/** An entry of the log, for a screen reader. */
export function narrateEntry({ move, notes }: LogEntry, catalogue: Catalogue): string {
  if (!move) return notes.join(" ");
  const name = (type: string) => findPieceType(catalogue, type).name.toLowerCase();
  let deed = `${name(move.piece)} ${move.from ?? "dropped"} ${move.from ? "to" : "on"} ${move.to}`;
  if (move.castling) deed = "castles";
  if (move.victim) deed += `, ${move.victimDied ? "takes" : "hits"} ${name(move.victim)}`;
  if (move.promotion) deed += `, promotes to ${name(move.promotion)}`;
  return [`${capitalize(move.color)} ${deed}.`, ...move.lines, ...notes].join(" ");
}
