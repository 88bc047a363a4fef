// What lets one set of rules fit a match of any size.
import type { Geometry } from "./geometry.js";
import { exp2 } from "./portable-math.js";

/** How many times as long as `plots` the map's longer side is, and at least 1. */
export function growthBeyond(plots: number | null, { width, height }: Geometry, plotSize: number): number {
  return plots === null ? 1 : Math.max(1, Math.max(width, height) / plotSize / plots);
}

export interface SavedSum {
  readonly sum: number;
  readonly t: number;
}

/** A sum that forgets: how much of something a match has seen lately. */
export class RecentSum {
  private sum: number;
  private t: number;

  constructor({ sum, t }: SavedSum = { sum: 0, t: 0 }) {
    this.sum = sum;
    this.t = t;
  }

  /** Returns the sum, with `amount` in it. */
  add(amount: number, t: number, halfLifeTicks: number): number {
    if (t > this.t) this.sum *= halfLifeTicks > 0 ? exp2((this.t - t) / halfLifeTicks) : 0;
    this.t = t;
    return (this.sum += amount);
  }

  save(): SavedSum {
    return { sum: this.sum, t: this.t };
  }
}
