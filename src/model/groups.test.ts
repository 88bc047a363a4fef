import { expect, test } from "vitest";
import { groupsOf } from "./groups.js";

const unit = (x, y, value = 50) => ({ at: [x, y], value });

test("a unit joins the nearest centre within reach, which is the mean of its members", () => {
  // The third is 6 from the first and 4 from the second. The fourth is 8 from their new centre, (8, 0).
  expect(groupsOf([unit(0, 0), unit(10, 0, 100), unit(6, 0, 25), unit(8, 8)], 8)).toEqual([
    { at: [0, 0], value: 50, units: 1 },
    { at: [8, 2.7], value: 175, units: 3 },
  ]);
});

test("no units make no groups", () => {
  expect(groupsOf([], 8)).toEqual([]);
});
