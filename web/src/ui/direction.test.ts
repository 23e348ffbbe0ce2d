import { expect, test } from "vitest";
import { contained } from "./direction";

test.each([..."\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"])(
  "control %# in a name does not reach the words after it",
  (control) => expect(contained(`Ann${control}e wins.`)).toBe("Anne wins."),
);

test("right-to-left letters, their marks and their joiners stay", () => {
  const text = "שחמט\u200f and می\u200cخواهم";
  expect(contained(text)).toBe(text);
});

test("a quoted right-to-left name is laid out by itself, however often it is shown", () => {
  const shown = contained("Keep “שחמט!” as well as “Chess”?");
  expect(shown).toBe("Keep “\u2068שחמט!\u2069” as well as “Chess”?");
  expect(contained(shown)).toBe(shown);
});
