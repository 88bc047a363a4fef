import * as z from "zod/mini";
import { choiceSetting, flagSetting, numberSetting, section, setting } from "../../model/settings.js";
import { Civ4Rules } from "../../games/civ4/score/settings.js";
import { GalCiv2Rules } from "../../games/galciv2/score/settings.js";
import { DEFAULT_PARTS } from "../../standings/presets.js";

export const LeadRules = section("When the lead changes hands.", {
  marginPercent: numberSetting(1, "How far a challenger must pass the leader's score.", { unit: "%" }),
  holdSeconds: numberSetting(0, "How long it must stay there.", { unit: "seconds" }),
  holdTurns: numberSetting(0, "The same, in a match of turns.", { unit: "turns" }),
});
export type LeadRules = z.output<typeof LeadRules>;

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
