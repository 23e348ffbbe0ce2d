import { createContext, useContext } from "react";
import type { GameState, Seat, ServerMessage } from "../api/types";
import { reportFailure } from "../ui/failure";
import type { Request } from "./channel";

export interface Room {
  seat: Seat;
  game: GameState;
  /** When `game.clock` was true, by `performance.now()`. */
  clockAt: number;
  connected: boolean;
  /** Resolves to the server's answer, or rejects with its refusal. */
  send: (request: Request) => Promise<ServerMessage>;
}

export const RoomContext = createContext<Room | null>(null);

/** The room that the game screen shows. */
export function useRoom(): Room {
  const room = useContext(RoomContext);
  if (!room) throw new Error("useRoom needs a RoomContext above it");
  return room;
}

/** Sends a request, shows its refusal in a toast, and resolves to whether it was accepted. */
export function attempt(room: Room, request: Request): Promise<boolean> {
  return room.send(request).then(
    () => true,
    (error) => {
      reportFailure(error);
      return false;
    },
  );
}

export function mayChangeRules({ seat, game }: Room): boolean {
  return seat.host && game.room.ruleChanges !== "locked" && !game.result;
}
