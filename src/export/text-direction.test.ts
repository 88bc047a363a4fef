import { expect, test } from "vitest";
import { withNamesIsolated } from "./text-direction.js";

/** The isolates as brackets: `>` opens one from left to right, `<` from right to left, and `(` a name's. */
const bracketed = (text, names) =>
  withNamesIsolated(text, names).replace(/[\u2066-\u2069]/g, (mark) => "><()"[mark.charCodeAt(0) - 0x2066]);

test.each([
  ["text that runs one way stays", "Ada beat Bo.", ["Ada", "Bo"], "Ada beat Bo."],
  ["each name is set apart", "علي, عمر and Bo won", ["علي", "عمر", "Bo"], ">(علي), (عمر) and (Bo) won)"],
  ["a name is kept whole", "[x] علي 2 won", ["علي", "[x] علي 2"], ">([x] علي 2) won)"],
  ["a hero's name is found untold", "أبو بكر slays דוד, 12", [], ">(أبو بكر) slays (דוד), 12)"],
  [
    "a translated caption runs its own way",
    "Ada هزم Bo: 3 Marine",
    ["Ada", "Bo"],
    "<(Ada) هزم (Bo): 3 Marine)",
  ],
  ["a name cannot turn the rest around", "Ada\u202e beat Bo", ["Ada\u202e"], "Ada beat Bo"],
])("%s", (_, text, names, expected) => {
  expect(bracketed(text, names)).toBe(expected);
});
