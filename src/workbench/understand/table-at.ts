import type { StandingsHistory } from "../../analysis/analysis.js";
import type { Standing } from "../../systems/standings/queries.js";
import { fallenBy } from "../../systems/standings/past.js";
import { byStanding, rankBy } from "../../systems/standings/ranking.js";

/** The standings at one of the history's samples, by rank. */
export function tableAt(history: StandingsHistory, sample: number): readonly Standing[] {
  const { t, scores, parts, final } = history;
  if (sample >= t.length - 1) return final;
  const outAt = fallenBy(history, t[sample] ?? 0);
  const rows = Object.entries(scores).flatMap(([player, series]) => {
    const score = series[sample] ?? null;
    // A part that was not known then is left out.
    const own = Object.entries(parts[player] ?? {}).flatMap(([name, values]) => {
      const value = values[sample] ?? null;
      return value === null ? [] : [[name, value] as const];
    });
    return score === null
      ? []
      : [{ player, score, parts: Object.fromEntries(own), eliminatedAt: outAt.get(player) ?? null }];
  });
  // Equals stay in the order of their seats, and give nothing away.
  return rankBy(rows, byStanding).map(([{ eliminatedAt, ...row }, rank]) => ({ ...row, rank }));
}
