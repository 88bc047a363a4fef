import { sum } from "../systems/standings/scorer.js";

export function mean(values: readonly number[]): number {
  return sum(values) / Math.max(1, values.length);
}

/** The value that this share of them lies below. */
export function quantile(values: readonly number[], share: number): number | undefined {
  return Float64Array.from(values).sort()[Math.floor(share * values.length)];
}

export function toDigits(value: number, digits: number): number {
  return Number(value.toPrecision(digits)) + 0;
}
