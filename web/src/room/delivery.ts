import { ServerError } from "../api/http";
import type { GameState, ServerMessage } from "../api/types";
import type { Request } from "./channel";

const FIRST_PATIENCE_MS = 4000;
const MOST_SENDINGS = 5;

/** A move as text, and the state that it was made in. */
export interface SentMove {
  move: string;
  seq: number;
}

export interface Line {
  /** Resolves once the room is joined, which it may be already. */
  whenOpen: () => Promise<void>;
  /** Gives the link up for dead if no answer has come in that time. */
  send: (request: Request, patienceMs: number) => Promise<ServerMessage>;
  game: () => GameState | null;
}

/**
 * Sends a move until the server answers. It names its `seq`, so the server plays it once at most.
 * Resolves once it is played, and rejects with the reason if it is not.
 */
export async function deliver(sent: SentMove, line: Line): Promise<void> {
  const mover = line.game()?.turn;
  for (let sending = 1; ; sending++) {
    await line.whenOpen();
    try {
      // A slow rule looks like a dead link, so each try waits longer.
      await line.send({ type: "game.move", payload: sent }, FIRST_PATIENCE_MS * sending);
      return;
    } catch (error) {
      const code = error instanceof ServerError && error.code;
      if (code === "UNREACHABLE" && sending < MOST_SENDINGS) continue;
      if (code !== "STALE") throw error;
      const next = line.game()?.log.find((entry) => entry.seq === sent.seq + 1);
      if (sending > 1 && next?.move && next.move.color === mover) return;
      throw new Error("Your move was not played, because the game changed before it arrived.");
    }
  }
}
