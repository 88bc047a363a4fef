import * as z from "zod/mini";
import { type Diagnostic, error, warning } from "../model/diagnostics.js";
import { choiceSetting, flagSetting, section, setting } from "../model/settings.js";
import type { SystemKind } from "../model/system.js";
import { Civ4Rules } from "./civ4/model.js";
import { civ4Model } from "./civ4-model.js";
import { checkFormula } from "./formula/check.js";
import { formulaModel } from "./formula/model.js";
import { galciv2Model } from "./galciv2/model.js";
import { GalCiv2Rules } from "./galciv2/rules.js";
import { LeadRules } from "./lead.js";
import { DEFAULT_PARTS, STANDINGS_PRESETS } from "./presets.js";
import type { ScoreContext, ScoreModel } from "./score-model.js";
import { type SavedStandings, Standings } from "./standings.js";

export const StandingsRules = section("Who is ahead.", {
  enabled: flagSetting(true, "Whether the system runs."),
  model: choiceSetting(["formula", "civ4", "galciv2"], "formula", "How players are scored."),
  parts: setting(
    z.record(z.string(), z.string()),
    DEFAULT_PARTS,
    "For the formula model: named formulas that add up to the score. Replaced whole.",
  ),
  lead: LeadRules,
  civ4: Civ4Rules,
  galciv2: GalCiv2Rules,
});
export type StandingsRules = z.output<typeof StandingsRules>;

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
  schema: StandingsRules,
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
