// The kills and deaths of each player, on the whole map and in each cell that has any. All arithmetic is float32.
import { type Erosion, erode, erodeOnce } from "./erosion.js";
import type { Faction } from "./settings.js";

export interface Tally {
  readonly seat: number;
  kills: number;
  deaths: number;
}

export interface SavedLedger {
  readonly totals: readonly Tally[];
  readonly cells: readonly (readonly [number, readonly Tally[]])[];
}

export function score(kills: number, deaths: number, faction: Faction): number {
  return Math.fround(Math.fround(kills * faction.killFactor) - Math.fround(deaths * faction.deathFactor));
}

export function cellThreshold({ threshold, cellRatio }: Faction): number {
  return Math.fround(threshold * cellRatio);
}

export class Ledger {
  /** On the whole map, by seat. */
  readonly totals: Tally[];
  /** By cell number, each in order of seat. A tally with nothing left in it is dropped, and so is an empty cell. */
  readonly cells: Map<number, Tally[]>;
  readonly erosion: Erosion;
  private readonly erodes: boolean;

  constructor(erosion: Erosion, saved?: SavedLedger) {
    this.erosion = erosion;
    this.erodes = erosion.scale < 1 || erosion.subtract > 0;
    this.totals = saved?.totals.map(copy) ?? [];
    this.cells = new Map(saved?.cells.map(([cell, tallies]) => [cell, tallies.map(copy)]));
  }

  makeRoom(seats: number): void {
    for (let seat = this.totals.length; seat < seats; seat++) this.totals.push({ seat, kills: 0, deaths: 0 });
  }

  /** `killer` is negative when nobody earns the kill. */
  recordOnMap(owner: number, killer: number, worth: number): void {
    add(this.totals[owner], killer < 0 ? undefined : this.totals[killer], worth);
  }

  recordInCell(cell: number, owner: number, killer: number, worth: number): void {
    let tallies = this.cells.get(cell);
    if (!tallies) {
      tallies = [];
      this.cells.set(cell, tallies);
    }
    add(tallyOf(tallies, owner), killer < 0 ? undefined : tallyOf(tallies, killer), worth);
  }

  erode(frames: number): void {
    if (frames <= 0 || !this.erodes) return;
    for (const tally of this.totals) this.wear(tally, frames);
    this.cells.forEach((tallies, cell) => {
      let kept = 0;
      for (const tally of tallies) if (this.wear(tally, frames)) tallies[kept++] = tally;
      if (kept === 0) this.cells.delete(cell);
      else if (kept < tallies.length) tallies.length = kept;
    });
  }

  /** No score of this tally, now or within `frames` of erosion, is higher. Erosion can raise one, as deaths fade. */
  highestScore({ kills, deaths }: Tally, faction: Faction, frames: number): number {
    return score(
      faction.killFactor < 0 ? this.least(kills, frames) : kills,
      faction.deathFactor > 0 ? this.least(deaths, frames) : deaths,
      faction,
    );
  }

  save(): SavedLedger {
    const cells = [...this.cells].map(([cell, tallies]) => [cell, tallies.map(copy)] as const);
    return { totals: this.totals.map(copy), cells };
  }

  /** Returns whether anything is left. */
  private wear(tally: Tally, frames: number): boolean {
    const { erosion } = this;
    tally.kills = frames === 1 ? erodeOnce(tally.kills, erosion) : erode(tally.kills, frames, erosion);
    tally.deaths = frames === 1 ? erodeOnce(tally.deaths, erosion) : erode(tally.deaths, frames, erosion);
    return tally.kills + tally.deaths > 0;
  }

  private least(count: number, frames: number): number {
    if (frames === 0 || !this.erodes) return count;
    return frames === Infinity ? 0 : erode(count, frames, this.erosion);
  }
}

function add(victim: Tally | undefined, victor: Tally | undefined, worth: number): void {
  if (victim) victim.deaths = Math.fround(victim.deaths + worth);
  if (victor) victor.kills = Math.fround(victor.kills + worth);
}

function copy({ seat, kills, deaths }: Tally): Tally {
  return { seat, kills, deaths };
}

function tallyOf(tallies: Tally[], seat: number): Tally {
  let index = 0;
  for (const tally of tallies) {
    if (tally.seat === seat) return tally;
    if (tally.seat > seat) break;
    index++;
  }
  const fresh = { seat, kills: 0, deaths: 0 };
  tallies.splice(index, 0, fresh);
  return fresh;
}
