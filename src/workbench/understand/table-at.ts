import type { StandingsHistory } from "../../analysis/match-history.js";
import type { Standing } from "../../systems/standings/queries.js";

/** The standings at one of the history's samples, best first. Equal scores share a rank. */
export function tableAt({ t, scores, parts, final }: StandingsHistory, sample: number): readonly Standing[] {
  if (sample >= t.length - 1) return final;
  const rows = Object.entries(scores).flatMap(([player, series]) => {
    const score = series[sample] ?? null;
    const own = Object.entries(parts[player] ?? {}).map(
      ([name, values]) => [name, values[sample] ?? 0] as const,
    );
    return score === null ? [] : [{ player, score, parts: Object.fromEntries(own) }];
  });
  // The sort is stable, so equals stay in the order of their seats and give nothing away.
  rows.sort((a, b) => b.score - a.score);
  return rows.map((row) => ({ ...row, rank: rows.findIndex(({ score }) => score === row.score) + 1 }));
}
