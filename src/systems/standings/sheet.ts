// Each player's numbers are one row of doubles, so that a score reads them by index and never by name.

export type Row = Float64Array;

/** The tick up to which the row's running sums are settled. */
export const SINCE = 0;
/** 1 if the seat's role is `player`. */
export const RANKED = 1;
/** 1 until the seat is eliminated. */
export const ALIVE = 2;

/** The cell after a statistic says where its value came from. */
export const MISSING = 0;
export const KEPT = 1;
export const SUPPLIED = 2;

/** Hands out the cells of a row. */
export class Layout {
  width = 3;
  readonly statistics = new Map<string, number>();
  /** Cells that hold a result in passing. They are no part of a snapshot, so a query may write them. */
  readonly scratch = new Set<number>();

  statistic(name: string): number {
    const cell = this.statistics.get(name) ?? this.cells(2);
    this.statistics.set(name, cell);
    return cell;
  }

  /** The first of `count` new cells. */
  cells(count: number): number {
    this.width += count;
    return this.width - count;
  }

  scratchCell(): number {
    this.scratch.add(this.width);
    return this.cells(1);
  }
}

export function read(row: Row, cell: number): number {
  return row[cell] ?? 0;
}
