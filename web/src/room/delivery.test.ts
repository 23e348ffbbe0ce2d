import { expect, test } from "vitest";
import { ServerError, unreachable } from "../api/http";
import type { GameState, ServerMessage } from "../api/types";
import { deliver } from "./delivery";

const STALE = new ServerError("STALE", "the game has moved on");

/** A line that fails with each error in turn. Afterwards the log holds the `next` entry. */
function lineOf(errors: ServerError[], next?: object) {
  const sent: unknown[] = [];
  const line = {
    whenOpen: async () => {},
    // Neither the answer nor the rest of the state is looked at.
    send: async (request: unknown) => {
      const error = errors[sent.push(request) - 1];
      return error ? Promise.reject(error) : ({} as ServerMessage);
    },
    game: () => ({ turn: "white", log: [{ seq: 4, ...next }] }) as GameState,
  };
  return { sent, delivery: deliver({ move: "e2e4", seq: 3 }, line) };
}

test("a move is sent again for the same state", async () => {
  const { sent, delivery } = lineOf([unreachable(), unreachable()]);
  await delivery;
  expect(sent).toEqual(Array(3).fill({ type: "game.move", payload: { move: "e2e4", seq: 3 } }));
});

test("a move that had arrived after all is no error", async () => {
  const { delivery } = lineOf([unreachable(), STALE], { move: { color: "white" } });
  await expect(delivery).resolves.toBeUndefined();
});

test("a move that came too late is said not to be played", async () => {
  const { delivery } = lineOf([unreachable(), STALE], { move: null });
  await expect(delivery).rejects.toThrow("was not played");
});

test("a move that is never answered is given up", async () => {
  await expect(lineOf(Array(99).fill(unreachable())).delivery).rejects.toThrow("cannot be reached");
});
