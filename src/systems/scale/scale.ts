// The match measures itself: what is near, soon and dear in it, and whether it is fought for ground.
// A system takes from here whatever its rules leave `null`.
import { momentOf } from "../../model/clock.js";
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
 * Twice the step from one of a pair's losses to its next, in three cases of four. The limits are shares of the map's
 * side. On a grid, less than three plots would part an attacker's losses from the defender's.
 */
const NEAR = { quantile: 0.75, times: 2, first: 1 / 8, least: 1 / 256, most: 1 / 6, leastPlots: 3 };
/** A shorter pause than the first is no lull to whoever watches, so a match can only lengthen it. */
const SOON = { quantile: 0.9, times: 1.25, firstSeconds: 10, firstTurns: 2, mostTimes: 6 };
/** A clash is a pair's killing for this long, which leaves time for the victor to step onto the plot. */
const CLASH = { seconds: 5, turns: 1 };
/** The share of clashes that move ground at which it begins to decide, and at which it stops. */
const GROUND = { begins: 1 / 2, stops: 1 / 3 };
/** Fewer clashes cannot show that borders move by other means. */
const DRIFT_CLASHES = 4;

/** Before any tick, and JSON can hold it. */
const NEVER = -1e16;

/** Two enemies' latest loss, when their latest clash began, and when they last took plots from each other. */
interface Pair {
  t: number;
  x: number;
  y: number;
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
  dear: number | null = null;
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
    this.side = geometry ? Math.sqrt(geometry.spanX * geometry.spanY) : 0;
    this.leastNear = header.map?.grid ? NEAR.leastPlots * plotSize : NEAR.least * this.side;
    this.leastSoon = clock.turns ? SOON.firstTurns : SOON.firstSeconds * clock.ticksPerSecond;
    this.clashTicks = clock.turns ? CLASH.turns : CLASH.seconds * clock.ticksPerSecond;
    this.settle();
  }

  death({ t, placed, x, y, owner, killer, isKill, value, event }: Death): void {
    if (!isKill || event.cause === "other") return;
    if (value > 0 && this.values.add(value)) this.settle();
    const pair = this.pairOf(owner, killer);
    if (placed) {
      if (pair.t > NEVER) this.measureStep(pair, t, x, y);
      pair.t = t;
      pair.x = x;
      pair.y = y;
    }
    const now = momentOf(t, this.context.clock);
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

  /** Only a loss that follows soon tells what is near, and only one that falls near tells what is soon. */
  private measureStep(last: Pair, t: number, x: number, y: number): void {
    const { geometry } = this.context;
    const dx = geometry?.deltaX(last.x, x) ?? 0;
    const dy = geometry?.deltaY(last.y, y) ?? 0;
    const distance = Math.sqrt(dx * dx + dy * dy);
    const gap = t - last.t;
    const isWait = gap > 0 && gap <= SOON.mostTimes * this.leastSoon && distance <= this.near;
    if (distance > 0 && gap <= this.soon && this.distances.add(distance)) this.settle();
    if (isWait && this.gaps.add(gap)) this.settle();
  }

  private settle(): void {
    const { side, leastSoon } = this;
    const distance = this.distances.value;
    const near = distance === null ? NEAR.first * side : Math.min(NEAR.times * distance, NEAR.most * side);
    this.near = Math.max(this.leastNear, near);
    this.soon = Math.max(leastSoon, SOON.times * (this.gaps.value ?? 0));
    this.dear = this.values.value;
  }

  private judgeClash(pair: Pair): void {
    pair.isConquest = pair.tookAt >= pair.clashAt && pair.tookAt - pair.clashAt < this.clashTicks;
    if (pair.isConquest) this.conquests++;
    this.ground =
      this.conquests > 0 && this.conquests >= this.clashes * (this.ground ? GROUND.stops : GROUND.begins);
  }

  private pairOf(one: number, other: number): Pair {
    const key = pairKey(one, other);
    let pair = this.pairs.get(key);
    if (!pair)
      this.pairs.set(
        key,
        (pair = { t: NEVER, x: 0, y: 0, clashAt: NEVER, tookAt: NEVER, isConquest: false }),
      );
    return pair;
  }
}

/** Every system that needs it runs after it. */
export function scaleOf(context: SystemContext): MatchScale {
  return context.earlier("scale") as MatchScale;
}
