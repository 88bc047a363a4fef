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
  const blank = () => samples.map((): number | null => null);
  const series = new Map(
    players.map((player) => [player, { scores: blank(), parts: new Map<string, (number | null)[]>() }]),
  );
  for (const [index, { rows }] of samples.entries()) {
    for (const row of rows) {
      const own = series.get(row.player);
      if (!own) continue;
      own.scores[index] = row.score;
      for (const [name, value] of Object.entries(row.parts)) {
        const part = own.parts.get(name) ?? blank();
        own.parts.set(name, part);
        part[index] = value;
      }
    }
  }
  return {
    t: samples.map(({ t }) => t),
    scores: Object.fromEntries([...series].map(([player, { scores }]) => [player, scores])),
    parts: Object.fromEntries([...series].map(([player, { parts }]) => [player, Object.fromEntries(parts)])),
  };
}
