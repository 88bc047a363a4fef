// Apart from the list of games, so that a bundle without the standings holds no score.
import { modelsOf } from "../systems/standings/plugin-model.js";
import type { RulesWith } from "../systems/standings/system.js";
import { civ4Model } from "./civ4/score/score-model.js";
import { galciv2Model } from "./galciv2/score/score-model.js";

/** The scores that a formula cannot state. */
export const SCORE_MODELS = [civ4Model, galciv2Model] as const;

export type BuiltInModel = (typeof SCORE_MODELS)[number];

/** The built-in models, and then the plugins'. Those bring no settings, so the type of the rules is the same. */
export function scoreModelsWith(plugins: Parameters<typeof modelsOf>[0]): readonly BuiltInModel[] {
  return [...SCORE_MODELS, ...(modelsOf(plugins) as BuiltInModel[])];
}

export type StandingsRules = RulesWith<BuiltInModel>;
