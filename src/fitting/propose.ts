// Terms for a game that gives none: for each statistic, how much a player has of it and how that has lately changed.
import { MOST_TERMS } from "../systems/odds/check.js";
import { CITIES_HELD, MOMENTS } from "../systems/odds/terms.js";
import { checkFormula } from "../systems/standings/formula/check.js";
import { groupBy } from "../model/group-by.js";
import type { SampledMatch } from "./sampled-match.js";
import { quantile, toDigits } from "./numbers.js";

/** Formulas, by name. */
export type Formulas = ReadonlyMap<string, string>;

/** The terms of the first reading: what the engine can keep for any game. */
export const SURVEY: Formulas = new Map(
  ["killedValue", "lostValue", CITIES_HELD, "land"].map((name) => [name, `optional(${name})`]),
);

/** The terms that are the same for all players, and so tell only of factions and of how many a team has left. */
const OWN_TERMS = 2;
/** A statistic that fewer players than this have is optional, and one that fewer matches than that have is left out. */
const [NEARLY_ALL, MOST] = [0.95, 0.5];
const HALF_LIVES_IN_A_MATCH = 10;

/** `matches` were read with the terms of `SURVEY`. */
export function proposeTerms(matches: readonly SampledMatch[]): Formulas {
  const lengths = matches.map((match) => match.length);
  const length = quantile(lengths, 0.5) ?? 1;
  const halfLife = toDigits(length / HALF_LIVES_IN_A_MATCH, 1);
  const levels = levelsOf(matches).slice(0, MOST_TERMS - OWN_TERMS);
  if (levels.length === 0) return new Map();
  const trends = levels
    .filter(({ counts }) => !counts)
    .map(({ name, formula }) => ({ name: `${name} lately`, formula: `decay(${formula}, ${halfLife})` }));
  const terms = [...levels, ...trends].slice(0, MOST_TERMS - OWN_TERMS);
  const time = matches[0]?.clock === "turns" ? "turns played" : "time played";
  return new Map([
    ["being in the game", "1"],
    [time, `min(1, ${sinceStart(matches)} / ${toDigits(length, 2)})`],
    ...terms.map(({ name, formula }) => [name, formula] as const),
  ]);
}

/** Turns count from wherever the game starts them. */
function sinceStart(matches: readonly SampledMatch[]): string {
  const beginnings = matches.map(({ beganAt }) => beganAt);
  const first = matches[0]?.clock === "turns" ? (quantile(beginnings, 0) ?? 0) : 0;
  return first > 1 ? `max(0, time() - ${first})` : "time()";
}

/** A term for each statistic that most matches have, the commonest first. */
function levelsOf(matches: readonly SampledMatch[]) {
  const players = matches.reduce((count, { supplied }) => count + supplied.length, 0);
  return [...groupBy(valuesOf(matches), ({ name }) => name)]
    .filter(([, found]) => new Set(found.map(({ match }) => match)).size >= MOST * matches.length)
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([name, found]) => {
      const values = found.map(({ value }) => value);
      const typical = quantile(values.map(Math.abs).filter(Boolean), 0.5);
      const isGiven = found.length >= NEARLY_ALL * players;
      const isMoment = name.startsWith(MOMENTS);
      if (typical === undefined || (found.length === players && values.every((value) => value === values[0])))
        return [];
      const read = isGiven || isMoment ? written(name) : `optional(${written(name)})`;
      const scale = toDigits(typical, 2);
      // Twice as much is the same step up at any size. A balance that goes below 0 has no logarithm.
      const isBalance = (quantile(values, 1 - NEARLY_ALL) ?? 0) < 0;
      const formula = isBalance ? `${read} / ${scale}` : `log2(1 + max(0, ${read}) / ${scale})`;
      if (checkFormula(`decay(${formula}, 1)`).diagnostics.length > 0) return [];
      return { name: isMoment ? `${name.slice(MOMENTS.length)} moments` : name, formula, counts: isMoment };
    });
}

function* valuesOf(matches: readonly SampledMatch[]) {
  const kept = [...SURVEY.keys()];
  for (const match of matches) {
    const rows = match.positions.flatMap(({ players, values }) =>
      players.map((_, player) => values.subarray(player * kept.length, (player + 1) * kept.length)),
    );
    for (const [player, supplied] of match.supplied.entries()) {
      for (const [name, value] of supplied) yield { match, name, value };
      for (const [term, name] of kept.entries())
        if (!supplied.has(name) && (name !== "land" || match.countsLand))
          yield { match, name, value: rows[player]?.[term] ?? 0 };
    }
  }
}

/** A statistic's name as a formula has it. */
function written(name: string): string {
  const { statistics } = checkFormula(name);
  return statistics.length === 1 && statistics[0] === name ? name : `'${name.replaceAll("'", "''")}'`;
}
