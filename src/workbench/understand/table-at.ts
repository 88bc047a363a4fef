import type { StandingsHistory } from "../../analysis/analysis.js";
import type { Standing } from "../../systems/standings/queries.js";

/** The standings at one of the history's samples, best first. Equal scores share a rank. */
export function tableAt({ t, scores, parts, final }: StandingsHistory, sample: number): readonly Standing[] {
  if (sample >= t.length - 1) return final;
  const rows = Object.entries(scores).flatMap(([player, series]) => {
    const score = series[sample] ?? null;
    // A part that was not known then is left out.
    const own = Object.entries(parts[player] ?? {}).flatMap(([name, values]) => {
      const value = values[sample] ?? null;
      return value === null ? [] : [[name, value] as const];
    });
    return score === null ? [] : [{ player, score, parts: Object.fromEntries(own) }];
  });
  // The sort is stable, so equals stay in the order of their seats and give nothing away.
  rows.sort((a, b) => b.score - a.score);
  return rows.map((row) => ({ ...row, rank: rows.findIndex(({ score }) => score === row.score) + 1 }));
}
