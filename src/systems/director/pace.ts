// When the director decides. The picture runs `lookahead` ticks behind the match.
import type { Clock } from "../../model/clock.js";
import type { CameraRules } from "./settings.js";

/** Stands in for minus infinity, which JSON cannot hold. It is before any tick. */
export const NEVER = -1e15;
/** And for infinity: the tick of a next thing when there is none. */
export const NO_MORE = -NEVER;
/** A shorter step would be lost in rounding at the largest ticks. */
const LEAST_STEP_TICKS = 1 / 64;

/** A tick of the picture, and the tick of the match at which it is decided. */
export interface DecisionTimes {
  readonly t: number;
  readonly now: number;
}

export class Pace {
  readonly lookahead: number;
  private readonly start: number;
  private readonly step: number;

  constructor({ start, ticksPerSecond }: Clock, { tickSeconds, lookaheadSeconds }: CameraRules) {
    this.start = start;
    this.step = Math.max(LEAST_STEP_TICKS, tickSeconds * ticksPerSecond);
    this.lookahead = lookaheadSeconds * ticksPerSecond;
  }

  /** The tick of the picture that a decision is for: a whole one, where ticks are fine enough. */
  timeOf(decision: number): number {
    const elapsed = decision * this.step;
    return this.start + (this.step >= 1 ? Math.floor(elapsed) : elapsed);
  }

  /** A decision reads the events strictly before its horizon, so it falls due a hair before that. */
  dueOf(decision: number): number {
    const horizon = this.timeOf(decision) + this.lookahead;
    return horizon - Math.max(Number.MIN_VALUE, Math.abs(horizon) * Number.EPSILON);
  }

  /** The first decision that can read an event at tick `t`. */
  firstToRead(t: number): number {
    let decision = Math.max(0, Math.floor((t - this.lookahead - this.start) / this.step) - 1);
    while (this.dueOf(decision) < t) decision++;
    return decision;
  }
}
