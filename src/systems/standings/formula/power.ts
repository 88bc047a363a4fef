import { exp2, log2, pow } from "../../../model/portable-math.js";

/**
 * `x` to the power `y`, the same on every engine and good to 13 digits. The last digits of `pow` cost as much as
 * thirty other steps of a formula, so it is kept for results near a round number, where `floor` or `==` could tell.
 */
export function power(x: number, y: number): number {
  if (y === 0.5) return Math.sqrt(x);
  if (y === 1.5) return x * Math.sqrt(x);
  if (Number.isInteger(y)) return y === 3 ? x * x * x : pow(x, y);
  const quick = exp2(y * log2(x));
  const steps = quick * 1024;
  return Math.abs(steps - Math.round(steps)) > steps * 1e-12 ? quick : pow(x, y);
}
