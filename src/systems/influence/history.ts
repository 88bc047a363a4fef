import type { BorderOutcome, CityFallsOutcome, MilitiaOutcome, Outcome } from "../../model/outcomes.js";
import { NOBODY } from "../../model/players.js";
import type { HistoryRecorder, MatchContext } from "../../pipeline/system.js";

/** The plots that changed hands since the frame before. */
export interface TerritoryFrame {
  readonly t: number;
  /** Each is `row * columns + column`. */
  readonly plots: readonly number[];
  /** For each plot, an index into `match.players`, or -1 for nobody. */
  readonly owners: readonly number[];
}

export interface Territory {
  /** Whether the game recorded these borders or warscore modelled them. */
  readonly source: "recorded" | "modelled";
  /** A plot's side, in map units. */
  readonly plotSize: number;
  readonly columns: number;
  readonly rows: number;
  readonly frames: readonly TerritoryFrame[];
  /** The plots that each player holds at the end. */
  readonly land: Readonly<Record<string, number>>;
}

export interface InfluenceHistory {
  readonly territory: Territory;
  /** What became of each city whose last defender died. */
  readonly sieges: readonly (MilitiaOutcome | CityFallsOutcome)[];
}

interface Frame {
  readonly t: number;
  /** Plot index to seat. */
  readonly changes: Map<number, number>;
}

/** Ownership over time, as the changes between one sample and the next. */
export class InfluenceRecorder implements HistoryRecorder<InfluenceHistory> {
  private readonly context: MatchContext;
  private frames: Frame[] = [];
  private changes = new Map<number, number>();
  private plotSize: number;
  private recorded = false;
  private readonly sieges: (MilitiaOutcome | CityFallsOutcome)[] = [];

  constructor(context: MatchContext) {
    this.context = context;
    this.plotSize = context.plotSize;
  }

  hear(outcome: Outcome): void {
    if (outcome.type === "border") this.moveBorder(outcome);
    else if (outcome.type === "militia" || outcome.type === "city-falls") this.sieges.push(outcome);
  }

  sample(t: number): void {
    if (this.changes.size === 0) return;
    this.frames.push({ t, changes: this.changes });
    this.changes = new Map();
  }

  /** Moves each frame on to the first of `times` that is not before it, and folds together those that meet. */
  thin(times: readonly number[]): void {
    const kept: Frame[] = [];
    let next = 0;
    for (const { t, changes } of this.frames) {
      while ((times[next] ?? Infinity) < t) next++;
      const last = kept.at(-1);
      if (last && last.t === times[next]) changes.forEach((owner, plot) => last.changes.set(plot, owner));
      else kept.push({ t: times[next] ?? t, changes });
    }
    this.frames = kept;
  }

  history(end: number): InfluenceHistory {
    return { territory: this.territoryUpTo(end), sieges: [...this.sieges] };
  }

  private moveBorder({ cause, to, plots, plotSize }: BorderOutcome): void {
    this.plotSize = plotSize;
    this.recorded ||= cause === "recorded";
    const owner = to === null ? NOBODY : this.context.players.seatOf(to);
    const columns = this.across("width");
    for (const plot of plots)
      this.changes.set(Math.round(plot[1] / plotSize) * columns + Math.round(plot[0] / plotSize), owner);
  }

  private territoryUpTo(end: number): Territory {
    const { seats } = this.context.players;
    const held = new Map<number, number>();
    const counts = seats.map(() => 0);
    const frames: TerritoryFrame[] = [];
    for (const { t, changes } of [...this.frames, { t: end, changes: this.changes }]) {
      const frame = { t, plots: [] as number[], owners: [] as number[] };
      for (const plot of [...changes.keys()].sort((a, b) => a - b)) {
        const before = held.get(plot) ?? NOBODY;
        const owner = changes.get(plot) ?? NOBODY;
        if (owner === before) continue;
        held.set(plot, owner);
        if (before !== NOBODY) counts[before] = (counts[before] ?? 0) - 1;
        if (owner !== NOBODY) counts[owner] = (counts[owner] ?? 0) + 1;
        frame.plots.push(plot);
        frame.owners.push(owner);
      }
      if (frame.plots.length > 0) frames.push(frame);
    }
    return {
      source: this.recorded ? "recorded" : "modelled",
      plotSize: this.plotSize,
      columns: this.across("width"),
      rows: this.across("height"),
      frames,
      land: Object.fromEntries(seats.map(({ id }, seat) => [id, counts[seat] ?? 0])),
    };
  }

  private across(side: "width" | "height"): number {
    return Math.ceil((this.context.geometry?.[side] ?? 0) / this.plotSize);
  }
}
