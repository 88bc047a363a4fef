// The GalCiv II score of any match. A turn counts the last value given in it, and the open turn counts in full.
import { warning } from "../../../model/diagnostics.js";
import {
  type ScoreContext,
  type ScoreModelKind,
  type Scorer,
  sum,
} from "../../../systems/standings/scorer.js";
import { ALIVE, type Row, read, SINCE } from "../../../systems/standings/sheet.js";
import {
  GALCIV2_CURVES,
  GALCIV2_VICTORIES,
  type GalCiv2Rules,
  strength,
  victoryMultiplierOf,
} from "./rules.js";
import { galCiv2RulesShape } from "./settings.generated.js";
import { turnSum } from "./turn-sum.js";

export const galciv2Model: ScoreModelKind<"galciv2", GalCiv2Rules> = {
  name: "galciv2",
  shape: galCiv2RulesShape,
  create: createScorer,
};

function createScorer(scoreContext: ScoreContext, rules: GalCiv2Rules): Scorer {
  const { context, layout } = scoreContext;
  const { turns, start, ticksPerSecond, ticksPerTurn } = context.clock;
  const turnTicks = rules.secondsPerTurn === null ? ticksPerTurn : rules.secondsPerTurn * ticksPerSecond;
  const turnAt = (t: number) => (turns ? Math.floor(t) : Math.floor((t - start) / turnTicks) + 1);
  const curves = GALCIV2_CURVES.map((name) => ({
    name,
    cell: layout.statistic(name),
    memory: layout.cells(`sum of ${name}`),
  }));

  /** Each curve's sum up to and including `turn`. */
  function earned(row: Row, seat: number, turn: number): number[] {
    const since = read(row, SINCE);
    // The turn in which a player falls is the last that earns.
    const last = row[ALIVE] ? turn : Math.min(turn, turnAt(context.players.at(seat).eliminatedAt ?? since));
    const weight = turnSum(turnAt(since), last, rules.power * rules.root);
    return curves.map(({ name, cell, memory }) => {
      const value = read(row, cell);
      if (value < 0)
        scoreContext.fault(
          warning("negative-curve", `A negative ${name} counts as 0 in the GalCiv II model.`),
        );
      return read(row, memory) + strength(rules, name, Math.max(0, value)) * weight;
    });
  }

  function shares(row: Row, seat: number, t: number): number[] {
    const victory = GALCIV2_VICTORIES.find((name) => name === scoreContext.victory());
    const points = earned(row, seat, turnAt(t)).map((share) => share * rules.scale);
    if (!victory || context.players.at(seat).result !== "win") return points;
    const multiplier = victoryMultiplierOf(rules, victory, sum(points));
    return points.map((share) => share * multiplier);
  }

  return {
    needs: new Map(GALCIV2_CURVES.map((name) => [name, { path: "standings.model" }])),
    drifts: true,
    shared: false,
    settle(row, seat, t) {
      if (turnAt(t) === turnAt(read(row, SINCE))) return;
      const sums = earned(row, seat, turnAt(t) - 1);
      for (const [index, { memory }] of curves.entries()) row[memory] = sums[index] ?? 0;
    },
    total: (row, seat, t) => sum(shares(row, seat, t)),
    explain(row, seat, t) {
      const values = shares(row, seat, t);
      return { parts: Object.fromEntries(GALCIV2_CURVES.map((name, index) => [name, values[index] ?? 0])) };
    },
  };
}
