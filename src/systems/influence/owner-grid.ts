// An owner for each cell of a grid. It is stored in blocks that are made on first use, so memory follows the land held.
import { LIMITS } from "../../model/limits.js";
import { NOBODY } from "../../model/players.js";
import { pack, unpack } from "../../model/run-lengths.js";

/** A block's key, and its owners as seat + 1. */
export type SavedBlock = readonly [number, number[]];

const SIDE = 32;
const BLOCK = SIDE * SIDE;
const RECENT = 1024;

export class OwnerGrid {
  /** All blocks end to end, since a plot is found sooner in one array than in one of many. The first stays empty. */
  private cells = new Uint16Array(BLOCK);
  /** By key, where each block starts. */
  private readonly starts = new Map<number, number>();
  private readonly blocksAcross: number;
  /** By seat + 1, how many cells it holds. */
  private readonly counts = new Int32Array(LIMITS.players + 1);
  /** Finds the blocks in use faster than the map does. A slot holds the last that was asked for there. */
  private readonly recentKeys = new Float64Array(RECENT).fill(-1);
  private readonly recent = new Uint32Array(RECENT);

  constructor(columns: number, saved: readonly SavedBlock[] = []) {
    this.blocksAcross = Math.ceil(columns / SIDE);
    for (const [key, runs] of saved) {
      const start = this.open(key);
      this.cells.set(unpack(runs, BLOCK), start);
    }
    this.forEach((_column, _row, seat) => this.count(seat, 1));
  }

  heldBy(seat: number): number {
    return this.counts[seat - NOBODY] ?? 0;
  }

  get(column: number, row: number): number {
    return (this.cells[this.find(this.keyOf(column, row)) + cellOf(column, row)] ?? 0) + NOBODY;
  }

  /** Returns the owner before. */
  replace(column: number, row: number, seat: number): number {
    const key = this.keyOf(column, row);
    const cell = (this.find(key) || this.open(key)) + cellOf(column, row);
    const before = (this.cells[cell] ?? 0) + NOBODY;
    this.cells[cell] = seat - NOBODY;
    this.count(before, -1);
    this.count(seat, 1);
    return before;
  }

  forEach(visit: (column: number, row: number, seat: number) => void): void {
    for (const [key, start] of this.starts) {
      const [left, top] = [(key % this.blocksAcross) * SIDE, Math.floor(key / this.blocksAcross) * SIDE];
      for (let cell = 0; cell < BLOCK; cell++) {
        const seat = (this.cells[start + cell] ?? 0) + NOBODY;
        if (seat !== NOBODY) visit(left + (cell & 31), top + (cell >> 5), seat);
      }
    }
  }

  /** Sorted, and without what is empty, so that equal states give equal bytes. */
  save(): SavedBlock[] {
    return [...this.starts]
      .map(([key, start]): SavedBlock => [key, pack(this.cells.subarray(start, start + BLOCK))])
      .filter(([, runs]) => runs.length > 0)
      .sort(([a], [b]) => a - b);
  }

  private count(seat: number, change: number): void {
    this.counts[seat - NOBODY] = this.heldBy(seat) + change;
  }

  private keyOf(column: number, row: number): number {
    return (row >> 5) * this.blocksAcross + (column >> 5);
  }

  /** 0 for a block that has not been made. */
  private find(key: number): number {
    const slot = key & (RECENT - 1);
    if (this.recentKeys[slot] !== key) {
      this.recentKeys[slot] = key;
      this.recent[slot] = this.starts.get(key) ?? 0;
    }
    return this.recent[slot] ?? 0;
  }

  private open(key: number): number {
    const start = (this.starts.size + 1) * BLOCK;
    if (start === this.cells.length) {
      const roomier = new Uint16Array(2 * start);
      roomier.set(this.cells);
      this.cells = roomier;
    }
    this.starts.set(key, start);
    this.recentKeys[key & (RECENT - 1)] = -1;
    return start;
  }
}

function cellOf(column: number, row: number): number {
  return ((row & 31) << 5) | (column & 31);
}
