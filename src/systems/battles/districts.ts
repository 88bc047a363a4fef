import type { Geometry } from "../../model/geometry.js";

const MOST_ACROSS = 1024;
const NONE: readonly never[] = [];

class Axis {
  readonly count: number;
  private readonly size: number;
  private readonly wraps: boolean;

  constructor(span: number, leastSize: number, wraps: boolean) {
    this.count = Math.max(1, Math.min(MOST_ACROSS, Math.floor(span / leastSize)));
    this.size = span / this.count;
    this.wraps = wraps;
  }

  at(position: number): number {
    const index = Math.floor(position / this.size);
    if (index >= 0 && index < this.count) return index;
    return this.wraps ? ((index % this.count) + this.count) % this.count : index < 0 ? 0 : this.count - 1;
  }
}

/** A coarse index of things by place: one look-up finds all that were filed within `reach` of a point, and few others. */
export class Districts<T> {
  private readonly reach: number;
  private readonly columns: Axis;
  private readonly rows: Axis;
  private readonly filed = new Map<number, readonly T[]>();
  /** Most look-ups repeat the one before. */
  private lastKey = -1;
  private last: readonly T[] = NONE;

  constructor({ spanX, spanY, wrapX, wrapY }: Geometry, reach: number) {
    this.reach = reach;
    this.columns = new Axis(spanX, 2 * reach, wrapX);
    this.rows = new Axis(spanY, 2 * reach, wrapY);
  }

  /** In the order that they were added. The list is not changed by later calls. */
  near(x: number, y: number): readonly T[] {
    const key = this.keyOf(x, y);
    if (key !== this.lastKey) [this.lastKey, this.last] = [key, this.filed.get(key) ?? NONE];
    return this.last;
  }

  add(item: T, x: number, y: number): void {
    this.lastKey = -1;
    for (const key of this.keysAround(x, y)) this.filed.set(key, [...(this.filed.get(key) ?? NONE), item]);
  }

  remove(item: T, x: number, y: number): void {
    this.lastKey = -1;
    for (const key of this.keysAround(x, y)) {
      const rest = (this.filed.get(key) ?? NONE).filter((other) => other !== item);
      if (rest.length > 0) this.filed.set(key, rest);
      else this.filed.delete(key);
    }
  }

  private keyOf(x: number, y: number): number {
    return this.rows.at(y) * this.columns.count + this.columns.at(x);
  }

  /** A district is at least twice the reach across, so the four corners find them all. */
  private keysAround(x: number, y: number): Set<number> {
    const { reach } = this;
    const [left, right, top, bottom] = [x - reach, x + reach, y - reach, y + reach];
    return new Set([
      this.keyOf(left, top),
      this.keyOf(right, top),
      this.keyOf(left, bottom),
      this.keyOf(right, bottom),
    ]);
  }
}
