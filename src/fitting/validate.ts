// Cross-validation. A match is forecast by weights, and penalties on them, that were chosen without it.
import type { Columns } from "./columns.js";
import type { Position } from "./sampled-match.js";
import type { Forecast } from "./grades.js";
import { chancesIn, type Contest, plus, type Prices, Regression, strengthsIn } from "./regression.js";
import { bestScaleOf, bestScalesOf } from "./scales.js";

/** Tried in this order, for as long as each does clearly better than the last. */
const RIDGES = [0.2, 0.04, 0.008, 0.0016, 0.00032, 0.000064];
/**
 * Terms that nearly cancel, such as workers and what they cost, get great weights that predict a hair better and make
 * the chances jump about in peace. So such jumps get the highest penalty that adds under a thousandth to the loss.
 */
const STEP_PRICES = [0.5, 1, 2, 4];
/** A lighter penalty is only chosen if it lowers the loss by this ratio. */
const CLEAR_GAIN = 1.001;
const INNER_FOLDS = 3;
/** For one term, which cannot overfit. */
const LIGHT: Prices = { ridge: 0.001, steps: 0 };

export interface Case {
  readonly match: number;
  readonly fold: number;
  readonly position: Position;
}

type Trial = Case & { readonly contest: Contest };

export class Learner {
  private readonly trials: readonly Trial[];
  private readonly regression: Regression;
  private readonly columns: Columns;
  private readonly tunes: boolean;

  constructor(cases: readonly Case[], columns: Columns) {
    this.trials = cases.map((own) => ({ ...own, contest: columns.contestOf(own.position) }));
    this.columns = columns;
    this.tunes = columns.spreads.length > 1;
    const steps = this.tunes
      ? cases.map(({ position }) => columns.contestOf({ ...position, values: position.steps }))
      : [];
    this.regression = new Regression(contestsOf(this.trials), columns.penalties, steps);
  }

  /** For every case, from the weights that the other folds give. */
  forecasts(): Forecast[] {
    const { trials } = this;
    return [...new Set(trials.map(({ fold }) => fold))].flatMap((out) => {
      const weights = this.weights(trials.filter(({ fold }) => fold !== out));
      return trials
        .filter(({ fold }) => fold === out)
        .map(({ match, position: { percent, lineup }, contest }) => ({
          ...{ match, percent, lineup },
          chances: chancesIn(contest, weights),
        }));
    });
  }

  weights(trials = this.trials): Float64Array {
    const { regression, columns } = this;
    if (!this.tunes) return regression.fit(contestsOf(trials), LIGHT);
    const order = new Map(
      [...new Set(trials.map(({ match }) => match))].map((match, at) => [match, at % INNER_FOLDS]),
    );
    const splits = Array.from({ length: INNER_FOLDS }, (_, out) => ({
      learnt: contestsOf(trials.filter(({ match }) => order.get(match) !== out)),
      tried: contestsOf(trials.filter(({ match }) => order.get(match) === out)),
    }));
    const attempt = (prices: Prices, near?: { fitted: Float64Array[] }) => {
      const results = splits.map(({ learnt, tried }, split) => {
        const weights = regression.fit(learnt, prices, near?.fitted[split]);
        return { weights, strengths: tried.map((contest) => strengthsIn(contest, weights)) };
      });
      const fitted = results.map(({ weights }) => weights);
      return { prices, fitted, ...bestScaleOf(results.flatMap(({ strengths }) => strengths)) };
    };
    let best = attempt({ ridge: 1, steps: 0 });
    for (const ridge of RIDGES) {
      const next = attempt({ ridge, steps: 0 }, best);
      if (!(CLEAR_GAIN * next.loss < best.loss)) break;
      best = next;
    }
    const bearable = CLEAR_GAIN * best.loss;
    for (const steps of STEP_PRICES) {
      const next = attempt({ ...best.prices, steps }, best);
      if (!(next.loss <= bearable)) break;
      best = next;
    }
    const strengths = best.fitted.flatMap((weights, split) => {
      const parts = columns.byTime(weights);
      return (splits[split]?.tried ?? []).map((contest) => parts.map((part) => strengthsIn(contest, part)));
    });
    const scales = bestScalesOf(strengths, best.scale);
    const whole = regression.fit(contestsOf(trials), best.prices, best.fitted[0]);
    return columns.byTime(whole).reduce(
      (total, part, at) => plus(total, scales[at] ?? 1, part),
      whole.map(() => 0),
    );
  }

  /** The chances that some weights give to every case. */
  chancesUnder(weights: Float64Array): number[][] {
    return this.trials.map(({ contest }) => chancesIn(contest, weights));
  }
}

function contestsOf(trials: readonly Trial[]): Contest[] {
  return trials.map(({ contest }) => contest);
}
