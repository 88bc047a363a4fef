import type { Seat } from "../../model/players.js";
import type { Standings } from "./standings.js";
import type { StandingsHistory } from "../../analysis/match-history.js";

export interface StandingsSample {
  readonly t: number;
  readonly rows: ReturnType<Standings["explain"]>;
}

/** Turns samples of the table into a series for each player and for each part of its score. */
export function toTimeline(
  samples: readonly StandingsSample[],
  seats: readonly Seat[],
): Pick<StandingsHistory, "t" | "scores" | "parts"> {
  const blank = () => new Array<number | null>(samples.length).fill(null);
  const series = seats.map(({ id, role }) =>
    role === "player" ? { id, scores: blank(), parts: new Map<string, (number | null)[]>() } : undefined,
  );
  // Samples with nothing new share their rows, and each such run is filled in at once.
  for (let from = 0, to = 0; from < samples.length; from = to) {
    const rows = samples[from]?.rows ?? [];
    while (samples[to]?.rows === rows) to++;
    for (const { seat, score, parts } of rows) {
      const own = series[seat];
      if (!own) continue;
      own.scores.fill(score, from, to);
      for (const name of Object.keys(parts)) {
        let part = own.parts.get(name);
        if (!part) own.parts.set(name, (part = blank()));
        part.fill(parts[name] ?? null, from, to);
      }
    }
  }
  const ranked = series.filter((own) => own !== undefined);
  return {
    t: samples.map(({ t }) => t),
    scores: Object.fromEntries(ranked.map(({ id, scores }) => [id, scores])),
    parts: Object.fromEntries(ranked.map(({ id, parts }) => [id, Object.fromEntries(parts)])),
  };
}
