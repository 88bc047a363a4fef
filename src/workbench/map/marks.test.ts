import { expect, test } from "vitest";
import { pinsOf } from "./marks.js";
import { Projection } from "./projection.js";

test("the pins of fights in one place stand side by side", () => {
  const battles = [{ at: [50, 9] }, { at: [50, 9] }, { at: [50, 9] }, { at: [5, 9] }];
  const pins = pinsOf(battles, new Projection({ width: 100, height: 20 }), 2);
  expect(pins.map(({ number, point: [x] }) => `${number} at ${x}`)).toEqual([
    "1 at 50",
    "2 at 61",
    "3 at 39",
    "4 at 5",
  ]);
});
