import { expect, test } from "vitest";
import { decode, encode, LINK_LIMIT } from "./coding";

// Frozen: links like this one are out in the world.
const LINK =
  "eyJ2ZXJzaW9uIjoxLCJuYW1lIjoiWm_Dq-KAmXMg4pmePz8_Pj4-IiwiZmVuIjoiazMvNC80LzNLIHcgLSAtIDAgMSJ9";
const VALUE = { version: 1, name: "Zoë’s ♞???>>>", fen: "k3/4/4/3K w - - 0 1" };

test("a link is the value's JSON in base64url", () => {
  expect(encode(VALUE)).toBe(LINK);
  expect(decode(LINK)).toEqual(VALUE);
});

test("the limit counts bytes, not characters", () => {
  const room = LINK_LIMIT - '{"a":""}'.length;
  expect(encode({ a: "x".repeat(room) })).not.toBeNull();
  expect(encode({ a: `é${"x".repeat(room - 1)}` })).toBeNull();
});

test.each([LINK.slice(0, -9), "", "%%%", "_w", btoa("[1]")])("%j is damaged", (text) => {
  expect(() => decode(text)).toThrow("This link is damaged");
});
