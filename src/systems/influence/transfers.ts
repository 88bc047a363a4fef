// How much culture a kill or a pillage moves, after Moctezuma's Influence Driven War. The order of the
// multiplications and each rounding to float32 decide the last unit, so neither may be tidied.
//
// As described, with `c` the loser's culture on a plot, a kill moves
//   min(c, floor(combatBase * sqrt(c * speed) * (1 + experienceFactor * experience) * site * warlord * weight))
// Each fighter gives a plot within `radius` a weight of 0.5 + distanceFactor * (0.5 - distance), and the two add up.
// The mod's code instead makes two passes, round the loser and then the winner, and each moves at least 1 a plot.
// The game ran that code on the x87 unit, so it may differ from float32 by 1 on a plot.
import type { Killer, Site } from "../../model/events.js";
import { NOBODY } from "../../model/players.js";
import type { Death } from "../../pipeline/system.js";
import type { Borders } from "./borders.js";
import type { Cities } from "./cities.js";
import { type Around, CombatAreas } from "./combat-area.js";
import type { Chunk } from "./chunk.js";
import type { Land } from "./land.js";
import { CELLS, type Patch, type Plots } from "./plots.js";
import type { InfluenceRules } from "./settings.js";

const f = Math.fround;

interface World {
  readonly rules: InfluenceRules;
  readonly plots: Plots;
  readonly land: Land;
  readonly cities: Cities;
  readonly borders: Borders;
}

export class Transfers {
  private readonly world: World;
  private readonly areas: CombatAreas;
  private readonly shipped: boolean;
  private readonly byCultureAlone: boolean;
  /** The factor for game speed and era. With `shipped` arithmetic it is the square root of that. */
  private readonly speed: number;
  private readonly cityPlotMultiplier: number;
  // The combat in hand, kept here so that a kill allocates nothing.
  private loser = NOBODY;
  private winner = NOBODY;
  private moved = 0;
  private veteran = 1;
  private site = 1;
  private leader = 1;
  /** Whether the faster `drainPlainly` will do: every multiplier is 1, and culture alone decides owners. */
  private plain = false;

  constructor(world: World) {
    const { arithmetic, speedPercent, eraPercent, militia, cityPlotMultiplier } = world.rules;
    this.world = world;
    this.areas = new CombatAreas(world.plots, world.rules);
    this.shipped = arithmetic === "shipped";
    this.byCultureAlone = world.rules.ownership === "culture";
    this.speed = this.shipped
      ? f(Math.sqrt(f(f(f(speedPercent / 100) * eraPercent) / 100)))
      : (speedPercent / 100) * (eraPercent / 100);
    this.cityPlotMultiplier = militia ? 1 : cityPlotMultiplier;
  }

  pillage(id: number, owner: number, pillager: number): number {
    const { land, rules, borders } = this.world;
    const held = land.cultureOf(id, owner);
    const wanted = this.shipped
      ? f(f(f(rules.pillageBase) * this.speed) * f(Math.sqrt(f(held))))
      : rules.pillageBase * Math.sqrt(held * this.speed);
    const amount = Math.min(held, Math.floor(wanted));
    if (amount === 0) return 0;
    land.add(id, owner, -amount);
    land.add(id, pillager, amount);
    borders.recheck(id);
    return amount;
  }

  /** `column` and `row` are the loser's. Returns what the winner gained over all plots. */
  combat(death: Death, killer: Killer, column: number, row: number, site: Site): number {
    const { rules, plots } = this.world;
    const { shipped } = this;
    const last = death.event.lastDefender === true;
    const experience = killer.experience ?? 0;
    this.moved = 0;
    this.loser = death.owner;
    this.winner = death.killer;
    this.veteran = shipped ? f(1 + f(experience * f(0.01))) : 1 + rules.experienceFactor * experience;
    this.leader = killer.warlord ? rules.warlordMultiplier : 1;
    // The mod's code has the fort's test the wrong way round.
    if (site === "fort") this.site = last === shipped ? 1 : rules.fortMultiplier;
    else this.site = site === "city" && last ? rules.lastCityDefenderMultiplier : 1;
    this.plain =
      !shipped &&
      this.byCultureAlone &&
      this.speed === 1 &&
      this.veteran === 1 &&
      this.site === 1 &&
      this.leader === 1;

    const winnerColumn = killer.at ? plots.column(killer.at[0]) : column;
    const winnerRow = killer.at ? plots.row(killer.at[1]) : row;
    const { width, height, wrapX, wrapY } = plots.grid;
    const dx = stepsBetween(column, winnerColumn, width, wrapX);
    const dy = stepsBetween(row, winnerRow, height, wrapY);
    if (!shipped && this.areas.overlap(dx, dy)) this.pass("both", column, row, dx, dy);
    else {
      this.pass("loser", column, row, 0, 0);
      this.pass("winner", winnerColumn, winnerRow, 0, 0);
    }
    return this.moved;
  }

  private shippedStrength(around: Around): number {
    const { combatBase, loserPlotMultiplier, winnerPlotMultiplier } = this.world.rules;
    const place = f(f(around === "loser" ? loserPlotMultiplier : winnerPlotMultiplier) * f(this.site));
    return f(f(f(f(f(combatBase) * this.speed) * place) * this.veteran) * f(this.leader));
  }

  private pass(around: Around, column: number, row: number, dx: number, dy: number): void {
    const { rules, plots, land } = this.world;
    const strength = this.shipped ? this.shippedStrength(around) : rules.combatBase;
    if (!(strength > 0)) return;
    const origin = plots.keyOf(column, row);
    for (const patch of this.areas.at(around, column, row, dx, dy)) {
      const chunk = land.find(origin + patch.key);
      if (chunk) this.drain(chunk, patch, strength);
    }
  }

  private drain(chunk: Chunk, patch: Patch, strength: number): void {
    const loser = chunk.slotOf(this.loser);
    if (loser === 0) return;
    const winner = this.world.land.wake(chunk).open(this.winner);
    const first = chunk.key * CELLS;
    const { cells } = patch;
    const weights = this.cityPlotMultiplier === 1 ? patch.weights : this.withCityPlots(first, patch);
    if (this.plain) {
      this.moved += drainPlainly(chunk, cells, weights, loser, winner, strength, this.world.borders);
      return;
    }
    const { culture } = chunk;
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i] ?? 0;
      const held = chunk.cultureOf(loser, cell);
      if (held === 0) continue;
      const amount = Math.min(held, Math.floor(this.wanted(strength, held, weights[i] ?? 0)));
      culture[loser * CELLS + cell] = held - amount;
      culture[winner * CELLS + cell] = chunk.cultureOf(winner, cell) + amount;
      this.moved += amount;
      // Most transfers plainly leave the owner as it is, which spares the full test of who owns the plot.
      const safe = this.byCultureAlone
        ? chunk.ownerLeads(cell)
        : !chunk.inRange(loser, cell) && !chunk.inRange(winner, cell);
      if (!safe) this.world.borders.recheck(first + cell);
    }
  }

  private wanted(strength: number, held: number, weight: number): number {
    return this.shipped
      ? Math.max(Math.sign(weight), f(f(strength * weight) * f(Math.sqrt(f(held)))))
      : strength * Math.sqrt(held * this.speed) * this.veteran * this.site * this.leader * weight;
  }

  private withCityPlots(first: number, { cells, weights }: Patch): number[] {
    const { cities } = this.world;
    return weights.map((weight, i) =>
      cities.on(first + (cells[i] ?? 0)) ? weight * this.cityPlotMultiplier : weight,
    );
  }
}

/** The loop of `drain` for the plain case, which is the engine's hottest. Returns what was moved. */
function drainPlainly(
  chunk: Chunk,
  cells: readonly number[],
  weights: readonly number[],
  loser: number,
  winner: number,
  strength: number,
  borders: Borders,
): number {
  const { culture, owners, totals } = chunk;
  const losing = loser << 6;
  const winning = winner << 6;
  let moved = 0;
  for (let i = 0; i < cells.length; i++) {
    const cell = (cells[i] ?? 0) & 63;
    const held = culture[losing | cell] ?? 0;
    const wanted = Math.floor(strength * Math.sqrt(held) * (weights[i] ?? 0));
    const amount = wanted < held ? wanted : held;
    const won = (culture[winning | cell] ?? 0) + amount;
    culture[losing | cell] = held - amount;
    culture[winning | cell] = won;
    moved += amount;
    // Only the winner can overtake the owner, unless the owner is the loser.
    const owner = owners[cell] ?? 0;
    const owned = culture[(owner << 6) | cell] ?? 0;
    const others = Number(owner === loser) * ((totals[cell] ?? 0) - owned - won);
    if ((won > owned || others > owned) && amount > 0 && !chunk.ownerLeads(cell))
      borders.recheck(chunk.key * CELLS + cell);
  }
  return moved;
}

/** In columns or rows, the short way round. The geometry's own deltas are on the plane, where they are not whole. */
function stepsBetween(from: number, to: number, count: number, wraps: boolean): number {
  const steps = to - from;
  return wraps && 2 * Math.abs(steps) > count ? steps - Math.sign(steps) * count : steps;
}
