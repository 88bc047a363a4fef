// Binds the stateless Civ4 score to the standings' rows.
import { CIV4_STATS, type Civ4Rules, civ4Score } from "./standing.js";
import { type ScoreContext, type ScoreModel, sum } from "../../../systems/standings/scorer.js";
import { MISSING } from "../../../systems/standings/sheet.js";

export function civ4Model({ stage, layout, rows }: ScoreContext, rules: Civ4Rules): ScoreModel {
  for (const name of CIV4_STATS) layout.statistic(name);

  function stat(seat: number, name: string): number | undefined {
    const cell = layout.statistic(name);
    return rows[seat]?.[cell + 1] === MISSING ? undefined : rows[seat]?.[cell];
  }

  return {
    needs: new Map(["population", "tech", "wonders"].map((name) => [name, { path: "standings.model" }])),
    excused: (seat) => stat(seat, "recordedScore") !== undefined,
    drifts: false,
    // A vassal's people and land count for its master.
    shared: true,
    total: (_, seat, t) => sum(Object.values(civ4Score(rules, stage, seat, t, stat).parts)),
    explain: (_, seat, t) => civ4Score(rules, stage, seat, t, stat),
  };
}
