// The kills and deaths of each player, on the whole map and in each cell that has any. All arithmetic is float32.
import { type Erosion, erode, erodeOnce } from "./erosion.js";
import type { Faction } from "./settings.js";

export interface Tally {
  readonly seat: number;
  kills: number;
  deaths: number;
}

/** The number of the record that covers the whole map. */
export const WHOLE_MAP = -1;

export type SavedLedger = readonly (readonly [number, readonly Tally[]])[];

export function score(kills: number, deaths: number, faction: Faction): number {
  return Math.fround(Math.fround(kills * faction.killFactor) - Math.fround(deaths * faction.deathFactor));
}

export function cellThreshold({ threshold, cellRatio }: Faction): number {
  return Math.fround(threshold * cellRatio);
}

export class Ledger {
  /** By cell number, each in order of seat. A tally with nothing left in it is dropped, and so is an empty cell. */
  readonly cells: Map<number, Tally[]>;
  readonly erosion: Erosion;
  readonly erodes: boolean;

  constructor(erosion: Erosion, saved: SavedLedger = []) {
    this.erosion = erosion;
    this.erodes = erosion.scale < 1 || erosion.subtract > 0;
    this.cells = new Map(saved.map(([cell, tallies]) => [cell, tallies.map(copy)]));
  }

  /** `killer` is negative when nobody earns the kill. */
  record(cell: number, owner: number, killer: number, worth: number): void {
    let tallies = this.cells.get(cell);
    if (!tallies) {
      tallies = [];
      this.cells.set(cell, tallies);
    }
    const victim = tallyOf(tallies, owner);
    victim.deaths = Math.fround(victim.deaths + worth);
    if (killer < 0) return;
    const victor = tallyOf(tallies, killer);
    victor.kills = Math.fround(victor.kills + worth);
  }

  erode(frames: number): void {
    if (frames <= 0 || !this.erodes) return;
    const { erosion } = this;
    this.cells.forEach((tallies, cell) => {
      let kept = 0;
      for (const tally of tallies) {
        tally.kills = frames === 1 ? erodeOnce(tally.kills, erosion) : erode(tally.kills, frames, erosion);
        tally.deaths = frames === 1 ? erodeOnce(tally.deaths, erosion) : erode(tally.deaths, frames, erosion);
        if (tally.kills + tally.deaths > 0) tallies[kept++] = tally;
      }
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
    return [...this.cells].map(([cell, tallies]) => [cell, tallies.map(copy)]);
  }

  private least(count: number, frames: number): number {
    if (frames === 0 || !this.erodes) return count;
    return frames === Infinity ? 0 : erode(count, frames, this.erosion);
  }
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
