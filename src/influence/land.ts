// Each plot's culture and owner. A chunk exists once something is on it, and holds a layer only for the players
// who have been there, so memory follows the plots in use.
import { NOBODY } from "../model/players.js";
import { CELLS } from "./plots.js";

export interface Layer {
  readonly seat: number;
  /** Whole numbers. */
  readonly culture: Float64Array;
  /** How many of the player's cities have each plot in range. */
  cover: Uint32Array | undefined;
}

/** A chunk's key, its owners as seat + 1, and each layer as its seat and its culture. */
export type SavedChunk = readonly [number, number[], ...(readonly [number, number[]])[]];

export class Chunk {
  /** In order of arrival, on which no result may depend: a restored chunk has another. */
  readonly layers: Layer[] = [];
  /** All players' culture. It stays a safe integer, so that every transfer is exact. */
  readonly totals = new Float64Array(CELLS);
  /** An index into `layers`, or `NOBODY`. */
  readonly owners = new Int16Array(CELLS).fill(NOBODY);

  slotOf(seat: number): number {
    const { layers } = this;
    for (let slot = 0; slot < layers.length; slot++) if (layers[slot]?.seat === seat) return slot;
    return NOBODY;
  }

  /** The slot of the seat's layer, made if need be. */
  open(seat: number): number {
    const slot = this.slotOf(seat);
    if (slot !== NOBODY) return slot;
    return this.layers.push({ seat, culture: new Float64Array(CELLS), cover: undefined }) - 1;
  }

  at(slot: number): Layer {
    const layer = this.layers[slot];
    if (!layer) throw new RangeError(`There is no layer ${slot}.`);
    return layer;
  }

  layer(seat: number): Layer {
    return this.at(this.open(seat));
  }

  ownerOf(cell: number): number {
    const slot = this.owners[cell] ?? NOBODY;
    return slot === NOBODY ? NOBODY : this.at(slot).seat;
  }

  setOwner(cell: number, seat: number): void {
    this.owners[cell] = seat === NOBODY ? NOBODY : this.open(seat);
  }

  /** Returns how much there was room for. */
  add({ culture }: Layer, cell: number, amount: number): number {
    const total = this.totals[cell] ?? 0;
    const added = Math.min(amount, Number.MAX_SAFE_INTEGER - total);
    culture[cell] = (culture[cell] ?? 0) + added;
    this.totals[cell] = total + added;
    return added;
  }
}

export class Land {
  readonly chunks = new Map<number, Chunk>();

  constructor(saved: readonly SavedChunk[] = []) {
    for (const [key, owners, ...layers] of saved) {
      const chunk = this.open(key);
      for (const [seat, runs] of layers) {
        const layer = chunk.layer(seat);
        for (const [cell, amount] of unpack(runs).entries()) chunk.add(layer, cell, amount);
      }
      for (const [cell, owner] of unpack(owners).entries()) chunk.setOwner(cell, owner - 1);
    }
  }

  /** The chunk with this key, made if need be. */
  open(key: number): Chunk {
    let chunk = this.chunks.get(key);
    if (!chunk) this.chunks.set(key, (chunk = new Chunk()));
    return chunk;
  }

  chunkOf(id: number): Chunk | undefined {
    return this.chunks.get(Math.floor(id / CELLS));
  }

  cultureOf(id: number, seat: number): number {
    const chunk = this.chunkOf(id);
    return chunk?.layers[chunk.slotOf(seat)]?.culture[id & 63] ?? 0;
  }

  ownerOf(id: number): number {
    return this.chunkOf(id)?.ownerOf(id & 63) ?? NOBODY;
  }

  /** Returns how much there was room for. */
  add(id: number, seat: number, amount: number): number {
    const chunk = this.open(Math.floor(id / CELLS));
    return chunk.add(chunk.layer(seat), id & 63, amount);
  }

  /** The plots that have culture or an owner. */
  inUse(): number[] {
    const ids: number[] = [];
    for (const [key, { totals, owners }] of this.chunks) {
      for (let cell = 0; cell < CELLS; cell++) {
        if (totals[cell] !== 0 || owners[cell] !== NOBODY) ids.push(key * CELLS + cell);
      }
    }
    return ids;
  }

  /** Rounds what is kept down, so that forgotten culture reaches zero. */
  fade(percent: number): void {
    for (const chunk of this.chunks.values()) {
      for (const layer of chunk.layers) {
        for (let cell = 0; cell < CELLS; cell++) {
          const held = layer.culture[cell] ?? 0;
          if (held > 0) chunk.add(layer, cell, -Math.min(held, Math.ceil((held * percent) / 100)));
        }
      }
    }
  }

  /** Sorted, and without what is empty, so that equal states give equal bytes. */
  save(): SavedChunk[] {
    return [...this.chunks]
      .sort(([a], [b]) => a - b)
      .flatMap(([key, chunk]): SavedChunk[] => {
        const owners = pack(chunk.owners.map((_, cell) => chunk.ownerOf(cell) + 1));
        const layers = chunk.layers
          .map(({ seat, culture }) => [seat, pack(culture)] as const)
          .filter(([, runs]) => runs.length > 0)
          .sort(([a], [b]) => a - b);
        return owners.length + layers.length > 0 ? [[key, owners, ...layers]] : [];
      });
  }
}

/** Run lengths: -n repeats the value before it n more times. Zeros at the end are left off. */
function pack(values: Float64Array | Int16Array): number[] {
  const runs: number[] = [];
  for (let cell = 0, end = 0; cell < CELLS; cell = end) {
    const value = values[cell] ?? 0;
    while (values[end] === value) end++;
    if (end === CELLS && value === 0) break;
    runs.push(value);
    if (end > cell + 1) runs.push(cell + 1 - end);
  }
  return runs;
}

function unpack(runs: readonly number[]): Float64Array {
  const values = new Float64Array(CELLS);
  let cell = 0;
  for (const run of runs) {
    if (!Number.isSafeInteger(run)) throw new RangeError(`${run} is no amount of culture`);
    if (run >= 0) values[cell++] = run;
    else values.fill(values[cell - 1] ?? 0, cell, (cell -= run));
  }
  return values;
}
