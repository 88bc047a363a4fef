import { type Diagnostic, error, warning } from "../../model/diagnostics.js";
import type { SystemKind } from "../../pipeline/system.js";
import { civ4Model } from "../../games/civ4/score/score-model.js";
import { checkFormula } from "./formula/check.js";
import { formulaModel } from "./formula/model.js";
import { galciv2Model } from "../../games/galciv2/score/score-model.js";
import { DEFAULT_PARTS, STANDINGS_PRESETS } from "../../standings/presets.js";
import type { ScoreContext, ScoreModel } from "./scorer.js";
import { standingsRulesShape } from "./settings.generated.js";
import type { StandingsRules } from "./settings.js";
import { type SavedStandings, Standings } from "./standings.js";

export type { StandingsRules };

/** An analysis holds a series for each part of each player. */
const MOST_PARTS = 100;

function check({ model, parts }: StandingsRules): Diagnostic[] {
  const at = { path: "standings.parts" };
  const entries = Object.entries(parts);
  if (entries.length > MOST_PARTS)
    return [
      error("bad-value", `standings.parts has ${entries.length} parts; the limit is ${MOST_PARTS}.`, at),
    ];
  const found = entries.flatMap(([name, text]) =>
    checkFormula(text).diagnostics.map(({ code, message, at: { column } = {} }) => {
      const path = `${at.path}.${name}`;
      return error(code, `${path}, column ${column ?? 1}: ${message}`, { path, column });
    }),
  );
  if (model === "formula" && entries.length === 0)
    found.push(warning("no-parts", "standings.parts is empty, so every score is 0.", at));
  const stock = [DEFAULT_PARTS, ...Object.values(STANDINGS_PRESETS).map((preset) => preset.parts)];
  if (
    model !== "formula" &&
    entries.length > 0 &&
    !stock.some((own) => JSON.stringify(own) === JSON.stringify(parts))
  ) {
    const message = `standings.parts is not used, since standings.model is "${model}". Set it to "formula".`;
    found.push(warning("unused-parts", message, at));
  }
  return found;
}

function modelOf(rules: StandingsRules, context: ScoreContext): ScoreModel {
  if (rules.model === "civ4") return civ4Model(context, rules.civ4);
  return rules.model === "galciv2"
    ? galciv2Model(context, rules.galciv2)
    : formulaModel(context, rules.parts);
}

export const standingsKind: SystemKind<StandingsRules, Standings> = {
  section: "standings",
  shape: standingsRulesShape,
  presets: STANDINGS_PRESETS,
  check,
  create(stage, rules, saved) {
    if (!rules.enabled) return undefined;
    const { lead, civ4 } = rules;
    const model = (context: ScoreContext) => modelOf(rules, context);
    return new Standings(
      stage,
      { model, lead, landHeldTurns: civ4.landHeldTurns },
      saved as SavedStandings | undefined,
    );
  },
};
