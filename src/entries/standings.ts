// warscore/standings: scores, ranks and lead changes without the other systems, and the score calculators.
// Alone, it hears of no border, battle or victory: give `land`, `battlesWon` and `victories` as statistics.
import { scoreModelsWith } from "../games/score-models.js";
import type { Header } from "../model/header.js";
import { type Feed, Pipeline } from "../pipeline/pipeline.js";
import type { Snapshot } from "../pipeline/snapshot.js";
import type { RulesFor } from "../games/rule-layer.js";
import { checkPlugins, type PluginOptions } from "../rules/plugins.js";
import { createRegistry, startPipeline } from "../rules/registry.js";
import type { StandingsQueries } from "../systems/standings/queries.js";
import { standingsSystem } from "../systems/standings/system.js";

export * from "./common.js";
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
export type { StandingsRules } from "../games/score-models.js";
export type { Placing, Standing, TeamStanding } from "../systems/standings/queries.js";

export interface StandingsMatch extends Feed, StandingsQueries {}

export function createStandings(
  header: Header,
  rules?: RulesFor<"standings">,
  options?: PluginOptions,
): StandingsMatch {
  return startPipeline(registryOf(options), header, rules).match();
}

export function restoreStandings(snapshot: Snapshot, options?: PluginOptions): StandingsMatch {
  return Pipeline.restore(registryOf(options), snapshot).match();
}

function registryOf(options: PluginOptions | undefined) {
  const plugins = checkPlugins(options);
  return createRegistry([standingsSystem(scoreModelsWith(plugins))], plugins);
}
