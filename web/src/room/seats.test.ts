import { expect, test } from "vitest";
import frozen from "./fixtures/seats-v1.json?raw";
import { Seats } from "./seats";

function open(writable = true) {
  let text = frozen;
  return new Seats({
    get: () => text,
    set(_, next) {
      if (writable) text = next;
      return writable;
    },
  });
}

test("seats of version 1 open whole", () => {
  expect(open().all()).toEqual(JSON.parse(frozen).seats);
});

test("finished games make way for newer ones, and unfinished ones never do", () => {
  const seats = open();
  for (let n = 0; n < 100; n++) seats.keep({ roomCode: `R${n}`, token: "t", status: "finished" });
  expect(seats.find("B4T8WN3R")).toBeUndefined();
  expect(seats.find("K7M2QX9D")?.token).toBe("an-example-token");
});

test("a seat that storage refuses is held while the page is open", () => {
  const seats = open(false);
  seats.keep({ roomCode: "NEW", token: "t", status: "playing" });
  expect(seats.find("NEW")?.token).toBe("t");
});
