import { expect, test } from "vitest";
import { DEFAULT_VERDICT, verdictOf } from "./verdict.js";

/** Each fighter is its name, what it destroyed, what it lost and the plots that it took. */
const winnerOf = (sides, rules = {}) =>
  verdictOf(sides, ([, destroyed, lost, gained = 0]) => ({ destroyed, lost, gained }), {
    ...DEFAULT_VERDICT,
    ...rules,
  }).winner?.[0];

test("a lead of exactly a tenth of all losses is a draw, and any more is a win", () => {
  expect(winnerOf([[["a", 55, 45]], [["b", 45, 55]]])).toBeUndefined();
  expect(winnerOf([[["b", 44, 56]], [["a", 56, 44]]])).toBe("a");
});

test("a side does not win merely by losing less", () => {
  expect(winnerOf([[["a", 0, 0]], [["b", 0, 50]]])).toBeUndefined();
});

test("of a winning side, the winner is whoever destroyed most", () => {
  expect(
    winnerOf([
      [
        ["a", 10, 0],
        ["b", 30, 5],
      ],
      [["c", 5, 40]],
    ]),
  ).toBe("b");
});

test("ground counts for its share", () => {
  // By losses a leads by 60% of the whole, and by ground b leads by 100%. At 50 each, b leads by 20%.
  const sides = [[["a", 80, 20, 0]], [["b", 20, 80, 9]]];
  expect([0, 40, 50].map((groundPercent) => winnerOf(sides, { groundPercent }))).toEqual([
    "a",
    undefined,
    "b",
  ]);
});
