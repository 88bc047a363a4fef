import { expect, test } from "vitest";
import { halfLifeFrames, needsOf } from "./needs.js";

const gondor = {
  deathFactor: 1,
  killFactor: Math.fround(1.1),
  threshold: 200,
  cellRatio: 0.8,
  majorUnitValue: 10,
};
const shipped = { scale: Math.fround(0.8), subtract: 0 };

test("the shipped values need 182 kills at once or 37 for 19 frames, and 137 or 28 for 17", () => {
  expect(needsOf(gondor, shipped)).toEqual({ atOnce: 182, perFrame: 37, frames: 19 });
  expect(needsOf({ ...gondor, threshold: 150 }, shipped)).toEqual({ atOnce: 137, perFrame: 28, frames: 17 });
});

test("a faction whose kills score nothing never wins", () => {
  expect(needsOf({ ...gondor, killFactor: 0 }, shipped)).toBeUndefined();
});

test("a count halves in four frames at 0.8, and never at 1", () => {
  expect(halfLifeFrames(100, shipped)).toBe(4);
  expect(halfLifeFrames(100, { scale: 1, subtract: 0 })).toBeUndefined();
});
