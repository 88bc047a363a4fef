// The match measures itself: what is near, soon and dear in it, and whether it is fought for ground.
// A system takes from here whatever its rules leave `null`.
import { momentOf } from "../../model/clock.js";
import type { Geometry } from "../../model/geometry.js";
import type { Outcome } from "../../model/outcomes.js";
import { pairKey } from "../../model/players.js";
import type { Death, System, SystemContext } from "../../pipeline/system.js";
import { Measure, type SavedMeasure } from "./measure.js";

/** What a match has measured of itself so far. */
export interface Scale {
  /** How far apart one fight's losses fall, in map units. It is 0 without a map. */
  readonly near: number;
  /** The lull that ends a fight, in ticks. */
  readonly soon: number;
  /** The value of an ordinary loss, or `null` while too few have been killed to tell. */
  readonly dear: number | null;
  /** Whether recorded ground changes hands where there are losses, and so decides battles. */
  readonly ground: boolean;
}

/**
 * From how far a loss is from the nearest recent one. The limits are shares of the map's side. On a grid, less than three
 * plots would part an attacker's losses from the defender's.
 */
const NEAR = { quantile: 0.75, times: 4, first: 1 / 8, least: 1 / 256, most: 1 / 6, leastPlots: 3 };
/** The least share where ground decides. Losses along a front lie side by side, however long it is. */
const NEAR_ON_FRONTS = 1 / 32;
/** From how long after one nearby it comes. A shorter pause than the first is no lull to whoever watches. */
const SOON = { quantile: 0.5, times: 5, firstSeconds: 10, firstTurns: 2 };
/** So many losses at once are a battle by themselves, so what comes after them may be the next one. */
const WHOLE_BATTLE = 3;
/** So many of a pair's losses are remembered, so that fights on several fronts at once are not taken for one. */
const RECENT = 6;
/** A clash is a pair's killing for this long, which leaves time for the victor to step onto the plot. */
const CLASH = { seconds: 5, turns: 1 };
/** The share of clashes that move ground at which it begins to decide, and at which it stops. */
const GROUND = { begins: 1 / 2, stops: 1 / 3 };
/** Fewer clashes cannot show that borders move by other means. */
const DRIFT_CLASHES = 4;

/** Before any tick, and JSON can hold it. */
const NEVER = -1e16;

/** Two enemies' latest losses, when their latest clash began, and when they last took plots from each other. */
interface Pair {
  /** A tick, an x and a y for each, in no order. */
  readonly losses: number[];
  /** Where the latest of them begins. */
  latest: number;
  /** The tick or turn of their latest losses, and how many heads fell in it. */
  lostAt: number;
  heads: number;
  clashAt: number;
  tookAt: number;
  /** Whether that clash has moved ground. */
  isConquest: boolean;
}

export interface SavedScale {
  readonly distances: SavedMeasure;
  readonly gaps: SavedMeasure;
  readonly values: SavedMeasure;
  readonly pairs: readonly (readonly [number, Pair])[];
  readonly clashes: number;
  readonly conquests: number;
  readonly ground: boolean;
}

export class MatchScale implements System, Scale {
  readonly due = Infinity;
  near = 0;
  soon = 0;
  ground: boolean;
  /** Of a square with the map's area. */
  readonly side: number;
  private readonly context: SystemContext;
  private readonly distances: Measure;
  private readonly gaps: Measure;
  private readonly values: Measure;
  private readonly pairs: Map<number, Pair>;
  /** How many there have been, and how many of them moved ground. */
  private clashes: number;
  private conquests: number;
  private readonly leastNear: number;
  private readonly leastSoon: number;
  private readonly clashTicks: number;

  constructor(context: SystemContext, saved?: SavedScale) {
    const { clock, geometry, header, plotSize } = context;
    this.context = context;
    this.distances = new Measure(NEAR.quantile, saved?.distances);
    this.gaps = new Measure(SOON.quantile, saved?.gaps);
    this.values = new Measure(0.5, saved?.values);
    this.pairs = new Map(saved?.pairs);
    this.clashes = saved?.clashes ?? 0;
    this.conquests = saved?.conquests ?? 0;
    this.ground = saved?.ground ?? false;
    this.side = geometry?.side ?? 0;
    this.leastNear = header.map?.grid ? NEAR.leastPlots * plotSize : NEAR.least * this.side;
    this.leastSoon = clock.turns ? SOON.firstTurns : SOON.firstSeconds * clock.ticksPerSecond;
    this.clashTicks = clock.turns ? CLASH.turns : CLASH.seconds * clock.ticksPerSecond;
    this.settle();
  }

  death({ t, placed, x, y, owner, killer, isKill, value, count, event }: Death): void {
    if (!isKill || event.cause === "other") return;
    if (value > 0 && this.values.isDue()) this.values.add(value);
    const pair = this.pairOf(owner, killer);
    if (placed) this.place(pair, t, x, y);
    const now = momentOf(t, this.context.clock);
    pair.heads = now === pair.lostAt ? pair.heads + count : count;
    pair.lostAt = now;
    if (now - pair.clashAt >= this.clashTicks) {
      pair.clashAt = now;
      this.clashes++;
      this.judgeClash(pair);
    }
  }

  hear(outcome: Outcome): void {
    if (outcome.type !== "border" || outcome.cause !== "recorded") return;
    const { t, takenFrom, to } = outcome;
    if (takenFrom === null || to === null) return;
    const { players } = this.context;
    const pair = this.pairOf(players.seatOf(takenFrom), players.seatOf(to));
    pair.tookAt = momentOf(t, this.context.clock);
    if (!pair.isConquest) this.judgeClash(pair);
  }

  close(): void {
    // It is never due.
  }

  /** A time that the rules give, in ticks, or else `measured`. */
  ticks(seconds: number | null, turns: number | null, measured: number): number {
    const { clock } = this.context;
    return (clock.turns ? turns : seconds && seconds * clock.ticksPerSecond) ?? measured;
  }

  get dear(): number | null {
    return this.values.value;
  }

  /** Whether the game kills, and moves its borders by other means. */
  get bordersDrift(): boolean {
    return this.clashes >= DRIFT_CLASHES && !this.ground;
  }

  /** A stack counts as the ordinary losses that it is worth, so that troops weigh as units do elsewhere. */
  headsOf({ count, event: { value } }: Death): number {
    return this.dear === null || value === undefined
      ? count
      : Math.min(count, Math.max(1, value / this.dear));
  }

  now(): Scale {
    const { near, soon, dear, ground } = this;
    return { near, soon, dear, ground };
  }

  save(): SavedScale {
    const { clashes, conquests, ground } = this;
    return {
      distances: this.distances.save(),
      gaps: this.gaps.save(),
      values: this.values.save(),
      pairs: [...this.pairs],
      clashes,
      conquests,
      ground,
    };
  }

  private place(pair: Pair, t: number, x: number, y: number): void {
    const { losses, latest } = pair;
    // The rest of a stack, and its enemy's losses.
    if (latest >= 0 && losses[latest] === t && losses[latest + 1] === x && losses[latest + 2] === y) return;
    const forNear = this.distances.isDue();
    const forSoon = this.gaps.isDue();
    if (forNear || forSoon) {
      const { distance, gap } = this.stepTo(losses, t, x, y);
      if (forNear && distance > 0 && distance < Infinity) this.distances.add(distance);
      if (forSoon && gap > 0 && gap < Infinity) this.gaps.add(pair.heads < WHOLE_BATTLE ? gap : 0);
      this.settle();
    }
    const next = (pair.latest = (latest + 3) % (3 * RECENT));
    losses[next] = t;
    losses[next + 1] = x;
    losses[next + 2] = y;
  }

  /** How far a loss is from the nearest of those that were soon before it, and how long after the latest that was near. */
  private stepTo(losses: readonly number[], t: number, x: number, y: number) {
    const geometry = this.context.geometry as Geometry;
    const step = { distance: Infinity, gap: Infinity };
    for (let at = 0; at < losses.length; at += 3) {
      const then = losses[at] ?? 0;
      const dx = geometry.deltaX(losses[at + 1] ?? 0, x);
      const dy = geometry.deltaY(losses[at + 2] ?? 0, y);
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (t - then <= this.soon) step.distance = Math.min(step.distance, distance);
      if (distance <= this.near) step.gap = Math.min(step.gap, t - then);
    }
    return step;
  }

  private settle(): void {
    const { side, leastSoon } = this;
    const distance = this.distances.value;
    const near = distance === null ? NEAR.first * side : Math.min(NEAR.times * distance, NEAR.most * side);
    this.near = Math.max(this.leastNear, this.ground ? NEAR_ON_FRONTS * side : 0, near);
    this.soon = Math.max(leastSoon, SOON.times * (this.gaps.value ?? 0));
  }

  private judgeClash(pair: Pair): void {
    pair.isConquest = pair.tookAt >= pair.clashAt && pair.tookAt - pair.clashAt < this.clashTicks;
    if (pair.isConquest) this.conquests++;
    const ground =
      this.conquests > 0 && this.conquests >= this.clashes * (this.ground ? GROUND.stops : GROUND.begins);
    if (ground === this.ground) return;
    this.ground = ground;
    this.settle();
  }

  private pairOf(one: number, other: number): Pair {
    const key = pairKey(one, other);
    let pair = this.pairs.get(key);
    if (!pair) {
      pair = {
        losses: [],
        latest: -3,
        lostAt: NEVER,
        heads: 0,
        clashAt: NEVER,
        tookAt: NEVER,
        isConquest: false,
      };
      this.pairs.set(key, pair);
    }
    return pair;
  }
}

/** Every system that needs it runs after it. */
export function scaleOf(context: SystemContext): MatchScale {
  return context.earlier("scale") as MatchScale;
}
