import type { BorderOutcome, CityFallsOutcome, MilitiaOutcome } from "../../model/outcomes.js";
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
export function recordInfluence(context: MatchContext): HistoryRecorder<InfluenceHistory> {
  const sieges: (MilitiaOutcome | CityFallsOutcome)[] = [];
  let sampled: Frame[] = [];
  let latest = new Map<number, number>();
  let { plotSize } = context;
  let source: Territory["source"] = "modelled";
  const across = (side: "width" | "height") => Math.ceil((context.geometry?.[side] ?? 0) / plotSize);

  function moveBorder({ cause, to, plots, plotSize: size }: BorderOutcome): void {
    plotSize = size;
    if (cause === "recorded") source = cause;
    const owner = to === null ? NOBODY : context.players.seatOf(to);
    const columns = across("width");
    for (const plot of plots)
      latest.set(Math.round(plot[1] / size) * columns + Math.round(plot[0] / size), owner);
  }

  function territoryUpTo(end: number): Territory {
    const { seats } = context.players;
    const held = new Map<number, number>();
    const counts = seats.map(() => 0);
    const frames: TerritoryFrame[] = [];
    for (const { t, changes } of [...sampled, { t: end, changes: latest }]) {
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
    const land = Object.fromEntries(seats.map(({ id }, seat) => [id, counts[seat] ?? 0]));
    return { source, plotSize, columns: across("width"), rows: across("height"), frames, land };
  }

  return {
    hear(outcome) {
      if (outcome.type === "border") moveBorder(outcome);
      else if (outcome.type === "militia" || outcome.type === "city-falls") sieges.push(outcome);
    },
    sample(t) {
      if (latest.size === 0) return;
      sampled.push({ t, changes: latest });
      latest = new Map();
    },
    /** Moves each frame on to the first of `times` that is not before it, and folds together those that meet. */
    thin(times) {
      const kept: Frame[] = [];
      let next = 0;
      for (const { t, changes } of sampled) {
        while ((times[next] ?? Infinity) < t) next++;
        const last = kept.at(-1);
        if (last && last.t === times[next]) changes.forEach((owner, plot) => last.changes.set(plot, owner));
        else kept.push({ t: times[next] ?? t, changes });
      }
      sampled = kept;
    },
    history: (end) => ({ territory: territoryUpTo(end), sieges: [...sieges] }),
  };
}
