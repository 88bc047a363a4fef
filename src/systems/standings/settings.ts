import * as z from "zod/mini";
import { choiceSetting, flagSetting, nullableSetting, section, setting } from "../../model/settings.js";

const lead = section("When the lead changes hands.", {
  marginPercent: nullableSetting(
    null,
    "How far a challenger must pass the leader's score. With null: 1, or 5 under a measured score.",
    { unit: "%" },
  ),
  holdSeconds: nullableSetting(
    null,
    "How long it must stay there. With null: 0, or under a measured score one that grows with the match.",
    { unit: "seconds" },
  ),
  holdTurns: nullableSetting(null, "The same, in a match of turns.", { unit: "turns" }),
});

/** Each score model adds its name to `model`, and its own settings under that name. */
export const StandingsRules = section("Who is ahead: each player's score and rank.", {
  enabled: flagSetting(true, "Whether the system runs."),
  model: choiceSetting(["formula"], "formula", "How players are scored."),
  parts: setting(
    z.record(z.string(), z.string()),
    {},
    "For the formula model: named formulas that add up to the score. Replaced whole. With none, the score is measured from the match.",
  ),
  lead,
});
export type StandingsRules = z.output<typeof StandingsRules>;
export type LeadRules = StandingsRules["lead"];
