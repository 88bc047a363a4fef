// When the director decides. The camera runs `lookahead` ticks behind the match.
import type { Clock } from "../../model/clock.js";
import type { CameraRules } from "./settings.js";

/** Stands in for minus infinity, which JSON cannot hold. It is before any tick. */
export const NEVER = -1e15;
/** And for infinity: the tick of a next thing when there is none. */
export const NO_MORE = -NEVER;
/** A shorter step would be lost in rounding at the largest ticks. */
const LEAST_STEP_TICKS = 1 / 64;

/** News that is older than this is late. */
const [LATE_SECONDS, LATE_TURNS] = [15, 5];

/** A delayed tick, and the tick of the match at which it is decided. */
export interface DecisionTimes {
  readonly t: number;
  readonly now: number;
}

export class Pace {
  readonly lookahead: number;
  /** The ticks that the host has played within open ticks. The delayed clock is that far ahead of the match's. */
  played: number;
  private readonly start: number;
  private readonly step: number;
  private readonly lateTicks: number;

  constructor(
    { start, ticksPerSecond, turns }: Clock,
    { tickSeconds, lookaheadSeconds }: CameraRules,
    played = 0,
  ) {
    this.played = played;
    this.start = start;
    this.lateTicks = turns ? LATE_TURNS : LATE_SECONDS * ticksPerSecond;
    this.step = Math.max(LEAST_STEP_TICKS, tickSeconds * ticksPerSecond);
    this.lookahead = lookaheadSeconds * ticksPerSecond;
  }

  /** The delayed tick that a decision is for: a whole one, where ticks are fine enough. */
  timeOf(decision: number): number {
    const elapsed = decision * this.step;
    return this.start + (this.step >= 1 ? Math.floor(elapsed) : elapsed);
  }

  /** A decision reads the events strictly before its horizon, so it falls due a hair before that. */
  dueOf(decision: number): number {
    const horizon = this.timeOf(decision) + this.lookahead;
    return horizon - Math.max(Number.MIN_VALUE, Math.abs(horizon) * Number.EPSILON);
  }

  /** Whether news of tick `since` is late at tick `t`. Once the host plays the camera on, these are not the match's ticks. */
  isLate(since: number, t: number): boolean {
    return this.played === 0 && t - since > this.lateTicks;
  }

  /** The first decision that can read an event at tick `t`. */
  firstToRead(t: number): number {
    let decision = Math.max(0, Math.floor((t - this.lookahead - this.start) / this.step) - 1);
    while (this.dueOf(decision) < t) decision++;
    return decision;
  }
}
