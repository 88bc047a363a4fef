import type { Geometry } from "../../model/geometry.js";

/** Left, top, right and bottom, on the plane. */
export type Box = readonly [number, number, number, number];

const MOST_ACROSS = 1024;
const NONE: readonly never[] = [];

class DistrictAxis {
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

  /** The districts from one position to another, each once. */
  between(from: number, to: number): number[] {
    const first = this.at(from);
    const last = this.wraps ? first + Math.floor(to / this.size) - Math.floor(from / this.size) : this.at(to);
    const found: number[] = [];
    for (let index = first; index <= last && found.length < this.count; index++)
      found.push(index % this.count);
    return found;
  }
}

/** A coarse index of things by place: one look-up finds all that were filed over a point, and few others. */
export class Districts<T> {
  private readonly columns: DistrictAxis;
  private readonly rows: DistrictAxis;
  private readonly filed = new Map<number, readonly T[]>();
  private readonly keys = new Map<T, number[]>();
  /** Most look-ups repeat the one before. */
  private lastKey = -1;
  private last: readonly T[] = NONE;

  constructor({ spanX, spanY, wrapX, wrapY }: Geometry, side: number) {
    this.columns = new DistrictAxis(spanX, side, wrapX);
    this.rows = new DistrictAxis(spanY, side, wrapY);
  }

  /** In no order to rely on. The list is not changed by later calls. */
  near(x: number, y: number): readonly T[] {
    const key = this.rows.at(y) * this.columns.count + this.columns.at(x);
    if (key !== this.lastKey) this.last = this.filed.get(key) ?? NONE;
    this.lastKey = key;
    return this.last;
  }

  /** Files an item over a box, as well as wherever it is filed already. */
  file(item: T, [left, top, right, bottom]: Box): void {
    const keys = this.keys.get(item) ?? [];
    const columns = this.columns.between(left, right);
    this.keys.set(item, keys);
    this.lastKey = -1;
    for (const row of this.rows.between(top, bottom)) {
      for (const column of columns) {
        const key = row * this.columns.count + column;
        if (keys.includes(key)) continue;
        keys.push(key);
        this.filed.set(key, [...(this.filed.get(key) ?? NONE), item]);
      }
    }
  }

  remove(item: T): void {
    for (const key of this.keys.get(item) ?? NONE) {
      const rest = (this.filed.get(key) ?? NONE).filter((other) => other !== item);
      if (rest.length > 0) this.filed.set(key, rest);
      else this.filed.delete(key);
    }
    this.keys.delete(item);
    this.lastKey = -1;
  }
}
