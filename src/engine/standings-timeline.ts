import type { Standing } from "../standings/queries.js";
import type { StandingsHistory } from "./analysis.js";

export interface StandingsSample {
  readonly t: number;
  readonly rows: readonly Standing[];
}

/** Turns samples of the table into a series for each player and for each part of its score. */
export function toTimeline(
  samples: readonly StandingsSample[],
  players: readonly string[],
): Pick<StandingsHistory, "t" | "scores" | "parts"> {
  const blank = () => new Array<number | null>(samples.length).fill(null);
  const series = new Map(
    players.map((player) => [player, { scores: blank(), parts: new Map<string, (number | null)[]>() }]),
  );
  // Samples with nothing new share their rows, and each such run is filled in at once.
  for (let from = 0, to = 0; from < samples.length; from = to) {
    const rows = samples[from]?.rows ?? [];
    while (samples[to]?.rows === rows) to++;
    for (const { player, score, parts } of rows) {
      const own = series.get(player);
      if (!own) continue;
      own.scores.fill(score, from, to);
      for (const name of Object.keys(parts)) {
        let part = own.parts.get(name);
        if (!part) own.parts.set(name, (part = blank()));
        part.fill(parts[name] ?? null, from, to);
      }
    }
  }
  return {
    t: samples.map(({ t }) => t),
    scores: Object.fromEntries([...series].map(([player, { scores }]) => [player, scores])),
    parts: Object.fromEntries([...series].map(([player, { parts }]) => [player, Object.fromEntries(parts)])),
  };
}
