import { expect, test } from "vitest";
import { formatTime } from "./wording";

test.each([
  [0, "0:00.0"],
  [9_999, "0:09.9"],
  [10_000, "0:10"],
  [599_999, "9:59"],
  [3_661_000, "1:01:01"],
])("%i ms reads %s", (milliseconds, text) => {
  expect(formatTime(milliseconds)).toBe(text);
});
