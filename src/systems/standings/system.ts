import type { Settings, Shape } from "../../model/shape.js";
import type { SystemKind } from "../../pipeline/system.js";
import { checkStandingsRules } from "./check.js";
import { formulaModel } from "./formula/model.js";
import { recordStandings, type StandingsKeys } from "./history.js";
import { measuredScore } from "./measured-score.js";
import { type StandingsQueries, standingsQueries } from "./queries.js";
import type { ScoreContext, ScoreModelKind } from "./scorer.js";
import { standingsRulesShape } from "./settings.generated.js";
import type { StandingsRules } from "./settings.js";
import { type SavedStandings, Standings } from "./standings.js";

/** The standings' own settings, and those of each model. */
export type RulesWith<Models extends ScoreModelKind> = Omit<StandingsRules, "model"> & {
  /** Any other name is a plugin's. */
  model: "formula" | Models["name"] | (string & {});
} & { [Model in Models as Model["name"]]: NonNullable<NonNullable<Model["shape"]>["output"]> };

/** Of two models with one name, the later scores. */
export function standingsSystem<Models extends ScoreModelKind>(
  models: readonly Models[],
): SystemKind<"standings", RulesWith<Models>, Standings, StandingsQueries, StandingsKeys> {
  return {
    section: "standings",
    needs: ["battles", "victoryCells"],
    keys: ["standings"],
    shape: shapeWith(models) as Shape<RulesWith<Models>>,
    merging: { parts: "replace-whole" },
    check: (rules, presets) => checkStandingsRules(rules, presets),
    create(context, rules, saved) {
      if (!rules.enabled) return undefined;
      const settings: Settings = rules;
      const kind = models.filter(({ name }) => name === rules.model).at(-1);
      const state = saved as SavedStandings | undefined;
      const scorer = (scoreContext: ScoreContext) => {
        if (kind) return kind.create(scoreContext, settings[kind.name]);
        const hasParts = Object.keys(rules.parts).length > 0;
        return hasParts ? formulaModel(scoreContext, rules.parts) : measuredScore(scoreContext, state?.model);
      };
      // Any model may read `landHeld`, but rule files have its setting among Civ4's, whose idea it is.
      const { landHeldTurns } = settings.civ4 as { landHeldTurns: number };
      const setup = { scorer, lead: rules.lead, landHeldTurns };
      return new Standings(context, setup, state);
    },
    queries: standingsQueries,
    recorder: recordStandings,
  };
}

function shapeWith(models: readonly ScoreModelKind[]): Shape {
  const properties = { ...standingsRulesShape.properties };
  const names = new Set(["formula", ...models.map(({ name }) => name)]);
  properties.model = { ...properties.model, enum: [...names] };
  for (const { name, shape } of models) if (shape) properties[name] = shape;
  return { ...standingsRulesShape, properties };
}
