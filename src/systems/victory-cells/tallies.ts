// The kills and deaths of each player, on the whole map and in each cell that has any. All arithmetic is float32.
import { type Erosion, erode, erodeOnce } from "./erosion.js";
import type { Faction } from "./settings.js";

export interface KillsAndDeaths {
  readonly seat: number;
  kills: number;
  deaths: number;
}

export interface SavedTallies {
  readonly totals: KillsAndDeaths[];
  readonly cells: readonly (readonly [number, readonly KillsAndDeaths[]])[];
}

/**
 * A cell's tallies in order of seat, as `[seat, kills, deaths, seat, …]`. Every frame walks over all cells, and plain
 * numbers lie together in memory where objects do not.
 */
export type CellTallies = number[];
export const TALLY_LENGTH = 3;
export const KILLS = 1;
export const DEATHS = 2;

export type CellVisit = (tallies: Readonly<CellTallies>, cell: number) => void;

export function score(kills: number, deaths: number, faction: Faction): number {
  return Math.fround(Math.fround(kills * faction.killFactor) - Math.fround(deaths * faction.deathFactor));
}

export function cellThreshold({ threshold, cellRatio }: Faction): number {
  return Math.fround(threshold * cellRatio);
}

export function talliesIn(cell: Readonly<CellTallies>): KillsAndDeaths[] {
  return Array.from({ length: cell.length / TALLY_LENGTH }, (_, index) => {
    const [seat = 0, kills = 0, deaths = 0] = cell.slice(index * TALLY_LENGTH);
    return { seat, kills, deaths };
  });
}

export class Tallies {
  /** On the whole map, by seat. */
  readonly totals: KillsAndDeaths[];
  /** By cell number. A tally with nothing left in it is dropped, and so is an empty cell. */
  readonly cells: Map<number, CellTallies>;
  readonly erosion: Erosion;
  private readonly erodes: boolean;

  constructor(erosion: Erosion, saved?: SavedTallies) {
    this.erosion = erosion;
    this.erodes = erosion.scale < 1 || erosion.subtract > 0;
    this.totals = saved?.totals ?? [];
    this.cells = new Map(
      saved?.cells.map(([cell, tallies]) => [
        cell,
        tallies.flatMap(({ seat, kills, deaths }) => [seat, kills, deaths]),
      ]),
    );
  }

  makeRoom(seats: number): void {
    for (let seat = this.totals.length; seat < seats; seat++) this.totals.push({ seat, kills: 0, deaths: 0 });
  }

  /** `killer` is negative when nobody earns the kill. */
  recordOnMap(owner: number, killer: number, worth: number): void {
    const victim = this.totals[owner];
    const victor = killer < 0 ? undefined : this.totals[killer];
    if (victim) victim.deaths = Math.fround(victim.deaths + worth);
    if (victor) victor.kills = Math.fround(victor.kills + worth);
  }

  recordInCell(cell: number, owner: number, killer: number, worth: number): void {
    let tallies = this.cells.get(cell);
    if (!tallies) {
      tallies = [];
      this.cells.set(cell, tallies);
    }
    add(tallies, owner, DEATHS, worth);
    if (killer >= 0) add(tallies, killer, KILLS, worth);
  }

  /** `before` sees each cell, and the totals, as they were. */
  erode(frames: number, before?: CellVisit): void {
    const { cells, erosion } = this;
    if (frames <= 0 || !this.erodes) {
      if (before) cells.forEach(before);
      return;
    }
    cells.forEach((tallies, cell) => {
      before?.(tallies, cell);
      wear(tallies, frames, erosion);
      if (tallies.length === 0) cells.delete(cell);
    });
    for (const total of this.totals) {
      total.kills = worn(total.kills, frames, erosion);
      total.deaths = worn(total.deaths, frames, erosion);
    }
  }

  /** No score of these counts, now or within `frames` of erosion, is higher. Erosion can raise one, as deaths fade. */
  highestScore(kills: number, deaths: number, faction: Faction, frames: number): number {
    if (frames === 0 || !this.erodes) return score(kills, deaths, faction);
    return score(
      faction.killFactor < 0 ? this.least(kills, frames) : kills,
      faction.deathFactor > 0 ? this.least(deaths, frames) : deaths,
      faction,
    );
  }

  save(): SavedTallies {
    const cells = [...this.cells].map(([cell, tallies]) => [cell, talliesIn(tallies)] as const);
    return { totals: this.totals, cells };
  }

  private least(count: number, frames: number): number {
    return frames === Infinity ? 0 : erode(count, frames, this.erosion);
  }
}

function worn(count: number, frames: number, erosion: Erosion): number {
  // The count is a float32 already. Saying so keeps V8 from allocating a number for each.
  return frames === 1 ? erodeOnce(count, erosion) : Math.fround(erode(count, frames, erosion));
}

function wear(tallies: CellTallies, frames: number, erosion: Erosion): void {
  let kept = 0;
  for (let at = 0; at < tallies.length; at += TALLY_LENGTH) {
    const kills = worn(tallies[at + KILLS] ?? 0, frames, erosion);
    const deaths = worn(tallies[at + DEATHS] ?? 0, frames, erosion);
    if (kills + deaths === 0) continue;
    tallies[kept] = tallies[at] ?? 0;
    tallies[kept + KILLS] = kills;
    tallies[kept + DEATHS] = deaths;
    kept += TALLY_LENGTH;
  }
  if (kept < tallies.length) tallies.length = kept;
}

function add(tallies: CellTallies, seat: number, count: number, worth: number): void {
  let at = 0;
  while (at < tallies.length && (tallies[at] ?? 0) < seat) at += TALLY_LENGTH;
  if (at === tallies.length || tallies[at] !== seat) tallies.splice(at, 0, seat, 0, 0);
  tallies[at + count] = Math.fround((tallies[at + count] ?? 0) + worth);
}
