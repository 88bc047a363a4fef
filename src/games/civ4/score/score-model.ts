// Binds the stateless Civ4 score to the standings' rows.
import { CIV4_STATS, type Civ4Rules, civ4Score } from "./standing.js";
import {
  type ScoreContext,
  type ScoreModelKind,
  type Scorer,
  sum,
} from "../../../systems/standings/scorer.js";
import { MISSING } from "../../../systems/standings/sheet.js";
import { civ4RulesShape } from "./settings.generated.js";

export const civ4Model: ScoreModelKind<"civ4", Civ4Rules> = {
  name: "civ4",
  shape: civ4RulesShape,
  create: createScorer,
};

function createScorer({ context, layout, rows }: ScoreContext, rules: Civ4Rules): Scorer {
  for (const name of CIV4_STATS) layout.statistic(name);

  function stat(seat: number, name: string): number | undefined {
    const cell = layout.statistic(name);
    return rows[seat]?.[cell + 1] === MISSING ? undefined : rows[seat]?.[cell];
  }

  return {
    needs: new Map(["population", "tech", "wonders"].map((name) => [name, { path: "standings.model" }])),
    excused: (seat) => stat(seat, "recordedScore") !== undefined,
    ...(rules.gapsInRecord && {
      knows: (seat) => (stat(seat, "recordedScore") ?? stat(seat, "population")) !== undefined,
    }),
    drifts: false,
    // A vassal's people and land count for its master.
    shared: true,
    total: (_, seat, t) => sum(Object.values(civ4Score(rules, context, seat, t, stat).parts)),
    explain: (_, seat, t) => civ4Score(rules, context, seat, t, stat),
  };
}
