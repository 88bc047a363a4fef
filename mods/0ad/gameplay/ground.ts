// Claims on the game's territory, led by the influence system. The game has no culture, so this supplies it: a plot
// near a kill is given its holder's, and regains it as it fades. A claim needs both a won fight and the most culture.
import type { DeathEvent, MatchEvent, Point, Snapshot } from "warscore";
import { type InfluenceMatch, restoreInfluence } from "warscore/influence";
import { idOf } from "../../../src/games/0ad/players.js";
import type { GroundRules } from "../../../src/games/0ad/rewards.js";
import { PLOT_METRES } from "./rules.js";
import { GAIA, type World } from "./world.js";

/** The influence system's turn, in which culture fades and is regained. */
export const TURN_MILLISECONDS = 10_000;

interface Plot {
  /** Its middle. */
  readonly at: Point;
  /** Whose buildings have it. Under a claim the game cannot say, so this is who had it last. */
  holder: number;
  claim: { readonly player: number; readonly entity: Entity; readonly since: number } | null;
}

export interface SavedGround {
  readonly rules: GroundRules & { readonly radius: number; readonly fadePercent: number };
  readonly mapMetres: number;
  readonly influence: Snapshot;
  /** Those that a kill has reached. */
  readonly plots: readonly Plot[];
  readonly turn: number;
}

export const numberOf = (player: string): number => Number(player.slice(idOf(0).length - 1));

const middleOf = (metres: number, steps: number) =>
  (Math.floor(metres / PLOT_METRES) + steps + 0.5) * PLOT_METRES;

export class Ground {
  private readonly world: World;
  private readonly rules: SavedGround["rules"];
  private readonly mapMetres: number;
  private readonly influence: InfluenceMatch;
  private readonly plots: Map<string, Plot>;
  private turn: number;

  constructor(world: World, saved: SavedGround) {
    this.world = world;
    this.rules = saved.rules;
    this.mapMetres = saved.mapMetres;
    this.influence = restoreInfluence(saved.influence);
    this.plots = new Map(saved.plots.map((plot) => [String(plot.at), plot]));
    this.turn = saved.turn;
  }

  hear(event: MatchEvent): void {
    if (!this.rules.enabled) return;
    if (event.type === "death") this.kill(event);
    else this.influence.push(event);
  }

  /** `winners` have won a fight in this circle. Each claims the plots in it, or beside it, where it has most culture. */
  claim(t: number, winners: readonly number[], [x, z]: Point, radius: number): void {
    const reach = radius + PLOT_METRES;
    const [gainers, losers] = [new Set<number>(), new Set<number>()];
    for (const plot of this.plots.values()) {
      const [dx, dz] = [plot.at[0] - x, plot.at[1] - z];
      const player = winners.find((winner) => idOf(winner) === this.influence.ownerAt(plot.at));
      if (player === undefined || player === plot.claim?.player || dx * dx + dz * dz > reach * reach)
        continue;
      const [from, before] = [plot.claim?.player ?? plot.holder, plot.claim];
      this.release(plot);
      if (this.mayHold(player, plot))
        plot.claim = { player, entity: this.world.addClaim(plot.at, player), since: t };
      else if (!before || player !== plot.holder) continue;
      gainers.add(player);
      losers.add(from);
    }
    for (const player of gainers) this.world.tell(player, "Your victory has won you ground.");
    for (const player of losers)
      if (player !== GAIA) this.world.tell(player, "A lost fight has cost you ground.");
  }

  advanceTo(t: number): void {
    // The influence system makes its turn once time has passed it.
    const turn = Math.floor((t - 1) / TURN_MILLISECONDS);
    if (turn <= this.turn) return;
    this.turn = turn;
    this.influence.advanceTo(t);
    const defeated = this.world.defeated();
    for (const plot of this.plots.values()) {
      if (!plot.claim) this.lookAtHolder(t, plot);
      else if (defeated.includes(plot.holder)) plot.holder = GAIA;
      this.giveCulture(t, plot, this.rules.fadePercent);
      if (!plot.claim) continue;
      const { player, since } = plot.claim;
      // A plot that was barely won would otherwise be lost again in the next turn.
      const isNew = t - since < this.rules.holdSeconds * 1000;
      const stands = isNew || this.influence.ownerAt(plot.at) === idOf(player);
      if (!stands || defeated.includes(player) || !this.mayHold(player, plot)) this.release(plot);
    }
  }

  save(): SavedGround {
    const { rules, mapMetres, turn } = this;
    return { rules, mapMetres, influence: this.influence.snapshot(), plots: [...this.plots.values()], turn };
  }

  private kill(death: DeathEvent): void {
    const { t, at, owner, killer, cause = "combat" } = death;
    if (!at || !killer || cause !== "combat" || !this.atWar(numberOf(owner), numberOf(killer.player))) return;
    for (const place of [at, killer.at ?? at]) this.reach(t, place);
    // A kill moves only the victim's culture, and away from its own land it has none.
    const amount = this.rules.killCulture;
    this.influence.push(death);
    if (amount > 0) this.influence.push({ t, type: "culture", at, player: killer.player, amount });
  }

  /** Gives their holders' culture to the plots that a kill here can change. */
  private reach(t: number, [x, z]: Point): void {
    const radius = Math.max(0, this.rules.radius);
    for (let row = -radius; row <= radius; row++) {
      for (let column = -radius; column <= radius; column++) {
        const at = [middleOf(x, column), middleOf(z, row)] as const;
        if (this.plots.has(String(at)) || at.some((metres) => metres < 0 || metres >= this.mapMetres))
          continue;
        const plot = { at, holder: this.world.ownerOfLand(at), claim: null };
        this.plots.set(String(at), plot);
        this.giveCulture(t, plot, 100);
      }
    }
  }

  /** Buildings have taken or lost it. */
  private lookAtHolder(t: number, plot: Plot): void {
    const holder = this.world.ownerOfLand(plot.at);
    if (holder === plot.holder) return;
    plot.holder = holder;
    this.giveCulture(t, plot, 100);
  }

  /** A share of the holder's full culture, up to all of it. */
  private giveCulture(t: number, { at, holder }: Plot, percent: number): void {
    const full = holder === GAIA ? this.rules.neutralCulture : this.rules.homeCulture;
    const player = idOf(holder);
    const amount = Math.min(Math.ceil((full * percent) / 100), full - this.influence.cultureAt(at, player));
    if (amount > 0) this.influence.push({ t, type: "culture", at, player, amount });
  }

  private mayHold(player: number, { at, holder }: Plot): boolean {
    const cities = () => this.world.ownersOfCitiesNear(at, this.rules.safeMetres);
    return this.atWar(player, holder) && cities().every((owner) => owner === player);
  }

  private atWar(a: number, b: number): boolean {
    return a !== b && (a === GAIA || b === GAIA || this.world.relationOf(a, b) === "war");
  }

  private release(plot: Plot): void {
    if (plot.claim) this.world.removeClaim(plot.claim.entity);
    plot.claim = null;
  }
}
