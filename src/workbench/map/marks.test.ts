import { expect, test } from "vitest";
import { badgesOf } from "./marks.js";
import { Projection } from "./projection.js";

test("the badges of fights in one place stand side by side", () => {
  const battles = [{ at: [50, 9] }, { at: [50, 9] }, { at: [50, 9] }, { at: [5, 9] }];
  const badges = badgesOf(battles, new Projection({ width: 100, height: 20 }), 2);
  expect(badges.map(({ number, point: [x] }) => `${number} at ${x}`)).toEqual([
    "1 at 50",
    "2 at 61",
    "3 at 39",
    "4 at 5",
  ]);
});
