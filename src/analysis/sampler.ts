// Samples every recorder once a second or a turn, and ever more seldom in a long match, so that history is bounded.
import { stepTicksOf } from "../model/clock.js";
import type { HistoryRecorder, MatchContext, Sleeper } from "../pipeline/system.js";

/** One more sample than this, and every second one is dropped. With many players it is lower, to bound memory. */
const MOST_SAMPLES = 1024;
const FEWER_SAMPLES = 256;
const MANY_PLAYERS = 32;

export class Sampler implements Sleeper {
  due: number;
  private readonly context: MatchContext;
  private readonly recorders: readonly HistoryRecorder[];
  private stepTicks: number;
  private times: number[] = [];

  constructor(context: MatchContext, recorders: readonly HistoryRecorder[]) {
    this.context = context;
    this.recorders = recorders;
    this.stepTicks = stepTicksOf(context.clock);
    this.due = context.clock.start;
  }

  close(tick: number): void {
    const { clock, players } = this.context;
    for (const recorder of this.recorders) recorder.sample?.(tick);
    const count = this.times.push(tick);
    if (count > (players.count > MANY_PLAYERS ? FEWER_SAMPLES : MOST_SAMPLES) && count % 2 === 1) {
      this.times = this.times.filter((_, index) => index % 2 === 0);
      this.stepTicks *= 2;
      for (const recorder of this.recorders) recorder.thin?.(this.times);
    }
    this.due = clock.start + this.times.length * this.stepTicks;
  }
}
