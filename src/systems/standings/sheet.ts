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

/** Hands out the cells of a row. Each has a name, by which a snapshot finds it whatever the order of the cells. */
export class Layout {
  readonly statistics = new Map<string, number>();
  /** By cell. One without a name holds a result in passing: it is not saved, so a query may write it. */
  readonly names: (string | null)[] = ["since", "ranked", "alive"];

  get width(): number {
    return this.names.length;
  }

  statistic(name: string): number {
    const cell = this.statistics.get(name) ?? this.cells(`value of ${name}`, `source of ${name}`);
    this.statistics.set(name, cell);
    return cell;
  }

  /** The first of some new cells. Stored snapshots hold these names, so they stay as they are. */
  cells(...names: (string | null)[]): number {
    return this.names.push(...names) - names.length;
  }

  save(row: Row): number[] {
    return Array.from(row, (value, cell) => (this.names[cell] === null ? 0 : value));
  }

  /** Fills `rows` from what `save` gave under a layout with `savedNames`. A cell that it lacked is left alone. */
  restore(
    rows: readonly Row[],
    saved: readonly (readonly number[])[],
    savedNames: Readonly<Layout["names"]>,
  ): void {
    const savedCells = new Map(savedNames.map((name, cell) => [name, cell]));
    for (const [cell, name] of this.names.entries()) {
      const from = name === null ? undefined : savedCells.get(name);
      if (from !== undefined) for (const [seat, row] of rows.entries()) row[cell] = saved[seat]?.[from] ?? 0;
    }
  }
}

export function read(row: Row, cell: number): number {
  return row[cell] ?? 0;
}
