import { ServerError, unreachable } from "../api/http";
import type { CreateRoom, Effect, GameState, JoinRoom, Seat, ServerMessage } from "../api/types";
import { newId } from "../storage/local";
import { messageOf } from "../ui/failure";
import { Channel, type Request } from "./channel";
import { applyDelta } from "./delta";
import { seats } from "./seats";

const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 5000;
const FINAL_REFUSALS = ["ROOM_NOT_FOUND", "BAD_TOKEN", "BAD_MESSAGE"];

export interface RoomState {
  seat: Seat | null;
  game: GameState | null;
  /** When `game.clock` was true, by `performance.now()`. */
  clockAt: number;
  /** A `lost` link is tried again, and a `refused` one is not. */
  link: "opening" | "open" | "lost" | "refused";
  /** Why it was lost or refused. */
  reason: string;
}

export interface RoomEvents {
  onEffects: (effects: Effect[]) => void;
  /** An error that answers no request, such as a rule change that was invalid when due. */
  onError: (message: string) => void;
}

/** Makes a room, keeps its seat, and resolves to its code. */
export async function createRoom(payload: CreateRoom): Promise<string> {
  // The answer is all that is needed, and a lost link rejects the request.
  const channel = new Channel({ onMessage() {}, onLost() {} });
  try {
    const answer = await channel.request({ type: "room.create", payload });
    if (answer.type !== "room.created" || !answer.payload.token) {
      throw new Error("The server made no room.");
    }
    const { roomCode, token } = answer.payload;
    seats.keep({ roomCode, token, status: "playing" });
    return roomCode;
  } finally {
    channel.close();
  }
}

/** One room as this browser sees it. It joins again by itself whenever the link is lost. */
export class RoomConnection {
  private state: RoomState = { seat: null, game: null, clockAt: 0, link: "opening", reason: "" };
  private readonly listeners = new Set<() => void>();
  private channel: Channel | null = null;
  private events: RoomEvents | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  constructor(
    private readonly roomCode: string,
    private readonly watch: boolean,
  ) {}

  readonly read = () => this.state;

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly send = (request: Request): Promise<ServerMessage> =>
    this.state.link === "open" && this.channel
      ? this.channel.request(request)
      : Promise.reject(unreachable());

  /** Joins, and returns the function that leaves. */
  start(events: RoomEvents): () => void {
    this.events = events;
    const hurry = () => this.state.link === "lost" && this.connect();
    window.addEventListener("online", hurry);
    this.connect();
    return () => {
      window.removeEventListener("online", hurry);
      this.disconnect();
    };
  }

  private disconnect() {
    clearTimeout(this.retry);
    this.channel?.close();
    this.channel = null;
  }

  private connect() {
    this.disconnect();
    const channel = new Channel({
      onMessage: (message) => this.receive(message),
      onLost: () => this.connectLater(),
    });
    this.channel = channel;
    channel.request({ type: "room.join", payload: this.credentials() }).catch((error) => {
      if (channel !== this.channel) return;
      if (error instanceof ServerError && FINAL_REFUSALS.includes(error.code)) this.giveUp(error);
      else this.connectLater(messageOf(error));
    });
  }

  private connectLater(reason = unreachable().message) {
    this.disconnect();
    this.update({ link: "lost", reason });
    const delay = Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
    // The jitter keeps everyone from returning at the same instant after a restart.
    this.retry = setTimeout(() => this.connect(), delay * (0.5 + Math.random() / 2));
  }

  private giveUp(refusal: ServerError) {
    this.disconnect();
    if (seats.find(this.roomCode)?.status === "claimed") seats.forget(this.roomCode);
    this.update({ link: "refused", reason: refusal.message });
  }

  private credentials(): JoinRoom {
    const { roomCode } = this;
    if (this.watch) return { roomCode, watch: true };
    const seat = seats.find(roomCode) ?? { roomCode, token: newId() + newId(), status: "claimed" };
    if (seat.status !== "claimed") return { roomCode, token: seat.token };
    seats.keep(seat);
    return { roomCode, newToken: seat.token };
  }

  private receive(message: ServerMessage) {
    const { game } = this.state;
    const clockAt = performance.now();
    if (message.type === "room.joined") {
      const { token } = message.payload;
      if (token) seats.keep({ roomCode: this.roomCode, token, status: "playing" });
      else if (!this.watch) seats.forget(this.roomCode);
      this.update({ seat: message.payload });
    } else if (message.type === "game.state") {
      this.failures = 0;
      this.update({ game: message.payload, clockAt, link: "open" });
    } else if (message.type === "error") {
      this.events?.onError(message.payload.message);
    } else if (game && message.type === "game.delta") {
      if (message.payload.seq !== game.seq + 1) return this.connectLater();
      this.update({ game: applyDelta(game, message.payload), clockAt });
      this.events?.onEffects(message.payload.effects);
    } else if (game && message.type === "game.clock") {
      this.update({ game: { ...game, clock: message.payload }, clockAt });
    } else if (game && message.type === "room.status") {
      this.update({ game: { ...game, room: message.payload } });
    } else if (game && message.type === "room.presence") {
      this.update({ game: { ...game, presence: message.payload } });
    }
  }

  private update(change: Partial<RoomState>) {
    this.state = { ...this.state, ...change };
    for (const listener of this.listeners) listener();
  }
}
