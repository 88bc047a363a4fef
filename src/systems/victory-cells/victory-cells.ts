// The victory system of The Battle for Middle-earth. Each logic frame records its deaths, judges the cells, and
// erodes the counts. Frames in which nobody could win are not visited: their erosion is made up for afterwards.
import type { Geometry, Point } from "../../model/geometry.js";
import { NOBODY } from "../../model/players.js";
import type { Death, OtherEvent, Stage, System } from "../../pipeline/system.js";
import { erode } from "./erosion.js";
import { Frames } from "./frames.js";
import { Grid } from "./grid.js";
import { cellThreshold, Ledger, type SavedLedger, score } from "./tallies.js";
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
type Post = readonly [number, number, number];
type Win = readonly [cell: number, seat: number];

export interface SavedVictoryCells {
  readonly frame: number;
  readonly wake: number | null;
  readonly stride: number;
  readonly ledger: SavedLedger;
  readonly units: readonly (readonly [string, Post])[];
}

/** More frames than any match has. */
const LONGEST_STRIDE = 4e15;

export class VictoryCells implements System {
  due = Infinity;
  private readonly stage: Stage;
  private readonly geometry: Geometry;
  private readonly rules: VictoryCellRules;
  private readonly frames: Frames;
  private readonly grid: Grid;
  private readonly ledger: Ledger;
  private readonly units: Map<string, Post>;
  /** By seat. A non-participant has none. */
  private factions: (Faction | undefined)[] = [];
  /** The counts have had the erosion of every frame before this one. */
  private frame: number;
  /** The next frame to judge. */
  private wake = Infinity;
  /** How many frames to try to skip next. It is 0 while deaths keep coming. */
  private stride: number;

  constructor(stage: Stage, geometry: Geometry, rules: VictoryCellRules, saved?: SavedVictoryCells) {
    this.stage = stage;
    this.geometry = geometry;
    this.rules = rules;
    this.frames = new Frames(stage.clock, rules);
    this.grid = new Grid(geometry, stage.plotSize, rules);
    const erosion = {
      scale: Math.fround(rules.scalePerFrame),
      subtract: Math.fround(rules.subtractPerFrame),
    };
    this.ledger = new Ledger(erosion, saved?.ledger);
    this.units = new Map(saved?.units);
    this.frame = saved?.frame ?? 0;
    this.stride = saved?.stride ?? 0;
    this.wakeAt(saved?.wake ?? Infinity);
    this.seatFactions();
  }

  death({ t, placed, x, y, owner, killer, isKill, count, value, event }: Death): void {
    if (event.unit !== undefined) this.units.delete(event.unit);
    const faction = this.factions[owner];
    if (!faction || killer === NOBODY || event.cause === "other" || this.isOffMap(event.at)) return;
    const { rules, ledger } = this;
    const worth = Math.fround(
      rules.weigh === "value" ? value : event.major ? count * faction.majorUnitValue : count,
    );
    if (worth === 0) return;
    const earner = this.factions[killer] && (rules.alliedKills ? killer !== owner : isKill) ? killer : NOBODY;
    this.open(t);
    ledger.recordOnMap(owner, earner, worth);
    if (!placed) return;
    ledger.recordInCell(this.grid.cellAt(x, y, 0), owner, earner, worth);
    if (rules.secondGrid) ledger.recordInCell(this.grid.cellAt(x, y, 1), owner, earner, worth);
  }

  event(event: OtherEvent): void {
    if (event.type === "unit") {
      const seat = this.stage.players.seatOf(event.player);
      if (event.change === "removed") this.units.delete(event.unit);
      else this.units.set(event.unit, [seat, ...this.geometry.toPlane(event.at)]);
    } else if (event.type === "player") {
      // Another faction has other thresholds, so the frames that were to be skipped may matter now.
      this.seatFactions();
      this.open(event.t);
    }
  }

  close(): void {
    this.judge();
    this.ledger.erode(1);
    this.frame++;
    this.wakeAt(this.frame + this.framesToSkip());
  }

  finish(tick: number): void {
    if (this.wake === this.frames.holding(tick)) this.judge(tick);
    this.wakeAt(Infinity);
  }

  /** The cells in which someone has a positive score, in cell order. */
  cells(now: number): CellHeat[] {
    const idle = this.frames.holding(now) - this.frame;
    const { cells, erosion } = this.ledger;
    const found: CellHeat[] = [];
    for (const [cell, tallies] of [...cells].sort(([a], [b]) => a - b)) {
      let [leader, progress] = [NOBODY, 0];
      for (const { seat, kills, deaths } of tallies) {
        const faction = this.factions[seat];
        if (!faction) continue;
        const points = score(erode(kills, idle, erosion), erode(deaths, idle, erosion), faction);
        const share = points > 0 ? points / Math.max(points, cellThreshold(faction)) : 0;
        if (share > progress) [leader, progress] = [seat, share];
      }
      if (leader === NOBODY) continue;
      const at = this.geometry.toMap(...this.grid.centre(cell, false));
      found.push({ at, size: this.grid.side, player: this.stage.players.idOf(leader), progress });
    }
    return found;
  }

  save(): SavedVictoryCells {
    const { frame, wake, stride } = this;
    const units = [...this.units];
    return { frame, wake: wake === Infinity ? null : wake, stride, ledger: this.ledger.save(), units };
  }

  private seatFactions(): void {
    const { players } = this.stage;
    this.ledger.makeRoom(players.count);
    const aside = this.rules.nonParticipants.map((name) => name.toLowerCase());
    this.factions = players.seats.map(({ faction }, seat) => {
      // In the game's files, `neutral` stands for the empty name.
      const name = faction === "" ? "neutral" : faction?.toLowerCase();
      const takesPart = players.fights(seat) && !(name !== undefined && aside.includes(name));
      return takesPart ? factionOf(this.rules, name) : undefined;
    });
  }

  private isOffMap(at: Point | undefined): boolean {
    const { width, height, wrapX, wrapY } = this.geometry;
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
    this.ledger.erode(this.wake - this.frame);
    this.frame = this.wake;
  }

  private judge(latest = Infinity): void {
    this.catchUp();
    const wins = this.wins(0);
    if (wins.length === 0) return;
    wins.sort(([a], [b]) => a - b);
    const inSecond = wins.filter(([cell]) => cell % 2 === 1).length;
    // Only the grid with more wins is rewarded, the first on a tie, but the won cells of both are wiped.
    const rewarded = Number(2 * inSecond > wins.length);
    for (const [cell, seat] of wins) {
      this.ledger.cells.delete(cell);
      if (cell % 2 === rewarded) this.reward(cell, seat, Math.min(latest, this.frames.firstTick(this.frame)));
    }
  }

  /** The cells that are won now, or with `frames` above 0, all that might be within so many frames of erosion. */
  private wins(frames: number): Win[] {
    const { ledger, factions } = this;
    const gates = ledger.totals.map((tally) => {
      const faction = factions[tally.seat];
      return !!faction && ledger.highestScore(tally, faction, frames) > faction.threshold;
    });
    const wins: Win[] = [];
    if (!gates.includes(true)) return wins;
    ledger.cells.forEach((tallies, cell) => {
      for (const tally of tallies) {
        const faction = factions[tally.seat];
        if (!faction || tally.kills === 0 || !(this.rules.sharedGate || gates[tally.seat])) continue;
        if (ledger.highestScore(tally, faction, frames) > cellThreshold(faction)) {
          wins.push([cell, tally.seat]);
          return;
        }
      }
    });
    return wins;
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
    const { geometry, stage } = this;
    const { radius } = this.grid;
    const [x, y] = this.grid.centre(cell, this.rules.displacedReward);
    const units: string[] = [];
    this.units.forEach((post, unit) => {
      const [dx, dy] = [geometry.deltaX(x, post[1]), geometry.deltaY(y, post[2])];
      // The margin keeps a unit on the cell's very corner inside.
      if (post[0] === seat && dx * dx + dy * dy <= radius * radius * (1 + 1e-12)) units.push(unit);
    });
    const player = stage.players.idOf(seat);
    stage.emit({ t, type: "victory", player, at: geometry.toMap(x, y), radius, units });
  }
}
