// Each plot's culture and owner. A chunk exists once something is on it, and holds culture only for the players
// who have been there, so memory follows the plots in use.
import { NOBODY } from "../../model/players.js";
import { CELLS } from "./plots.js";
import { pack, unpack } from "../../model/run-lengths.js";

/** A chunk's key, its owners as seat + 1, and each seat with its culture. */
export type SavedChunk = readonly [number, number[], ...(readonly [number, number[]])[]];

const RECENT = 1024;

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

  private readonly slots: number[] = [];

  constructor(key: number) {
    this.key = key;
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

  /**
   * For how many turns of `gains` nobody draws level with another on any plot, and no plot fills up.
   * They are laid out as `culture` is, with their totals in slot 0.
   */
  turnsInOrder(gains: readonly number[]): number {
    const { culture, totals } = this;
    const end = this.seats.length * CELLS;
    let turns = Infinity;
    for (let cell = 0; cell < CELLS; cell++) {
      const gain = gains[cell] ?? 0;
      if (gain === 0) continue;
      const room = Number.MAX_SAFE_INTEGER - (totals[cell] ?? 0);
      if (room < turns * gain) turns = room / gain;
      for (let one = CELLS + cell; one < end; one += CELLS) {
        for (let other = one + CELLS; other < end; other += CELLS) {
          const behind = (culture[other] ?? 0) - (culture[one] ?? 0);
          const faster = (gains[one] ?? 0) - (gains[other] ?? 0);
          if (faster !== 0 && behind * faster >= 0) turns = Math.min(turns, behind / faster);
        }
      }
    }
    return Math.ceil(turns) - 1;
  }

  /** As `add`, with each cell's amount plus `extra`, so many `times`. */
  addAll(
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

export class Land {
  readonly chunks = new Map<number, Chunk>();

  /** Fights return to the same few chunks, and this finds them faster than the map does. */
  private readonly recent = new Array<Chunk | undefined>(RECENT).fill(undefined);

  constructor(saved: readonly SavedChunk[] = []) {
    for (const [key, owners, ...layers] of saved) {
      const chunk = this.open(key);
      for (const [seat, runs] of layers) {
        const slot = chunk.open(seat);
        for (const [cell, amount] of unpack(runs, CELLS).entries()) chunk.add(slot, cell, amount);
      }
      for (const [cell, owner] of unpack(owners, CELLS).entries()) chunk.setOwner(cell, owner - 1);
    }
  }

  find(key: number): Chunk | undefined {
    const recent = this.recent[key & (RECENT - 1)];
    if (recent !== undefined && recent.key === key) return recent;
    return (this.recent[key & (RECENT - 1)] = this.chunks.get(key));
  }

  /** The chunk with this key, made if need be. */
  open(key: number): Chunk {
    let chunk = this.find(key);
    if (!chunk) this.chunks.set(key, (chunk = new Chunk(key)));
    return chunk;
  }

  chunkOf(id: number): Chunk | undefined {
    return this.find(Math.floor(id / CELLS));
  }

  cultureOf(id: number, seat: number): number {
    const chunk = this.chunkOf(id);
    return chunk?.cultureOf(chunk.slotOf(seat), id & 63) ?? 0;
  }

  ownerOf(id: number): number {
    return this.chunkOf(id)?.ownerOf(id & 63) ?? NOBODY;
  }

  /** Returns how much there was room for. */
  add(id: number, seat: number, amount: number): number {
    const chunk = this.open(Math.floor(id / CELLS));
    return chunk.add(chunk.open(seat), id & 63, amount);
  }

  /** The plots that have culture or an owner. */
  inUse(): number[] {
    const ids: number[] = [];
    for (const [key, { totals, owners }] of this.chunks) {
      for (let cell = 0; cell < CELLS; cell++) {
        if (totals[cell] !== 0 || owners[cell] !== 0) ids.push(key * CELLS + cell);
      }
    }
    return ids;
  }

  forEachOwned(visit: (id: number, seat: number) => void): void {
    for (const [key, chunk] of this.chunks) {
      for (let cell = 0; cell < CELLS; cell++)
        if (chunk.owners[cell] !== 0) visit(key * CELLS + cell, chunk.ownerOf(cell));
    }
  }

  /** Rounds what is kept down, so that forgotten culture reaches zero. */
  fade(percent: number): void {
    for (const { culture, totals, seats } of this.chunks.values()) {
      for (let index = CELLS, end = seats.length * CELLS; index < end; index++) {
        const held = culture[index] ?? 0;
        if (held === 0) continue;
        const lost = Math.min(held, Math.ceil((held * percent) / 100));
        culture[index] = held - lost;
        totals[index & 63] = (totals[index & 63] ?? 0) - lost;
      }
    }
  }

  /** Sorted, and without what is empty, so that equal states give equal bytes. */
  save(): SavedChunk[] {
    return [...this.chunks]
      .sort(([a], [b]) => a - b)
      .flatMap(([key, chunk]): SavedChunk[] => {
        const owners = pack(chunk.owners.map((_, cell) => chunk.ownerOf(cell) + 1));
        const layers = chunk.seats
          .map(
            (seat, slot) => [seat, pack(chunk.culture.subarray(slot * CELLS, (slot + 1) * CELLS))] as const,
          )
          .filter(([, runs]) => runs.length > 0)
          .sort(([a], [b]) => a - b);
        return owners.length + layers.length > 0 ? [[key, owners, ...layers]] : [];
      });
  }
}
