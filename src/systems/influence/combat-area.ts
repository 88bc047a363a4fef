// The plots that a kill touches, with their weights. The shape depends only on where the loser stands in its chunk,
// where the winner stands from the loser, and how near an edge is; so each shape is worked out once.
import { CHUNK_SIDE, type Patch, type Plots, type Stencil } from "./plots.js";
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
  private readonly stencils = new Map<number, Stencil>();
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
    const place = cutKeyOf(column, width, margin) * (4 * margin + 9) + cutKeyOf(row, height, margin);
    const steps = (dx + span) * (margin + 1) + dy + span;
    const pair = 3 * steps + (around === "both" ? 0 : around === "loser" ? 1 : 2);
    const key = place * 3 * (margin + 1) * (margin + 1) + pair;
    let patches = this.known.get(key);
    if (patches) return patches;

    if (this.patchesKept > MOST_PATCHES_KEPT) {
      this.known.clear();
      this.stencils.clear();
      this.patchesKept = 0;
    }
    const parity = plots.grid.staggered ? row & 1 : 0;
    const stencil = this.stencils.get(2 * pair + parity) ?? this.stencilOf(around, parity, dx, dy);
    this.stencils.set(2 * pair + parity, stencil);
    patches = plots.patchesOf(stencil, column, row, plots.keyOf(column, row));
    this.patchesKept += patches.length + 1;
    this.known.set(key, patches);
    return patches;
  }

  private stencilOf(around: Around, row: number, winnerX: number, winnerY: number): Stencil {
    const { plots } = this;
    const { arithmetic, radius, distanceFactor, loserPlotMultiplier, winnerPlotMultiplier } = this.rules;
    if (arithmetic === "shipped") {
      const factor = f(distanceFactor);
      const weightAt = (distance: number) => f(f(0.5 + f(0.5 * factor)) - f(factor * distance));
      return plots
        .stepsWithin(radius, row)
        .map(({ dx, dy, distance }) => ({ dx, dy, weight: weightAt(distance) }));
    }
    // Summed in percent, because 0.4 + 0.2 is not 0.6 in doubles.
    const step = Math.round(distanceFactor * 1e8) / 1e6;
    const sums = new Map<number, { dx: number; dy: number; weight: number }>();
    const spread = (x: number, y: number, multiplier: number) => {
      for (const { dx, dy, distance } of plots.stepsWithin(radius, row + y)) {
        const key = plots.keyOfStep(x + dx, y + dy);
        const weight =
          (sums.get(key)?.weight ?? 0) + multiplier * Math.max(0, 50 + step / 2 - step * distance);
        sums.set(key, { dx: x + dx, dy: y + dy, weight });
      }
    };
    if (around !== "winner") spread(0, 0, loserPlotMultiplier);
    if (around !== "loser") spread(winnerX, winnerY, winnerPlotMultiplier);
    const stencil = [...sums.values()];
    for (const each of stencil) each.weight /= 100;
    return stencil;
  }
}

/** The same for columns about which an area is cut alike: by place in the chunk, except near an edge. At most `4 * margin + 8`. */
function cutKeyOf(column: number, count: number, margin: number): number {
  if (column < margin) return column + margin;
  return 2 * margin + (column < count - margin ? column & 7 : CHUNK_SIDE + column - count + margin);
}
