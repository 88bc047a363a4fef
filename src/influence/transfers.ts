// How much culture a kill or a pillage moves, after Moctezuma's Influence Driven War. The order of the
// multiplications and each rounding to float32 decide the last unit, so neither may be tidied.
import type { Killer, Site } from "../model/events.js";
import { NOBODY } from "../model/players.js";
import type { Death } from "../model/system.js";
import type { Borders } from "./borders.js";
import type { Cities } from "./cities.js";
import { type Around, CombatAreas } from "./combat-area.js";
import type { Land } from "./land.js";
import { CELLS, type Plots } from "./plots.js";
import type { InfluenceRules } from "./rules.js";

const f = Math.fround;

export interface World {
  readonly rules: InfluenceRules;
  readonly plots: Plots;
  readonly land: Land;
  readonly cities: Cities;
  readonly borders: Borders;
}

export class Transfers {
  /** What the winner of the last combat gained over all plots, and on the loser's own. */
  moved = 0;
  movedAtCentre = 0;
  private readonly world: World;
  private readonly areas: CombatAreas;
  private readonly shipped: boolean;
  /** Under the root as described; already a root as shipped. */
  private readonly speed: number;
  private readonly cityPlotMultiplier: number;
  // The combat in hand, kept here so that a kill allocates nothing.
  private loser = NOBODY;
  private winner = NOBODY;
  private centre = 0;
  private veteran = 1;
  private site = 1;
  private leader = 1;

  constructor(world: World) {
    const { arithmetic, speedPercent, eraPercent, militia, cityPlotMultiplier } = world.rules;
    this.world = world;
    this.areas = new CombatAreas(world.plots, world.rules);
    this.shipped = arithmetic === "shipped";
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
    borders.doubt(id);
    return amount;
  }

  /** `column` and `row` are the loser's. */
  combat(death: Death, killer: Killer, column: number, row: number, site: Site | undefined): void {
    const { rules, plots } = this.world;
    const { shipped } = this;
    const last = death.event.lastDefender === true;
    const experience = killer.experience ?? 0;
    this.moved = this.movedAtCentre = 0;
    this.loser = death.owner;
    this.winner = death.killer;
    this.centre = plots.idOf(column, row);
    this.veteran = shipped ? f(1 + f(experience * f(0.01))) : 1 + rules.experienceFactor * experience;
    this.leader = killer.warlord ? rules.warlordMultiplier : 1;
    // The mod's code has the fort's test the wrong way round.
    if (site === "fort") this.site = last === shipped ? 1 : rules.fortMultiplier;
    else this.site = site === "city" && last ? rules.lastCityDefenderMultiplier : 1;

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
  }

  private shippedStrength(around: Around): number {
    const { combatBase, loserPlotMultiplier, winnerPlotMultiplier } = this.world.rules;
    const place = f(f(around === "loser" ? loserPlotMultiplier : winnerPlotMultiplier) * f(this.site));
    return f(f(f(f(f(combatBase) * this.speed) * place) * this.veteran) * f(this.leader));
  }

  private pass(around: Around, column: number, row: number, dx: number, dy: number): void {
    const { rules, plots, land, cities, borders } = this.world;
    const { shipped, speed, veteran, site, leader, centre, cityPlotMultiplier } = this;
    const strength = shipped ? this.shippedStrength(around) : rules.combatBase;
    if (!(strength > 0)) return;
    const origin = plots.keyOf(column, row);
    const byCultureAlone = rules.ownership === "culture";
    let moved = 0;

    for (const { key, cells, weights } of this.areas.at(around, column, row, dx, dy)) {
      const chunk = land.chunks.get(origin + key);
      const loserSlot = chunk ? chunk.slotOf(this.loser) : NOBODY;
      if (!chunk || loserSlot === NOBODY) continue;
      const { layers, owners, totals } = chunk;
      const winnerSlot = chunk.open(this.winner);
      const losing = chunk.at(loserSlot).culture;
      const winning = chunk.at(winnerSlot).culture;
      const first = (origin + key) * CELLS;

      for (let i = 0; i < cells.length; i++) {
        const cell = cells[i] ?? 0;
        const held = losing[cell] ?? 0;
        if (held === 0) continue;
        let weight = weights[i] ?? 0;
        if (cityPlotMultiplier !== 1 && cities.on(first + cell)) weight *= cityPlotMultiplier;
        const wanted = shipped
          ? Math.max(Math.sign(weight), f(f(strength * weight) * f(Math.sqrt(f(held)))))
          : strength * Math.sqrt(held * speed) * veteran * site * leader * weight;
        const amount = wanted < held ? Math.floor(wanted) : held;
        const left = held - amount;
        const won = (winning[cell] ?? 0) + amount;
        losing[cell] = left;
        winning[cell] = won;
        moved += amount;
        if (first + cell === centre) this.movedAtCentre += amount;

        // Most transfers plainly leave the owner ahead, which spares a look at every player's culture.
        const owner = owners[cell] ?? NOBODY;
        if (byCultureAlone && owner !== NOBODY) {
          if (owner === winnerSlot) continue;
          if (owner !== loserSlot) {
            if (won <= (layers[owner]?.culture[cell] ?? 0)) continue;
          } else if (left >= won && left >= (totals[cell] ?? 0) - left - won) continue;
        }
        borders.doubt(first + cell);
      }
    }
    this.moved += moved;
  }
}

/** In columns or rows, the short way round. The geometry's own deltas are on the plane, where they are not whole. */
function stepsBetween(from: number, to: number, count: number, wraps: boolean): number {
  const steps = to - from;
  return wraps && 2 * Math.abs(steps) > count ? steps - Math.sign(steps) * count : steps;
}
