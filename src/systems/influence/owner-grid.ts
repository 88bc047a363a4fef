// An owner for each cell of a grid. It is stored in blocks that are made on first use, so memory follows the land held.
import { NOBODY } from "../../model/players.js";
import { pack, unpack } from "../../model/run-lengths.js";

/** A block's key, and its owners as seat + 1. */
export type SavedBlock = readonly [number, number[]];

const SIDE = 32;
const RECENT = 1024;

export class OwnerGrid {
  private readonly blocks = new Map<number, Uint16Array>();
  private readonly blocksAcross: number;
  /** Finds the blocks in use faster than the map does. A slot holds the last that was asked for there. */
  private readonly recentKeys = new Float64Array(RECENT).fill(-1);
  private readonly recent = new Array<Uint16Array | undefined>(RECENT).fill(undefined);

  constructor(columns: number, saved: readonly SavedBlock[] = []) {
    this.blocksAcross = Math.ceil(columns / SIDE);
    for (const [key, runs] of saved) this.blocks.set(key, Uint16Array.from(unpack(runs, SIDE * SIDE)));
  }

  get(column: number, row: number): number {
    return (this.find(this.keyOf(column, row))?.[cellOf(column, row)] ?? 0) + NOBODY;
  }

  /** Returns the owner before. */
  replace(column: number, row: number, seat: number): number {
    const key = this.keyOf(column, row);
    let block = this.find(key);
    if (!block)
      this.blocks.set(key, (block = this.recent[key & (RECENT - 1)] = new Uint16Array(SIDE * SIDE)));
    const cell = cellOf(column, row);
    const before = (block[cell] ?? 0) + NOBODY;
    block[cell] = seat - NOBODY;
    return before;
  }

  forEach(visit: (column: number, row: number, seat: number) => void): void {
    for (const [key, block] of this.blocks) {
      const [left, top] = [(key % this.blocksAcross) * SIDE, Math.floor(key / this.blocksAcross) * SIDE];
      for (let cell = 0; cell < block.length; cell++) {
        const seat = (block[cell] ?? 0) + NOBODY;
        if (seat !== NOBODY) visit(left + (cell & 31), top + (cell >> 5), seat);
      }
    }
  }

  /** Sorted, and without what is empty, so that equal states give equal bytes. */
  save(): SavedBlock[] {
    return [...this.blocks]
      .map(([key, block]): SavedBlock => [key, pack(block)])
      .filter(([, runs]) => runs.length > 0)
      .sort(([a], [b]) => a - b);
  }

  private keyOf(column: number, row: number): number {
    return (row >> 5) * this.blocksAcross + (column >> 5);
  }

  private find(key: number): Uint16Array | undefined {
    const slot = key & (RECENT - 1);
    if (this.recentKeys[slot] !== key) {
      this.recentKeys[slot] = key;
      this.recent[slot] = this.blocks.get(key);
    }
    return this.recent[slot];
  }
}

function cellOf(column: number, row: number): number {
  return ((row & 31) << 5) | (column & 31);
}
