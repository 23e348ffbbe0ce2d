import { createContext, useContext } from "react";
import type { Color, GameState, Moment, Seat, ServerMessage } from "../api/types";
import { isPartial } from "../secrets/sight";
import { reportFailure } from "../ui/failure";
import type { Request } from "./channel";
import type { RoomState } from "./connection";

export interface Room {
  seat: Seat;
  game: GameState;
  /** The side whose view `game` is, where the sides see different things. */
  viewer: Color | undefined;
  /** When `game.clock` was true, by `performance.now()`. */
  clockAt: number;
  connected: boolean;
  /** Resolves to the server's answer, or rejects with its refusal. */
  send: (request: Request) => Promise<ServerMessage>;
  /** Sends a move until it is answered. */
  play: (move: string) => Promise<void>;
  /** The move, as it was sent, that the server has not answered yet. */
  unconfirmed: string | null;
  said: RoomState["said"];
  absence: RoomState["absence"];
  loadLog: (amount: "more" | "whole") => Promise<void>;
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
  return succeeds(room.send(request));
}

/** Resolves to whether the deed was done, and shows in a toast why not. */
export function succeeds(deed: Promise<unknown>): Promise<boolean> {
  return deed.then(
    () => true,
    (error) => {
      reportFailure(error);
      return false;
    },
  );
}

/** The room at an earlier moment, whose rules nobody can change. */
export function asItWas(room: Room, moment: Moment): Room {
  return { ...room, seat: { ...room.seat, host: false }, game: { ...room.game, ...moment } };
}

/** Tells one position from another. Those of a side line all have the game's `seq`. */
export function stampOf({ seq, fen }: GameState): string {
  return `${seq} ${fen}`;
}

type Liberty = NonNullable<GameState["room"]["barred"]>[number];

export function isBarred({ game }: Room, liberty: Liberty): boolean {
  return game.room.barred?.includes(liberty) ?? false;
}

/** Until both sides have moved, a game against somebody can be ended without a result. */
export function mayAbort(room: Room): boolean {
  const { log, logStart } = room.game;
  const movers = new Set(log.flatMap(({ move }) => move?.color ?? []));
  const isEarly = logStart === 0 && movers.size < 2;
  return isEarly && room.seat.plays.length === 1 && !isBarred(room, "abort");
}

export function mayChangeRules({ seat, game }: Room): boolean {
  return seat.host && game.room.ruleChanges !== "locked" && !game.result;
}

/** Whether a change of rules would wait for the other player's yes. */
export function needsConsent({ game }: Room): boolean {
  const { mode, ruleChanges, waiting } = game.room;
  return mode === "online" && (isPartial(game) || (ruleChanges === "consent" && !waiting));
}
