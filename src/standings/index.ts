// warscore/standings: scores, ranks and lead changes without the other systems, and the score calculators.
import type { Header } from "../model/header.js";
import type { SharedRules } from "../model/layering.js";
import { type Feed, Pipeline, type Snapshot } from "../pipeline/pipeline.js";
import type { Layer } from "../model/settings.js";
import { type StandingsRules, standingsKind } from "../systems/standings/check.js";
import { type StandingsQueries, standingsQueries } from "../systems/standings/queries.js";

export * from "../entries/common.js";
export * from "../games/civ4/score/index.js";
export { checkFormula, type FormulaCheck } from "../systems/standings/formula/check.js";
export {
  type GalCiv2Options,
  type GalCiv2Score,
  type GalCiv2Sooner,
  type GalCiv2Stretch,
  type GalCiv2Turn,
  scoreGalCiv2,
  scoreGalCiv2Sooner,
} from "../games/galciv2/score/calculator.js";
export { type GalCiv2Ships, galciv2Might } from "../games/galciv2/score/fleet.js";
export {
  GALCIV2_CURVES,
  GALCIV2_READINGS,
  GALCIV2_VICTORIES,
  type GalCiv2Curve,
  type GalCiv2Rules,
  type GalCiv2Victory,
} from "../games/galciv2/score/rules.js";
export type { StandingsRules } from "../systems/standings/check.js";
export type { Placing, Standing, TeamStanding } from "../systems/standings/queries.js";

export interface StandingsMatch extends Feed, StandingsQueries {}

type Rules = SharedRules & { readonly standings?: Layer<StandingsRules> };

/** Alone, it hears of no border, battle or victory: give `land`, `battlesWon` and `victories` as statistics. */
export function createStandings(header: Header, rules?: Rules | readonly Rules[]): StandingsMatch {
  return matchOn(Pipeline.create([standingsKind], header, rules));
}

export function restoreStandings(snapshot: Snapshot): StandingsMatch {
  return matchOn(Pipeline.restore([standingsKind], snapshot));
}

function matchOn(pipeline: Pipeline): StandingsMatch {
  return { ...pipeline.feed(), ...standingsQueries(pipeline) };
}
