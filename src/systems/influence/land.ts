// Each plot's culture and owner. A chunk exists once something is on it, so memory follows the plots in use.
//
// A chunk in which no player can catch up with another for some turns sleeps through them. What it gains meanwhile is
// added when it is next read, so a turn costs only the chunks where something happens.
import { LIMITS } from "../../model/limits.js";
import { NOBODY } from "../../model/players.js";
import { Chunk, type Emitter } from "./chunk.js";
import { CELLS, type Patch } from "./plots.js";
import { pack, unpack } from "../../model/run-lengths.js";

/** A chunk's key, its owners as seat + 1, and each seat with its culture. */
export type SavedChunk = readonly [number, number[], ...(readonly [number, number[]])[]];

const RECENT = 1024;
/** Working out how long a chunk can sleep costs a few of its turns, so it waits for a quiet spell. */
const QUIET_TURNS_BEFORE_SLEEP = 3;

export class Land {
  readonly chunks = new Map<number, Chunk>();
  /** By seat, 0 for a player who surely has no culture anywhere. */
  readonly present = new Uint8Array(LIMITS.players);

  /** Fights return to the same few chunks, and this finds them faster than the map does. */
  private readonly recent = new Array<Chunk | undefined>(RECENT).fill(undefined);
  /** How many turns have been made since this was made or restored. */
  private turn = 0;
  private awake: Chunk[] = [];
  /** By the last turn that they may sleep through. One that has been woken since is merely looked at once more. */
  private readonly alarms = new Map<number, Chunk[]>();
  private gains = new Float64Array(0);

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

  /** For reading. Whoever changes a chunk's culture must also `wake` it. */
  find(key: number): Chunk | undefined {
    let chunk = this.recent[key & (RECENT - 1)];
    if (chunk?.key !== key) chunk = this.recent[key & (RECENT - 1)] = this.chunks.get(key);
    if (chunk && chunk.turn < this.turn) chunk.catchUp(this.turn);
    return chunk;
  }

  /** The chunk with this key, made if need be. */
  open(key: number): Chunk {
    let chunk = this.find(key);
    if (!chunk) this.chunks.set(key, (chunk = new Chunk(key, this.turn, this.present)));
    return chunk;
  }

  wake(chunk: Chunk, quietTurns = QUIET_TURNS_BEFORE_SLEEP): Chunk {
    if (chunk.turn < this.turn) chunk.catchUp(this.turn);
    if (chunk.awakeUntil === null) this.awake.push(chunk);
    chunk.awakeUntil = this.turn + quietTurns;
    return chunk;
  }

  addSource(emitter: Emitter, { key, cells, weights }: Patch): void {
    const { sources } = this.wake(this.open(key));
    let place = sources.length;
    while ((sources[place - 1]?.emitter.order ?? -1) > emitter.order) place--;
    sources.splice(place, 0, { key, cells, weights, emitter });
  }

  removeSource(emitter: Emitter, key: number): void {
    const chunk = this.wake(this.open(key));
    chunk.sources = chunk.sources.filter((source) => source.emitter !== emitter);
  }

  /** One turn of all sources. `watch` hears of each chunk in which an owner may have changed. Without it none sleeps. */
  emit(watch?: (chunk: Chunk) => void): void {
    for (const chunk of this.alarms.get(this.turn) ?? []) if (chunk.awakeUntil === null) this.wake(chunk, 0);
    this.alarms.delete(this.turn++);
    this.awake = this.awake.filter((chunk) => {
      chunk.catchUp(this.turn);
      if (chunk.sources.length === 0) chunk.awakeUntil = null;
      else if (watch) {
        watch(chunk);
        if (this.turn > (chunk.awakeUntil ?? 0)) this.trySleep(chunk);
      }
      return chunk.awakeUntil !== null;
    });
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
    const chunk = this.wake(this.open(Math.floor(id / CELLS)));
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
        if (chunk.turn < this.turn) chunk.catchUp(this.turn);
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

  private trySleep(chunk: Chunk): void {
    const turns = chunk.turnsInOrder(this.scratch);
    if (turns < QUIET_TURNS_BEFORE_SLEEP) {
      chunk.awakeUntil = this.turn + QUIET_TURNS_BEFORE_SLEEP;
      return;
    }
    chunk.awakeUntil = null;
    const others = this.alarms.get(this.turn + turns);
    if (others) others.push(chunk);
    else this.alarms.set(this.turn + turns, [chunk]);
  }

  private readonly scratch = (length: number): Float64Array => {
    if (this.gains.length < length) this.gains = new Float64Array(2 * length);
    return this.gains.fill(0, 0, length);
  };
}
