// The victory system of The Battle for Middle-earth. Each logic frame records its deaths, judges the cells, and
// erodes the counts. Frames in which nobody could win are not visited: their erosion is made up for afterwards.
// The slow case is a score that rests exactly on its threshold while a `scalePerFrame` of 1 and a tiny
// `subtractPerFrame` wear down kills and deaths alike: each of those frames is visited.
import type { Point } from "../../model/geometry.js";
import type { Outcome } from "../../model/outcomes.js";
import { NOBODY } from "../../model/players.js";
import { RecentSum, type SavedSum } from "../../model/scale.js";
import type { Death, MapContext, OtherEvent, System } from "../../pipeline/system.js";
import { type MatchScale, scaleOf } from "../scale/scale.js";
import { erode, erosionOf } from "./erosion.js";
import { Frames } from "./frames.js";
import { CellGrid } from "./grid.js";
import {
  type CellVisit,
  cellThreshold,
  DEATHS,
  KILLS,
  TALLY_LENGTH,
  talliesIn,
  Tallies,
  type SavedTallies,
  score,
  type KillsAndDeaths,
} from "./tallies.js";
import { factionOf } from "./faction.js";
import type { Faction, VictoryCellRules } from "./settings.js";

/** A victory cell in use. */
export interface CellHeat {
  /** Its centre, in map units. */
  readonly at: Point;
  readonly size: number;
  /** Whoever is nearest to winning it. */
  readonly player: string;
  /** That score as a share of what wins the cell, from 0 to 1. */
  readonly progress: number;
}

/** A unit's seat and its place on the plane. */
type UnitPlace = readonly [number, number, number];
type Win = readonly [cell: number, seat: number];

export interface SavedVictoryCells {
  readonly frame: number;
  readonly wake: number | null;
  readonly stride: number;
  /** The tallies, under the key that stored snapshots have. */
  readonly ledger: SavedTallies;
  readonly units: readonly (readonly [string, UnitPlace])[];
  readonly taken: SavedSum;
}

/** More frames than any match has. */
const LONGEST_STRIDE = 4e15;

export class VictoryCells implements System {
  due = Infinity;
  grid: CellGrid;
  private readonly context: MapContext;
  private readonly rules: VictoryCellRules;
  private readonly frames: Frames;
  private readonly scale: MatchScale;
  private readonly tallies: Tallies;
  private readonly units: Map<string, UnitPlace>;
  /** By seat. A non-participant has none. */
  private readonly factions: (Faction | undefined)[] = [];
  /** The area taken lately on the whole map, in cells. */
  private readonly taken: RecentSum;
  /** The counts have had the erosion of every frame before this one. */
  private frame: number;
  /** The next frame to judge. */
  private wake = Infinity;
  /** How many frames to try to skip next. It is 0 while deaths keep coming. */
  private stride: number;

  constructor(context: MapContext, rules: VictoryCellRules, saved?: SavedVictoryCells) {
    const { clock, players } = context;
    this.context = context;
    this.rules = rules;
    this.frames = new Frames(clock, rules);
    this.scale = scaleOf(context);
    this.grid = this.layGrid();
    this.tallies = new Tallies(erosionOf(rules), saved?.ledger);
    this.units = new Map(saved?.units);
    this.frame = saved?.frame ?? 0;
    this.stride = saved?.stride ?? 0;
    this.wakeAt(saved?.wake ?? Infinity);
    this.taken = new RecentSum(saved?.taken);
    for (let seat = 0; seat < players.count; seat++) this.updateFaction(seat);
  }

  death(death: Death): void {
    const { t, placed, x, y, owner, killer, isKill, value, event } = death;
    if (event.unit !== undefined) this.units.delete(event.unit);
    const faction = this.factions[owner];
    const { rules, tallies } = this;
    this.followScale();
    if (!faction || killer === NOBODY || this.weighsGround()) return;
    if (event.cause === "other" || this.isOffMap(event.at)) return;
    const count = rules.weigh === null ? this.scale.headsOf(death) : death.count;
    const worth = Math.fround(
      rules.weigh === "value" ? value : event.major ? count * faction.majorUnitValue : count,
    );
    if (worth === 0) return;
    const earner = this.factions[killer] && (rules.alliedKills ? killer !== owner : isKill) ? killer : NOBODY;
    this.open(t);
    tallies.recordOnMap(owner, earner, worth);
    if (!placed) return;
    tallies.recordInCell(this.grid.cellAt(x, y, 0), owner, earner, worth);
    if (rules.secondGrid) tallies.recordInCell(this.grid.cellAt(x, y, 1), owner, earner, worth);
  }

  /** By ground, a taken plot is a kill worth its percentage of all land taken lately, or of one cell if that is more. */
  hear(outcome: Outcome): void {
    if (outcome.type !== "border") return;
    this.followScale();
    if (!this.weighsGround()) return;
    const { t, takenFrom: from, to, plots, plotSize } = outcome;
    if (from === null || to === null) return;
    const { factions } = this;
    const { geometry, players } = this.context;
    const [owner, taker] = [players.seatOf(from), players.seatOf(to)];
    if (!factions[owner] || !factions[taker] || players.relation(owner, taker) !== "war") return;
    const area = (plotSize / this.grid.side) * (plotSize / this.grid.side);
    const worth = Math.fround(
      (100 * area) / Math.max(1, this.taken.add(plots.length * area, t, this.scale.soon)),
    );
    this.open(t);
    this.tallies.recordOnMap(owner, taker, worth * plots.length);
    for (let grid = 0; grid <= Number(this.rules.secondGrid); grid++) {
      // Plots in a row are mostly in one cell, and are recorded together.
      let [cell, count] = [0, 0];
      for (const at of plots) {
        const next = this.grid.cellAt(geometry.planeX(at[0], at[1]), geometry.planeY(at[1]), grid);
        if (next !== cell && count > 0) this.tallies.recordInCell(cell, owner, taker, worth * count);
        count = next === cell ? count + 1 : 1;
        cell = next;
      }
      this.tallies.recordInCell(cell, owner, taker, worth * count);
    }
  }

  event(event: OtherEvent): void {
    if (event.type === "unit") {
      const seat = this.context.players.seatOf(event.player);
      if (event.change === "removed") this.units.delete(event.unit);
      else this.units.set(event.unit, [seat, ...this.context.geometry.toPlane(event.at)]);
    } else if (event.type === "player") {
      // Another faction has other thresholds, so the frames that were to be skipped may matter now.
      this.updateFaction(this.context.players.seatOf(event.player));
      this.open(event.t);
    }
  }

  close(): void {
    const wins: Win[] = [];
    this.catchUp();
    // One walk over the cells both judges and erodes them, since reaching each costs more than either.
    this.tallies.erode(1, this.judgeInto(wins, 0));
    this.award(wins);
    this.frame++;
    this.wakeAt(this.frame + this.framesToSkip());
  }

  finish(tick: number): void {
    if (this.wake === this.frames.holding(tick)) {
      this.catchUp();
      this.award(this.wins(0), tick);
    }
    this.wakeAt(Infinity);
  }

  /** The cells in which someone has a positive score, in cell order. */
  cells(now: number): CellHeat[] {
    const idle = this.frames.holding(now) - this.frame;
    const found: CellHeat[] = [];
    for (const [cell, inCell] of [...this.tallies.cells].sort(([a], [b]) => a - b)) {
      let [leader, progress] = [NOBODY, 0];
      for (const tally of talliesIn(inCell)) {
        const faction = this.factions[tally.seat];
        const points = this.scoreAfter(idle, tally);
        const share = faction && points > 0 ? points / Math.max(points, cellThreshold(faction)) : 0;
        if (share > progress) [leader, progress] = [tally.seat, share];
      }
      if (leader === NOBODY) continue;
      const at = this.context.geometry.toMap(...this.grid.centre(cell, false));
      found.push({ at, size: this.grid.side, player: this.context.players.idOf(leader), progress });
    }
    return found;
  }

  mapScoreOf(seat: number, now: number): number {
    return this.scoreAfter(this.frames.holding(now) - this.frame, this.tallies.totals[seat]);
  }

  save(): SavedVictoryCells {
    const { frame, wake, stride } = this;
    return {
      frame,
      wake: wake === Infinity ? null : wake,
      stride,
      ledger: this.tallies.save(),
      units: [...this.units],
      taken: this.taken.save(),
    };
  }

  private scoreAfter(frames: number, tally: KillsAndDeaths | undefined): number {
    const faction = tally && this.factions[tally.seat];
    const { erosion } = this.tallies;
    return faction
      ? score(erode(tally.kills, frames, erosion), erode(tally.deaths, frames, erosion), faction)
      : 0;
  }

  /** A death or a taken plot may change the match's near. Counts cannot be shared out among other cells, so they start afresh. */
  private followScale(): void {
    if (this.rules.cellSize !== null || this.grid.near === this.scale.near) return;
    this.grid = this.layGrid();
    this.tallies.cells.clear();
  }

  private layGrid(): CellGrid {
    return new CellGrid(this.context.geometry, this.context.plotSize, this.rules, this.scale.near);
  }

  private weighsGround(): boolean {
    return this.rules.weigh === null ? this.scale.ground : this.rules.weigh === "ground";
  }

  private updateFaction(seat: number): void {
    const { players } = this.context;
    const { faction } = players.at(seat);
    // In the game's files, `neutral` stands for the empty name.
    const name = faction === "" ? "neutral" : faction?.toLowerCase();
    const takesPart =
      players.fights(seat) && !this.rules.nonParticipants.some((aside) => aside.toLowerCase() === name);
    this.tallies.makeRoom(players.count);
    this.factions[seat] = takesPart ? factionOf(this.rules, name) : undefined;
  }

  /** Unlike the game, it checks each axis. */
  private isOffMap(at: Point | undefined): boolean {
    const { width, height, wrapX, wrapY } = this.context.geometry;
    return !!at && ((!wrapX && (at[0] < 0 || at[0] > width)) || (!wrapY && (at[1] < 0 || at[1] > height)));
  }

  /** Brings the counts up to the frame that holds `t`, and sees that it is judged. */
  private open(t: number): void {
    this.stride = 0;
    if (this.wake === this.frame) return;
    this.wakeAt(this.frames.holding(t));
    this.catchUp();
  }

  private wakeAt(frame: number): void {
    this.wake = frame;
    this.due = frame === Infinity ? frame : this.frames.end(frame);
  }

  private catchUp(): void {
    this.tallies.erode(this.wake - this.frame);
    this.frame = this.wake;
  }

  private award(wins: Win[], latest = Infinity): void {
    if (wins.length === 0) return;
    wins.sort(([a], [b]) => a - b);
    const inSecond = wins.filter(([cell]) => cell % 2 === 1).length;
    // Only the grid with more wins is rewarded, the first on a tie, but the won cells of both are wiped.
    const rewarded = Number(2 * inSecond > wins.length);
    for (const [cell, seat] of wins) {
      this.tallies.cells.delete(cell);
      if (cell % 2 === rewarded) this.reward(cell, seat, Math.min(latest, this.frames.firstTick(this.frame)));
    }
  }

  /** The cells that are won now, or with `frames` above 0, all that might be within so many frames of erosion. */
  private wins(frames: number): Win[] {
    const wins: Win[] = [];
    const judge = this.judgeInto(wins, frames);
    if (judge) this.tallies.cells.forEach(judge);
    return wins;
  }

  /** A visitor that adds each won cell to `wins`. There is none if nobody has scored enough on the whole map. */
  private judgeInto(wins: Win[], frames: number): CellVisit | undefined {
    const { tallies, factions } = this;
    const { totals } = tallies;
    const passesGate = (total: KillsAndDeaths | undefined) => {
      const faction = total && factions[total.seat];
      return (
        !!faction && tallies.highestScore(total.kills, total.deaths, faction, frames) > faction.threshold
      );
    };
    if (!totals.some(passesGate)) return undefined;
    return (inCell, cell) => {
      for (let at = 0; at < inCell.length; at += TALLY_LENGTH) {
        // The list holds doubles, and an integer is faster as an index.
        const seat = (inCell[at] ?? 0) | 0;
        const kills = inCell[at + KILLS] ?? 0;
        const faction = kills > 0 ? factions[seat] : undefined;
        if (!faction) continue;
        const highest = tallies.highestScore(kills, inCell[at + DEATHS] ?? 0, faction, frames);
        if (!(highest > cellThreshold(faction))) continue;
        if (!this.rules.sharedGate && !passesGate(totals[seat])) continue;
        // Of two who qualify, the earlier seat wins.
        wins.push([cell, seat]);
        return;
      }
    };
  }

  /** How many frames from this one surely have no winner, unless more die. The stride doubles while that holds. */
  private framesToSkip(): number {
    if (this.stride === 0) {
      this.stride = 1;
      return 0;
    }
    if (this.stride > LONGEST_STRIDE || this.wins(Infinity).length === 0) return Infinity;
    const skipped = this.wins(this.stride - 1).length === 0 ? this.stride : 0;
    this.stride = skipped > 0 ? 2 * skipped : Math.ceil(this.stride / 2);
    return skipped;
  }

  private reward(cell: number, seat: number, t: number): void {
    const { geometry, players } = this.context;
    const { radius } = this.grid;
    const [x, y] = this.grid.centre(cell, this.rules.displacedReward);
    const units: string[] = [];
    this.units.forEach((place, unit) => {
      const [dx, dy] = [geometry.deltaX(x, place[1]), geometry.deltaY(y, place[2])];
      // The margin keeps a unit on the cell's very corner inside.
      if (place[0] === seat && dx * dx + dy * dy <= radius * radius * (1 + 1e-12)) units.push(unit);
    });
    this.context.emit({
      t,
      type: "victory",
      player: players.idOf(seat),
      at: geometry.toMap(x, y),
      radius,
      units,
    });
  }
}
