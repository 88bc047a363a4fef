import fc from "fast-check";
import { expect, test } from "vitest";
import { erode, erodeOnce } from "./erosion.js";

const f = Math.fround;

test("a count is multiplied first, then reduced, and never goes below zero", () => {
  expect(erodeOnce(10, { scale: 0.5, subtract: 1 })).toBe(4);
  expect(erodeOnce(1, { scale: 0.5, subtract: 1 })).toBe(0);
});

test("a count that only shrinks by scale is forgotten in the end", () => {
  expect(erode(1000, 200, { scale: f(0.8), subtract: 0 })).toBe(0);
});

test("a subtraction too small for float32 to notice leaves the count for ever", () => {
  expect(erode(100, 1e12, { scale: 1, subtract: f(1e-6) })).toBe(100);
});

test("a tiny subtraction is followed over millions of frames", () => {
  expect(erode(3, 2 ** 21, { scale: 1, subtract: 2 ** -20 })).toBe(1);
  expect(erode(1e15, 1e12, { scale: 1 - 2 ** -24, subtract: 0 })).toBe(0);
});

test("skipping frames leaves the same bits as stepping through them", () => {
  const scale = fc.oneof(
    fc.constant(1),
    fc.integer({ min: 1, max: 20000 }).map((n) => 1 - n * 2 ** -24),
    fc.float({ min: 0, max: 1, noNaN: true }),
  );
  // Small whole multiples of powers of two make the subtraction round from exact ties.
  const subtract = fc.tuple(fc.nat(9), fc.integer({ min: 4, max: 27 })).map(([n, power]) => n * 2 ** -power);
  const count = fc
    .tuple(fc.integer({ min: 1, max: 70 }), fc.nat(5000))
    .map(([n, more]) => f(n + more * 2 ** -21));
  fc.assert(
    fc.property(count, scale, subtract, fc.nat(20000), (before, scale, subtract, frames) => {
      let stepped = before;
      for (let frame = 0; frame < frames; frame++) stepped = erodeOnce(stepped, { scale, subtract });
      expect(erode(before, frames, { scale, subtract })).toBe(stepped);
    }),
    { numRuns: 5 * fc.readConfigureGlobal().numRuns },
  );
});
