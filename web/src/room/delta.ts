import type { GameDelta, GameState } from "../api/types";

export function applyDelta(game: GameState, delta: GameDelta): GameState {
  const { record, effects: _, changedPieces, removedPieces, undoneTo, ...replaced } = delta;
  const gone = new Set([...removedPieces, ...changedPieces.map((piece) => piece.id)]);
  const pieces = [...game.facts.pieces.filter((piece) => !gone.has(piece.id)), ...changedPieces];
  const kept = game.log.filter((entry) => entry.seq <= (undoneTo ?? Infinity));
  return {
    ...game,
    ...replaced,
    facts: { ...game.facts, pieces },
    log: record ? [...kept, record] : kept,
  };
}
