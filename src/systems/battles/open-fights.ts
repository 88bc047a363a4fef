// The fights that are on, and which of them a death or a captured plot belongs to. Deaths are linked in space and in
// time: clustering by time alone is simpler, but joins fights at opposite ends of the map.
import type { Point } from "../../model/geometry.js";
import { NOBODY } from "../../model/players.js";
import { growthBeyond } from "../../model/scale.js";
import type { Death, MapContext } from "../../pipeline/system.js";
import { type MatchScale, scaleOf } from "../scale/scale.js";
import { Casualties, type SavedFighter } from "./casualties.js";
import { Districts } from "./districts.js";
import { Ground, type SavedGround } from "./ground.js";
import type { BattleRules } from "./settings.js";

/** A `grown` fight is large enough, and is announced when its tick closes. */
type Phase = "small" | "grown" | "announced";

/** How far a fight reaches, in map units and ticks. It keeps the scale that the match had when it began. */
interface Reach {
  readonly link: number;
  readonly radius: number;
  readonly lull: number;
  readonly longest: number;
}

/** Unless the rules say: a fight's greatest radius in links, and its greatest length, which is at least so many lulls. */
const MOST = { links: 2, seconds: 90, turns: 24, lulls: 4 };
const GRAINS_ACROSS = 256;

export interface OpenFight {
  id: number;
  /** An older fight has a lower one. */
  readonly order: number;
  readonly start: number;
  end: number;
  phase: Phase;
  merged: number[];
  readonly reach: Reach;
  readonly ground: Ground;
  readonly casualties: Casualties;
}

export type SavedFight = Omit<OpenFight, "order" | "reach" | "ground" | "casualties"> & {
  readonly reach?: Reach;
  readonly ground: SavedGround;
  readonly fighters: readonly SavedFighter[];
};

export class OpenFights {
  /** Oldest first. */
  readonly all = new Set<OpenFight>();
  private readonly context: MapContext;
  private readonly rules: BattleRules;
  private readonly scale: MatchScale;
  /** Places nearer than this are remembered as one. */
  private readonly grain: number;
  private districts: Districts<OpenFight>;
  /** The link for which the districts were cut. */
  private link: number;
  private opened = 0;
  /** The last kill, and its fight if no other could have had it. Its enemy's losses, and the rest of its stack, follow it. */
  private readonly last = { t: 0, x: 0, y: 0, owner: NOBODY, killer: NOBODY };
  private sole: OpenFight | undefined;

  constructor(context: MapContext, rules: BattleRules, saved: readonly SavedFight[] = []) {
    const { geometry, header, plotSize } = context;
    this.context = context;
    this.rules = rules;
    this.scale = scaleOf(context);
    this.grain = header.map?.grid ? plotSize : this.scale.side / GRAINS_ACROSS;
    this.link = this.reach().link;
    this.districts = this.cutDistricts();
    for (const fight of saved) this.open(fight, Ground.restore(geometry, this.grain, fight.ground));
  }

  /** The lull that would end a fight that began now. */
  get lull(): number {
    return this.scale.ticks(this.rules.linkSeconds, this.rules.linkTurns, this.scale.soon);
  }

  /** Counts a death in its fight, which may be a new one. */
  add(death: Death): OpenFight {
    if (!this.sole || !this.followsLast(death)) return this.place(death);
    this.sole.casualties.add(death);
    return this.sole;
  }

  /** Alliances may have changed. */
  forgetLast(): void {
    this.sole = undefined;
  }

  /** Counts each plot in the nearest fight between the two, and returns those that have none within reach. */
  credit(from: number, to: number, plots: readonly Point[]): Point[] | undefined {
    const { geometry } = this.context;
    let left: Point[] | undefined;
    let fight: OpenFight | undefined;
    let count = 0;
    for (const plot of plots) {
      const x = geometry.planeX(plot[0], plot[1]);
      const y = geometry.planeY(plot[1]);
      // Plots taken together are in one fight for as long as its bounds hold them.
      if (!fight || fight.ground.gapTo(x, y) > 0) {
        fight?.casualties.gain(to, count);
        fight = this.fightBetween(from, to, x, y);
        count = 0;
      }
      if (fight) count++;
      else (left ??= []).push([plot[0], plot[1]]);
    }
    fight?.casualties.gain(to, count);
    return left;
  }

  drop(fight: OpenFight): void {
    this.all.delete(fight);
    this.districts.remove(fight);
  }

  save(): SavedFight[] {
    return [...this.all].map(({ order, ground, casualties, ...fight }) => ({
      ...fight,
      ground: ground.save(),
      fighters: casualties.save(),
    }));
  }

  private reach(): Reach {
    const { rules, scale, lull } = this;
    const { clock, geometry, plotSize } = this.context;
    const unit = plotSize * growthBeyond(rules.growBeyondPlots, geometry, plotSize);
    const link = rules.linkPlots === null ? scale.near : rules.linkPlots * unit;
    const radius = rules.maxRadiusPlots === null ? MOST.links * link : rules.maxRadiusPlots * unit;
    const usual = clock.turns ? MOST.turns : MOST.seconds * clock.ticksPerSecond;
    const longest = scale.ticks(rules.maxSeconds, rules.maxTurns, Math.max(usual, MOST.lulls * lull));
    return { link, radius, lull, longest };
  }

  private followsLast({ t, x, y, owner, killer, isKill }: Death): boolean {
    const { last } = this;
    if (x !== last.x || y !== last.y || t !== last.t || !isKill) return false;
    return owner === last.owner ? killer === last.killer : owner === last.killer && killer === last.owner;
  }

  /** A death goes to the nearest fight that it links to. That is the dearest test, so it comes last. */
  private place(death: Death): OpenFight {
    const { x, y, t, owner, killer, isKill } = death;
    let home: OpenFight | undefined;
    let choice: OpenFight[] | undefined;
    for (const fight of this.districts.near(x, y)) {
      const { ground, reach } = fight;
      if (!fight.casualties.admits(owner, isKill ? killer : NOBODY)) continue;
      if (ground.gapTo(x, y) > reach.link || !ground.fits(x, y, reach.radius)) continue;
      if (choice) choice.push(fight);
      else if (home) choice = [home, fight];
      else home = fight;
    }
    if (choice) home = takeNearest(choice, x, y);
    while (home && !this.links(home, death)) home = choice && takeNearest(choice, x, y);
    home ??= this.begin(death);
    home.end = t;
    if (home.ground.add(x, y, t)) this.file(home);
    home.casualties.add(death);

    const { last } = this;
    this.sole = isKill && !choice ? home : undefined;
    last.t = t;
    last.x = x;
    last.y = y;
    last.owner = owner;
    last.killer = killer;
    return choice ? this.bridge(home, choice, death) : home;
  }

  /** Joins a death's fight up with each other one that it links to, if they fit together. */
  private bridge(first: OpenFight, others: OpenFight[], death: Death): OpenFight {
    const { x, y } = death;
    let home = first;
    for (let other = takeNearest(others, x, y); other; other = takeNearest(others, x, y)) {
      const older: OpenFight = other.order < home.order ? other : home;
      const younger = older === home ? other : home;
      if (older.ground.radiusWithGround(younger.ground) > older.reach.radius || !this.links(other, death))
        continue;
      if (!older.casualties.matches(younger.casualties)) continue;
      this.merge(older, younger);
      home = older;
    }
    return home;
  }

  private links({ ground, reach }: OpenFight, { x, y, t }: Death): boolean {
    return ground.touches(x, y, reach.link, t - reach.lull);
  }

  private fightBetween(one: number, other: number, x: number, y: number): OpenFight | undefined {
    let nearest: OpenFight | undefined;
    let least = Infinity;
    for (const fight of this.districts.near(x, y)) {
      if (!fight.casualties.areEnemies(one, other)) continue;
      const gap = fight.ground.gapTo(x, y);
      if (gap > fight.reach.link || gap > least) continue;
      if (gap === least && nearest && nearest.order < fight.order) continue;
      nearest = fight;
      least = gap;
    }
    return nearest;
  }

  private begin({ t, x, y }: Death): OpenFight {
    const ground = new Ground(this.context.geometry, this.grain, x, y);
    return this.open({ id: 0, start: t, end: t, phase: "small", merged: [], fighters: [] }, ground);
  }

  private open(from: Omit<SavedFight, "ground">, ground: Ground): OpenFight {
    const { id, start, end, phase, merged, reach = this.reach(), fighters } = from;
    const casualties = new Casualties(this.context.players, fighters);
    const fight: OpenFight = {
      id,
      order: this.opened++,
      start,
      end,
      phase,
      merged,
      reach,
      ground,
      casualties,
    };
    this.all.add(fight);
    if (reach.link === this.link) this.file(fight);
    else {
      this.link = reach.link;
      this.districts = this.cutDistricts();
      for (const open of this.all) this.file(open);
    }
    return fight;
  }

  private cutDistricts(): Districts<OpenFight> {
    const { link, radius } = this.reach();
    return new Districts(this.context.geometry, Math.max(link, radius / 2));
  }

  /** No death can join a fight from farther than the link. The hair is for rounding. */
  private file(fight: OpenFight): void {
    this.districts.file(fight, fight.ground.box(fight.reach.link * 1.001));
  }

  private merge(older: OpenFight, younger: OpenFight): void {
    older.ground.absorb(younger.ground);
    older.casualties.absorb(younger.casualties);
    older.end = Math.max(older.end, younger.end);
    older.merged.push(...younger.merged);
    if (younger.phase === "announced") {
      if (older.phase === "announced") older.merged.push(younger.id);
      else [older.id, older.phase] = [younger.id, "announced"];
    }
    this.drop(younger);
    this.file(older);
  }
}

/** Takes the fight whose centre is nearest out of the list. Of two as near, the older. */
function takeNearest(fights: OpenFight[], x: number, y: number): OpenFight | undefined {
  let nearest = fights.pop();
  for (let index = 0; index < fights.length; index++) {
    const other = fights[index];
    if (!nearest || !other) break;
    const farther = other.ground.distanceFromCentre(x, y) - nearest.ground.distanceFromCentre(x, y);
    if ((farther || other.order - nearest.order) > 0) continue;
    fights[index] = nearest;
    nearest = other;
  }
  return nearest;
}
