import type { Clock } from "../../model/clock.js";
import type { VictoryCellRules } from "./settings.js";

/** Shorter frames could not be told apart at the greatest `t`. */
const SHORTEST_TICKS = 0.01;

/** Logic frames, numbered from 0 at the match's start. */
export class Frames {
  private readonly start: number;
  private readonly ticks: number;

  constructor(clock: Clock, rules: VictoryCellRules) {
    this.start = clock.start;
    this.ticks = Math.max(
      SHORTEST_TICKS,
      clock.turns ? 1 / rules.framesPerTurn : clock.ticksPerSecond / rules.framesPerSecond,
    );
  }

  /** A hair before the next frame, so that a tick on the boundary opens that one whichever way it was rounded. */
  end(frame: number): number {
    const span = (frame + 1) * this.ticks;
    return this.start + span - 1e-7 * Math.min(1, this.ticks) - 4e-16 * (span + Math.abs(this.start));
  }

  holding(t: number): number {
    let frame = Math.max(0, Math.floor((t - this.start) / this.ticks) - 1);
    while (this.end(frame) < t) frame++;
    return frame;
  }

  /** The frame's first whole tick, or its very start if it holds none. */
  firstTick(frame: number): number {
    const whole = Math.floor(this.end(frame - 1)) + 1;
    return whole <= this.end(frame) ? whole : this.start + frame * this.ticks;
  }
}
