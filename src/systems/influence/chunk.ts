// The culture and owners of 8 by 8 plots. It holds culture only for the players who have been there.
import { NOBODY } from "../../model/players.js";
import { CELLS, type Patch } from "./plots.js";

/** A city, as the plots in its range see it. Their chunks must be woken before `emits` changes. */
export interface Emitter {
  readonly seat: number;
  /** Emitters take their turn in this order, which matters once a plot is full. */
  readonly order: number;
  readonly rate: number;
  emits: boolean;
}

/** Each turn, each of these plots gains its weight plus the emitter's rate. */
interface Source extends Patch {
  readonly emitter: Emitter;
}

const LONGEST_SLEEP_TURNS = 4096;

/** A player's place in a chunk is its slot. Slot 0 is nobody's, and has no culture. */
export class Chunk {
  readonly key: number;
  /** By slot. No result may depend on their order, which differs in a restored chunk. */
  readonly seats = [NOBODY];
  /** Whole numbers, at slot times 64 plus cell. It is replaced when `open` needs more room. */
  culture = new Float64Array(2 * CELLS);
  /** All players' culture. It stays a safe integer, so that every transfer is exact. */
  readonly totals = new Float64Array(CELLS);
  /** Slots. */
  readonly owners = new Uint16Array(CELLS);
  /** By slot, how many of the player's cities have each plot in range. */
  readonly covers: (Uint32Array | undefined)[] = [];
  /** In their emitters' order. */
  sources: Source[] = [];
  /** The turn up to which `culture` has what the sources gave. */
  turn: number;
  /** The turn after which it may next try to sleep, or `null` while it sleeps. */
  awakeUntil: number | null = null;

  private readonly slots: number[] = [];
  private readonly present: Uint8Array;

  /** It marks in `present` each seat that gets a slot. */
  constructor(key: number, turn: number, present: Uint8Array) {
    this.present = present;
    this.key = key;
    this.turn = turn;
  }

  /** 0 for a player who has never been here. */
  slotOf(seat: number): number {
    const { slots } = this;
    return seat >= 0 && seat < slots.length ? (slots[seat] ?? 0) : 0;
  }

  /** The seat's slot, made if need be. */
  open(seat: number): number {
    const slot = this.slotOf(seat);
    if (slot > 0 || seat === NOBODY) return slot;
    if (this.seats.push(seat) * CELLS > this.culture.length) {
      const roomier = new Float64Array(2 * this.culture.length);
      roomier.set(this.culture);
      this.culture = roomier;
    }
    this.present[seat] = 1;
    while (this.slots.length <= seat) this.slots.push(0);
    return (this.slots[seat] = this.seats.length - 1);
  }

  cultureOf(slot: number, cell: number): number {
    return this.culture[slot * CELLS + cell] ?? 0;
  }

  inRange(slot: number, cell: number): boolean {
    return (this.covers[slot]?.[cell] ?? 0) > 0;
  }

  ownerOf(cell: number): number {
    return this.seats[this.owners[cell] ?? 0] ?? NOBODY;
  }

  /** Whether the owner has culture here and nobody more, or there is neither owner nor culture. */
  ownerLeads(cell: number): boolean {
    const { culture } = this;
    const owner = this.owners[cell] ?? 0;
    const owned = culture[owner * CELLS + cell] ?? 0;
    if (2 * owned >= (this.totals[cell] ?? 0)) return owned > 0 || owner === 0;
    for (let slot = 1; slot < this.seats.length; slot++)
      if ((culture[slot * CELLS + cell] ?? 0) > owned) return false;
    return true;
  }

  setOwner(cell: number, seat: number): void {
    this.owners[cell] = this.open(seat);
  }

  /** Returns how much there was room for. */
  add(slot: number, cell: number, amount: number): number {
    const total = this.totals[cell] ?? 0;
    const added = Math.min(amount, Number.MAX_SAFE_INTEGER - total);
    this.culture[slot * CELLS + cell] = this.cultureOf(slot, cell) + added;
    this.totals[cell] = total + added;
    return added;
  }

  /** Adds what the sources give up to `turn`. */
  catchUp(turn: number): void {
    for (const { emitter, cells, weights } of this.sources)
      if (emitter.emits) this.addAll(this.open(emitter.seat), cells, weights, emitter.rate, turn - this.turn);
    this.turn = turn;
  }

  /** Just after a turn: for how many more nobody draws level with another on any plot, and no plot fills up. */
  turnsInOrder(scratch: (length: number) => Float64Array): number {
    const { culture, totals } = this;
    const end = this.seats.length * CELLS;
    // Laid out as `culture` is, with their totals in slot 0.
    const gains = scratch(end);
    for (const { emitter, cells, weights } of this.sources) {
      if (!emitter.emits) continue;
      const first = this.slotOf(emitter.seat) * CELLS;
      for (let i = 0; i < cells.length; i++) {
        const cell = cells[i] ?? 0;
        const amount = (weights[i] ?? 0) + emitter.rate;
        gains[first + cell] = (gains[first + cell] ?? 0) + amount;
        gains[cell] = (gains[cell] ?? 0) + amount;
      }
    }
    let turns = LONGEST_SLEEP_TURNS;
    for (let cell = 0; cell < CELLS; cell++) {
      const gain = gains[cell] ?? 0;
      if (gain === 0) continue;
      const room = Number.MAX_SAFE_INTEGER - (totals[cell] ?? 0);
      if (room < turns * gain) turns = room / gain;
      for (let one = CELLS + cell; one < end; one += CELLS) {
        if (gains[one] === 0) continue;
        for (let other = CELLS + cell; other < end; other += CELLS) {
          const behind = (culture[other] ?? 0) - (culture[one] ?? 0);
          const faster = (gains[one] ?? 0) - (gains[other] ?? 0);
          if (faster > 0 && behind >= 0 && behind < turns * faster) turns = behind / faster;
        }
      }
    }
    return Math.ceil(turns) - 1;
  }

  /** As `add`, with each cell's amount plus `extra`, so many `times`. */
  private addAll(
    slot: number,
    cells: readonly number[],
    amounts: readonly number[],
    extra: number,
    times: number,
  ): void {
    const { culture, totals } = this;
    const first = slot * CELLS;
    for (let i = 0; i < cells.length; i++) {
      const cell = (cells[i] ?? 0) & 63;
      const amount = ((amounts[i] ?? 0) + extra) * times;
      const total = (totals[cell] ?? 0) + amount;
      if (total >= Number.MAX_SAFE_INTEGER) this.add(slot, cell, amount);
      else {
        totals[cell] = total;
        culture[first + cell] = (culture[first + cell] ?? 0) + amount;
      }
    }
  }
}
