// The columns of the regression. Each term has a common weight, and a departure from it for each time and each
// faction. Departures cost far more, so that a term changes by time or faction only on strong evidence.
import { blendAt } from "../systems/odds/model.js";
import type { OddsModel } from "../systems/odds/settings.js";
import type { Position } from "./sampled-match.js";
import { toDigits } from "./numbers.js";
import type { Contest, Part } from "./regression.js";

const DEPARTURE_COST = 25;
/** With more columns for factions than this, only the terms that are equal for all sides vary by faction. */
const MOST_FACTION_COLUMNS = 400;
const DIGITS = 3;

export class Columns {
  readonly penalties: Float64Array;
  /** By term: how far a side typically is from the mean of the sides. With 0, the term never tells them apart. */
  readonly spreads: readonly number[];
  private readonly times: readonly number[];
  private readonly factions: readonly string[];
  /** The terms that factions may depart from. */
  private readonly byFaction: readonly number[];

  constructor(positions: readonly Position[], times: readonly number[], factions: readonly string[]) {
    const spreads = (this.spreads = spreadsOf(positions));
    const terms = spreads.map((_, term) => term);
    this.times = times;
    this.factions = factions;
    this.byFaction =
      terms.length * factions.length <= MOST_FACTION_COLUMNS
        ? terms
        : terms.filter((term) => spreads[term] === 0).slice(0, 2);
    const common = spreads.map((spread) => spread * spread || 1);
    const departing = spreads.map((spread) => DEPARTURE_COST * spread * spread || 1);
    this.penalties = Float64Array.from([
      ...common,
      ...times.flatMap(() => departing),
      ...factions.flatMap(() => this.byFaction.map((term) => departing[term] ?? 1)),
    ]);
  }

  contestOf({ time, players, values: all, scores }: Position): Contest {
    const { spreads, times, factions, byFaction } = this;
    const terms = spreads.length;
    const blend = blendAt(times, time);
    const parts = players.flatMap(({ side, faction }, player) => {
      const values = all.subarray(player * terms, (player + 1) * terms);
      const own: Part[] = [1, ...blend].flatMap((share, group) =>
        share > 0 ? { side, column: group * terms, share, values } : [],
      );
      if (!factions.includes(faction)) return own;
      const departing =
        byFaction.length === terms ? values : Float64Array.from(byFaction, (term) => values[term] ?? 0);
      return [...own, { side, column: this.columnOf(faction), share: 1, values: departing }];
    });
    return { sides: scores.length, parts };
  }

  /** Weights that together give the same strengths: those of each time, and then those of the factions. */
  byTime(weights: Float64Array): Float64Array[] {
    const terms = this.spreads.length;
    const ofTimes = this.times.map((_, at) =>
      weights.map((weight, column) =>
        Math.floor(column / terms) === 1 + at ? weight + (weights[column % terms] ?? 0) : 0,
      ),
    );
    return [...ofTimes, weights.slice().fill(0, 0, terms * (1 + this.times.length))];
  }

  /** The same weights with those of every other term at 0. */
  only(term: number, weights: Float64Array): Float64Array {
    const { spreads, times, byFaction } = this;
    const shared = spreads.length * (1 + times.length);
    const termAt = (column: number) =>
      column < shared ? column % spreads.length : byFaction[(column - shared) % byFaction.length];
    return weights.map((weight, column) => (termAt(column) === term ? weight : 0));
  }

  /** As a model has them, where a point of strength doubles the odds. A term that does nothing is left out. */
  termsOf(formulas: ReadonlyMap<string, string>, weights: Float64Array): OddsModel["terms"] {
    const { spreads, times, factions, byFaction } = this;
    const written = (...columns: number[]) =>
      toDigits(Math.LOG2E * columns.reduce((total, column) => total + (weights[column] ?? 0), 0), DIGITS);
    const terms = [...formulas].flatMap(([name, formula], term) => {
      const place = byFaction.indexOf(term);
      const departures =
        place < 0
          ? []
          : factions.map((faction) => [faction, written(this.columnOf(faction) + place)] as const);
      if (spreads[term] === 0 && departures.length === 0) return [];
      const own = times.map((_, at) =>
        spreads[term] === 0 ? 0 : written(term, (1 + at) * spreads.length + term),
      );
      const ofFactions = departures.length > 0 && { factions: Object.fromEntries(departures) };
      return [[name, { formula, weights: own, ...ofFactions }] as const];
    });
    return Object.fromEntries(terms);
  }

  private columnOf(faction: string): number {
    return (
      this.spreads.length * (1 + this.times.length) + this.factions.indexOf(faction) * this.byFaction.length
    );
  }
}

function spreadsOf(positions: readonly Position[]): number[] {
  const [first] = positions;
  const terms = first ? first.values.length / first.players.length : 0;
  return Array.from({ length: terms }, (_, term) => {
    let squares = 0;
    for (const position of positions) {
      // Measured from one side's, totals that are all equal leave no rounding behind.
      const totals = totalsOf(position, term).map((total, _side, [winner = 0]) => total - winner);
      const centre = totals.reduce((a, b) => a + b) / totals.length;
      for (const total of totals) squares += ((total - centre) * (total - centre)) / totals.length;
    }
    return Math.sqrt(squares / positions.length);
  });
}

/** By side, one term's values. */
export function totalsOf({ players, values, scores }: Position, term: number): number[] {
  const terms = values.length / players.length;
  const totals = scores.map(() => 0);
  for (const [player, { side }] of players.entries())
    totals[side] = (totals[side] ?? 0) + (values[player * terms + term] ?? 0);
  return totals;
}
