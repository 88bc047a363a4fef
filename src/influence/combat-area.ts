// The plots that a kill touches, with their weights. The shape depends only on where the loser stands in its chunk,
// where the winner stands from the loser, and how near an edge is; so each shape is worked out once.
import type { Point } from "../model/geometry.js";
import { CHUNK_SIDE, type Patch, type Plots, patchesOf } from "./plots.js";
import type { InfluenceRules } from "./settings.js";

const f = Math.fround;
const MOST_PATCHES_KEPT = 20_000;

/** Whose surroundings an area covers. */
export type Around = "loser" | "winner" | "both";

export class CombatAreas {
  private readonly plots: Plots;
  private readonly rules: InfluenceRules;
  /** Fighters more columns or rows apart than this share no plot. */
  private readonly span: number;
  private readonly known = new Map<number, Patch[]>();
  private patchesKept = 0;

  constructor(plots: Plots, rules: InfluenceRules) {
    this.plots = plots;
    this.rules = rules;
    this.span = Math.max(0, rules.radius) * (plots.grid.staggered ? 4 : 2) + 1;
  }

  overlap(dx: number, dy: number): boolean {
    return Math.abs(dx) <= this.span && Math.abs(dy) <= this.span;
  }

  /**
   * The area about a plot, with keys counted from that plot's chunk. For `both`, the plot is the loser's and the
   * winner is `dx`, `dy` from it, near enough to overlap.
   */
  at(around: Around, column: number, row: number, dx: number, dy: number): readonly Patch[] {
    const { span, plots } = this;
    const margin = 2 * span;
    const { width, height } = plots.grid;
    if (column < -margin || row < -margin || column > width + margin || row > height + margin) return [];
    const place = situation(column, width, margin) * (4 * margin + 9) + situation(row, height, margin);
    const shape = (place * (margin + 1) + dx + span) * (margin + 1) + dy + span;
    const key = 3 * shape + (around === "both" ? 0 : around === "loser" ? 1 : 2);
    return this.known.get(key) ?? this.learn(key, around, [column, row], [column + dx, row + dy]);
  }

  private learn(key: number, around: Around, centre: Point, winner: Point): Patch[] {
    const { arithmetic, radius, distanceFactor, loserPlotMultiplier, winnerPlotMultiplier } = this.rules;
    const weights = new Map<number, number>();
    if (arithmetic === "shipped") {
      const factor = f(distanceFactor);
      for (const [id, distance] of this.plots.around(centre, radius))
        weights.set(id, f(f(0.5 + f(0.5 * factor)) - f(factor * distance)));
    } else {
      // Summed in percent, because 0.4 + 0.2 is not 0.6 in doubles.
      const step = Math.round(distanceFactor * 1e8) / 1e6;
      const spread = (from: Point, multiplier: number) => {
        for (const [id, distance] of this.plots.around(from, radius))
          weights.set(id, (weights.get(id) ?? 0) + multiplier * Math.max(0, 50 + step / 2 - step * distance));
      };
      if (around !== "winner") spread(centre, loserPlotMultiplier);
      if (around !== "loser") spread(winner, winnerPlotMultiplier);
      for (const [id, percent] of weights) weights.set(id, percent / 100);
    }
    const patches = patchesOf(weights, this.plots.keyOf(...centre));
    this.patchesKept += patches.length + 1;
    if (this.patchesKept > MOST_PATCHES_KEPT) {
      this.known.clear();
      this.patchesKept = 0;
    }
    this.known.set(key, patches);
    return patches;
  }
}

/** From 0 to 4 margins and 8: one number for each column near an edge, and elsewhere one for each of a chunk's. */
function situation(column: number, count: number, margin: number): number {
  if (column < margin) return column + margin;
  return 2 * margin + (column < count - margin ? column & 7 : CHUNK_SIDE + column - count + margin);
}
