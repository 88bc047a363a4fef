// From matches to a model, with the evidence for it. It refuses to make one that the evidence does not bear out.
import { counted } from "../export/text.js";
import { refuse } from "../model/diagnostics.js";
import { lineupInWords } from "../systems/odds/model.js";
import type { OddsModel } from "../systems/odds/settings.js";
import { groupBy } from "../model/group-by.js";
import { Columns, totalsOf } from "./columns.js";
import type { SampledMatch, Position } from "./sampled-match.js";
import { foldsOf } from "./folds.js";
import { asCoin, beatsCoin, brierOf, type Forecast, type Grades, gradesOf, rightnessOf } from "./grades.js";
import { mean, quantile, toDigits } from "./numbers.js";
import type { Formulas } from "./propose.js";
import { type Case, Learner } from "./validate.js";

export interface TermGrade {
  readonly name: string;
  /** The Brier score of a model of this term alone, on matches left out. */
  readonly alone: number;
  /** The mean of how far the term by itself moves the winner's chance, up or down, with its weights in the model. */
  readonly pull: number;
  /** How often the side that had the most of it went on to win. */
  readonly mostWon: number;
}

export interface Evidence {
  /** How many subfolders were left out whole, or 0 if single matches were. */
  readonly subfolders: number;
  readonly grades: Readonly<Record<"coin" | "score" | "model", Grades>>;
  /** Those that matter most first. */
  readonly terms: readonly TermGrade[];
  /** Those that get no odds. */
  readonly unproven: readonly { lineup: string; matches: number; reason: string }[];
}

export const FEWEST_MATCHES = 30;
/** The fewest matches that can test a line-up, or give a faction weights of its own. */
const FEWEST_OF_A_KIND = 10;
const TIME_QUANTILES = [0.2, 0.6, 0.92];

/** `matches` are of one game, each with positions that hold the values of `formulas`. */
export function learn(
  matches: readonly SampledMatch[],
  formulas: Formulas,
): { model: OddsModel; evidence: Evidence } {
  const { of, subfolders } = foldsOf(matches.map(({ file }) => file));
  const cases = matches.flatMap(({ positions }, match) =>
    positions.map((position) => ({ match, fold: of[match] ?? 0, position })),
  );
  const positions = cases.map(({ position }) => position);
  const times = timesOf(positions);
  const { common, known } = factionsOf(matches);
  const columns = new Columns(positions, times, common);
  const learner = new Learner(cases, columns);
  const forecasts = learner.forecasts();
  const { lineups, unproven } = provenLineups(forecasts);
  const proven = (all: readonly Forecast[]) => all.filter(({ lineup }) => lineups.includes(lineup));

  const weights = learner.weights();
  const terms = columns.termsOf(formulas, weights);
  const graded = [...formulas.keys()].flatMap((name, term): TermGrade | [] => {
    if (columns.spreads[term] === 0) return [];
    const alone = proven(forecastsBy(cases, (position) => totalsOf(position, term), times));
    const moved = learner.chancesUnder(columns.only(term, weights));
    return {
      name,
      alone: mean(alone.map(brierOf)),
      pull: mean(moved.map((chances) => Math.abs((chances[0] ?? 0) - 1 / chances.length))),
      mostWon: mean(positions.map((position) => rightnessOf({ chances: totalsOf(position, term) }))),
    };
  });
  const { game = null, clock = "ticks" } = matches[0] ?? {};
  return {
    model: { game, clock, lineups, factions: known, beginsBy: beginningOf(matches), times, terms },
    evidence: {
      subfolders,
      grades: {
        coin: gradesOf(proven(forecasts).map(asCoin)),
        score: gradesOf(proven(forecastsByScore(cases))),
        model: gradesOf(proven(forecasts)),
      },
      terms: graded.sort((a, b) => b.pull - a.pull),
      unproven,
    },
  };
}

function timesOf(positions: readonly Position[]): number[] {
  const all = positions.map(({ time }) => time);
  const [first = 0, last = 0] = [quantile(all, 0), quantile(all, 0.99)];
  // To two digits of their range, since turns may start from any number.
  const step = 10 ** Math.floor(Math.log10(last - first || 1) - 1.5);
  const rounded = TIME_QUANTILES.map((share) =>
    toDigits(step * Math.round((quantile(all, share) ?? 0) / step), 12),
  );
  return [...new Set(rounded)];
}

/** `known` is `null` if some factions are rare: the model was then tested on factions new to it, so it applies to any. */
function factionsOf(matches: readonly SampledMatch[]): { common: string[]; known: string[] | null } {
  const seen = matches.flatMap(({ positions }) => [
    ...new Set(positions.flatMap(({ players }) => players.map(({ faction }) => faction))),
  ]);
  const all = [...groupBy(seen, (faction) => faction)];
  const common = all.flatMap(([faction, { length }]) => (length >= FEWEST_OF_A_KIND ? faction : [])).sort();
  const isClosed = common.length === all.length && common.some(Boolean);
  return { common: common.length > 1 ? common : [], known: isClosed ? common : null };
}

/** The time by which nearly every match has given its statistics, plus a tenth of a typical match. */
function beginningOf(matches: readonly SampledMatch[]): number {
  const beginnings = matches.map(({ beganAt }) => beganAt);
  const lengths = matches.map(({ length }) => length);
  return Math.ceil((quantile(beginnings, 0.99) ?? 0) + (quantile(lengths, 0.5) ?? 0) / 10);
}

function provenLineups(forecasts: readonly Forecast[]): Pick<Evidence, "unproven"> & { lineups: string[] } {
  const judged = [...groupBy(forecasts, ({ lineup }) => lineup)]
    .map(([lineup, own]) => {
      const matches = new Set(own.map(({ match }) => match)).size;
      const [model, coin] = [own, own.map(asCoin)].map((each) => mean(each.map(brierOf)).toFixed(3));
      const reason =
        matches < FEWEST_OF_A_KIND
          ? `it takes ${FEWEST_OF_A_KIND} to try a model on`
          : beatsCoin(own)
            ? ""
            : `its Brier score of ${model} is not clearly below a coin's ${coin}`;
      return { lineup, matches, reason };
    })
    .sort((a, b) => b.matches - a.matches || (a.lineup < b.lineup ? -1 : 1));
  const lineups = judged.filter(({ reason }) => !reason).map(({ lineup }) => lineup);
  const [commonest] = judged;
  if (lineups.length === 0 && commonest) {
    const { lineup, matches, reason } = commonest;
    const kind = `${counted(matches, "match", "matches")} of ${lineupInWords(lineup)}`;
    if (matches < FEWEST_OF_A_KIND)
      refuse("too-few-matches", `The commonest line-up has only ${kind}, and ${reason}.`);
    refuse(
      "no-better-than-a-coin",
      `The model does no better than a coin on the matches that it left out: over ${kind}, ${reason}. Give more matches, or statistics that bear on who wins.`,
    );
  }
  return { lineups, unproven: judged.filter(({ reason }) => reason) };
}

/** A lead counts by its ratio, as it does to a viewer. */
function forecastsByScore(cases: readonly Case[]): Forecast[] {
  const sizes = cases.flatMap(({ position }) => position.scores.map(Math.abs).filter(Boolean));
  const offset = (quantile(sizes, 0.5) ?? 1) / 10;
  const scaled = (score: number) => Math.sign(score) * Math.log1p(Math.abs(score) / offset);
  return forecastsBy(cases, ({ scores }) => scores.map(scaled), []);
}

/** From a model of one number for each side. */
function forecastsBy(
  cases: readonly Case[],
  bySide: (position: Position) => number[],
  times: readonly number[],
) {
  const narrowed = cases.map((own) => {
    const values = bySide(own.position);
    const players = values.map((_, side) => ({ side, faction: "" }));
    return { ...own, position: { ...own.position, players, values: Float64Array.from(values) } };
  });
  const positions = narrowed.map(({ position }) => position);
  return new Learner(narrowed, new Columns(positions, times, [])).forecasts();
}
