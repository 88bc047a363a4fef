import type * as z from "zod/mini";
import { flagSetting, growBeyondSetting, numberSetting, section } from "../../model/settings.js";

export const BattleRules = section("How deaths are linked into battles, and who wins one.", {
  enabled: flagSetting(true, "Whether battles are detected."),
  linkSeconds: numberSetting(10, "A death joins a battle that had a death this recently.", {
    unit: "seconds",
  }),
  linkTurns: numberSetting(2, "The same, in a match of turns.", { unit: "turns" }),
  linkPlots: numberSetting(20, "That earlier death must also be this near.", { above: 0, unit: "plots" }),
  maxSeconds: numberSetting(90, "A battle closes this long after its first death.", { unit: "seconds" }),
  maxTurns: numberSetting(10, "The same, in a match of turns.", { unit: "turns" }),
  maxRadiusPlots: numberSetting(40, "A death that would stretch a battle beyond this starts another.", {
    above: 0,
    unit: "plots",
  }),
  growBeyondPlots: growBeyondSetting(),
  minDeaths: numberSetting(3, "A fight with fewer deaths is not reported.", { unit: "heads" }),
  minValue: numberSetting(0, "A fight in which less value was lost is not reported."),
  minSharePercent: numberSetting(
    0,
    "Nor is one that cost less than this share of the match's recent losses.",
    {
      max: 100,
      unit: "%",
    },
  ),
  groundPercent: numberSetting(0, "How much of the result is the plots taken. The rest is the losses.", {
    max: 100,
    unit: "%",
  }),
  namedCities: flagSetting(
    true,
    "Whether a city's name says where it is. If not, a place is its owner's numbered base.",
  ),
  drawPercent: numberSetting(10, "A side wins only if it did better by more than this share of the whole.", {
    max: 100,
    unit: "%",
  }),
});
export type BattleRules = z.output<typeof BattleRules>;
