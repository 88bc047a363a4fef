import { sum } from "../../../systems/standings/scorer.js";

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

/** Groups in the order that they are first met. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}
