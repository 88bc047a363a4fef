// Civilization IV's score, one component at a time. The order of every operation is the game's: the same algebra
// rearranged is a point out about once in 50,000 cases.
import { pow } from "../../../model/portable-math.js";
import type { Civ4Rules } from "./settings.js";

export const CIV4_COMPONENTS = ["population", "land", "tech", "wonders"] as const;
export type Civ4Component = (typeof CIV4_COMPONENTS)[number];
export type Civ4Components<T = number> = Readonly<Record<Civ4Component, T>>;

/** Rules whose maxima are all known. */
export type Scoring = Omit<Civ4Rules, "max"> & { readonly max: Civ4Components };

export function eachComponent<T>(of: (component: Civ4Component) => T): Civ4Components<T> {
  return { population: of("population"), land: of("land"), tech: of("tech"), wonders: of("wonders") };
}

export function totalOf({ population, land, tech, wonders }: Civ4Components): number {
  return population + land + tech + wonders;
}

/** Adding 0 turns the -0 of a negative percentage into 0. */
function percentOf(percent: number, points: number): number {
  return Math.floor((percent * points) / 100) + 0;
}

export function difficultyPercent(rules: Omit<Scoring, "max">): number {
  return 100 + rules.handicapOffsetPercent + rules.difficulty * rules.handicapPerLevelPercent;
}

export function scoreboardPoints(rules: Scoring, component: Civ4Component, raw: number): number {
  if (rules.endTurn === 0) return 0;
  const factor = rules.factors[component];
  const max = rules.max[component];
  const free = percentOf(rules.freePercent, max);
  return free + max === 0 ? factor : Math.floor((factor * (raw + free)) / (free + max));
}

export function scoreboardTotal(rules: Scoring, raw: Civ4Components, points = scoreboardPoints): number {
  return totalOf(eachComponent((component) => points(rules, component, raw[component])));
}

export function lossPoints(rules: Scoring, component: Civ4Component, raw: number): number {
  return percentOf(difficultyPercent(rules), scoreboardPoints(rules, component, raw));
}

/** What a winner is measured against: a curve from the initial value at turn 0 to the maximum at the end. */
export function expectedValue(rules: Scoring, component: Civ4Component, turn: number): number {
  const initial = rules.initial[component];
  const max = rules.max[component];
  const elapsed = turn / rules.endTurn;
  return component !== "wonders" && initial !== 0
    ? initial * pow(Math.floor(max / initial), elapsed)
    : initial + elapsed * (max - initial);
}

export function unroundedWinPoints(
  rules: Scoring,
  component: Civ4Component,
  raw: number,
  turn: number,
): number {
  if (rules.endTurn === 0) return 0;
  const factor = rules.factors[component];
  const victory = 100 + rules.victoryPercent;
  const expected = expectedValue(rules, component, turn);
  // Only a turn hundreds of games past the end overflows, and by then a win is worth nothing.
  if (expected > 1e200) return 0;
  const free = (rules.freePercent * expected) / 100;
  if (free + expected === 0) return percentOf(difficultyPercent(rules), percentOf(victory, factor));
  return (difficultyPercent(rules) * ((victory * ((factor * (raw + free)) / (free + expected))) / 100)) / 100;
}

export function winPoints(rules: Scoring, component: Civ4Component, raw: number, turn: number): number {
  return Math.trunc(unroundedWinPoints(rules, component, raw, turn)) + 0;
}

/** A vassal keeps half of its own. Anyone else shares with its team the halves that the team's vassals give up. */
export function withVassals(
  own: number,
  isVassal: boolean,
  vassals: readonly number[],
  teamSize: number,
): number {
  if (isVassal) return Math.floor(own / 2);
  const tribute = vassals.reduce((sum, theirs) => sum + Math.floor(theirs / 2), 0);
  return own + Math.floor(tribute / Math.max(1, teamSize));
}
