import fc from "fast-check";
import { expect, test } from "vitest";
import { exp2, log2, pow } from "./portable-math.js";

const between = (min, max) =>
  fc.integer({ min: 0, max: 2 ** 30 }).map((n) => min + ((max - min) * n) / 2 ** 30);
const relativeError = (got, want) => Math.abs(got - want) / Math.abs(want);

test("a whole power of a whole number is the correctly rounded product", () => {
  for (let base = 2; base <= 60; base++) {
    for (let power = 3; power <= 8; power++)
      expect(pow(base, power)).toBe(Number(BigInt(base) ** BigInt(power)));
  }
});

test("exact roots and reciprocals come out exact", () => {
  expect([pow(81, 0.25), pow(1024, 0.5), pow(256, 0.375), pow(4, -1.5), pow(10, -1)]).toEqual([
    3, 32, 8, 0.125, 0.1,
  ]);
});

test("the corner cases are those of IEEE 754", () => {
  const cases = [
    [0, 0, 1],
    [0, 0.3, 0],
    [0, -1, Infinity],
    [-2, 3, -8],
    [-2, 0.5, Number.NaN],
    [Infinity, -1, 0],
    [10, 400, Infinity],
    [10, -400, 0],
    [2, -1074, Number.MIN_VALUE],
    [0.5, Infinity, 0],
  ];
  for (const [x, y, want] of cases) expect(pow(x, y), `${x}^${y}`).toBe(want);
});

test("pow, exp2 and log2 stay within rounding of the engine's own", () => {
  fc.assert(
    fc.property(between(0.001, 5000), between(-20, 20), (x, y) => {
      expect(relativeError(pow(x, y), x ** y)).toBeLessThan(3e-16);
      expect(relativeError(exp2(y), 2 ** y)).toBeLessThan(5e-16);
      expect(relativeError(log2(x), Math.log2(x))).toBeLessThan(1e-15);
    }),
    { numRuns: 2000 },
  );
});

test("powers of two are exact both ways", () => {
  for (const [power, value] of [
    [0, 1],
    [10, 1024],
    [-3, 0.125],
    [-1074, Number.MIN_VALUE],
  ]) {
    expect([log2(value), exp2(power)]).toEqual([power, value]);
  }
  expect([log2(0), log2(-1), exp2(-Infinity), exp2(2000)]).toEqual([-Infinity, Number.NaN, 0, Infinity]);
});
