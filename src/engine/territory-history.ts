import type { BorderOutcome } from "../model/outcomes.js";
import { NOBODY } from "../model/players.js";
import type { Scene } from "../model/system.js";
import type { Territory } from "./analysis.js";

interface Frame {
  readonly t: number;
  /** Plot index to seat. */
  readonly changes: Map<number, number>;
}

/** Ownership over time, as the changes between one sample and the next. */
export class TerritoryHistory {
  private readonly stage: Scene;
  private frames: Frame[] = [];
  private changes = new Map<number, number>();
  private plotSize: number;
  private recorded = false;

  constructor(stage: Scene) {
    this.stage = stage;
    this.plotSize = stage.plotSize;
  }

  hear({ cause, to, plots, plotSize }: BorderOutcome): void {
    this.plotSize = plotSize;
    this.recorded ||= cause === "recorded";
    const owner = to === null ? NOBODY : this.stage.players.seatOf(to);
    const columns = this.across("width");
    for (const plot of plots)
      this.changes.set(Math.round(plot[1] / plotSize) * columns + Math.round(plot[0] / plotSize), owner);
  }

  sample(t: number): void {
    this.frames.push({ t, changes: this.changes });
    this.changes = new Map();
  }

  /** Keeps the first sample and every second one after it, folding each of the others into the next. */
  halve(): void {
    this.frames = this.frames.flatMap((frame, index, all) => {
      if (index % 2 === 1) return [];
      const folded = all[index - 1]?.changes ?? new Map<number, number>();
      for (const [plot, owner] of frame.changes) folded.set(plot, owner);
      return [{ t: frame.t, changes: folded }];
    });
  }

  upTo(end: number): Territory {
    const held = new Map<number, number>();
    const frames = [...this.frames, { t: end, changes: this.changes }].flatMap(({ t, changes }) => {
      const plots = [...changes.keys()]
        .filter((plot) => changes.get(plot) !== (held.get(plot) ?? NOBODY))
        .sort((a, b) => a - b);
      const owners = plots.map((plot) => changes.get(plot) ?? NOBODY);
      for (const [index, plot] of plots.entries()) held.set(plot, owners[index] ?? NOBODY);
      return plots.length > 0 ? [{ t, plots, owners }] : [];
    });
    const counts = new Map<number, number>();
    for (const owner of held.values()) counts.set(owner, (counts.get(owner) ?? 0) + 1);
    return {
      source: this.recorded ? "recorded" : "modelled",
      plotSize: this.plotSize,
      columns: this.across("width"),
      rows: this.across("height"),
      frames,
      land: Object.fromEntries(this.stage.players.seats.map(({ id }, seat) => [id, counts.get(seat) ?? 0])),
    };
  }

  private across(side: "width" | "height"): number {
    return Math.ceil((this.stage.geometry?.[side] ?? 0) / this.plotSize);
  }
}
