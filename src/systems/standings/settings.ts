import * as z from "zod/mini";
import { choiceSetting, flagSetting, numberSetting, section, setting } from "../../model/settings.js";
import { DEFAULT_PARTS } from "./default-parts.js";

const lead = section("When the lead changes hands.", {
  marginPercent: numberSetting(1, "How far a challenger must pass the leader's score.", { unit: "%" }),
  holdSeconds: numberSetting(0, "How long it must stay there.", { unit: "seconds" }),
  holdTurns: numberSetting(0, "The same, in a match of turns.", { unit: "turns" }),
});

/** Each score model adds its name to `model`, and its own settings under that name. */
export const StandingsRules = section("Who is ahead.", {
  enabled: flagSetting(true, "Whether the system runs."),
  model: choiceSetting(["formula"], "formula", "How players are scored."),
  parts: setting(
    z.record(z.string(), z.string()),
    DEFAULT_PARTS,
    "For the formula model: named formulas that add up to the score. Replaced whole.",
  ),
  lead,
});
export type StandingsRules = z.output<typeof StandingsRules>;
export type LeadRules = StandingsRules["lead"];
