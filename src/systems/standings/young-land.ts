// The plots that have not yet been held long enough to count as `landHeld`. Older plots need no record.
import { LIMITS } from "../../model/limits.js";

/** A plot's key, its owner's seat, and the tick from which it counts. */
export type YoungPlot = readonly [plot: number, seat: number, ripeAt: number];

export class YoungLand {
  /** Just before the next plot ripens, so that a query at that very tick finds it counted. */
  due = Infinity;
  /** In the order that they ripen. */
  private readonly plots = new Map<number, YoungPlot>();

  constructor(saved: readonly YoungPlot[] = [], due: number | null = null) {
    for (const young of saved) this.plots.set(young[0], young);
    this.due = due ?? Infinity;
  }

  static keyOf(x: number, y: number, plotSize: number): number {
    return Math.round(y / plotSize) * Math.ceil(LIMITS.mapSide / plotSize + 1) + Math.round(x / plotSize);
  }

  gain(young: YoungPlot): void {
    this.plots.set(young[0], young);
    this.due = Math.min(this.due, justBefore(young[2]));
  }

  /** Whether the plot was still young. */
  lose(plot: number): boolean {
    return this.plots.delete(plot);
  }

  ripen(tick: number, count: (seat: number, t: number) => void): void {
    for (const [plot, seat, ripeAt] of this.plots.values()) {
      this.due = justBefore(ripeAt);
      if (this.due > tick) return;
      this.plots.delete(plot);
      count(seat, ripeAt);
    }
    this.due = Infinity;
  }

  save(): YoungPlot[] {
    return [...this.plots.values()];
  }
}

function justBefore(t: number): number {
  return t - Math.max(1, Math.abs(t)) * Number.EPSILON;
}
