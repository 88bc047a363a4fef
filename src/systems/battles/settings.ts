import type * as z from "zod/mini";
import { flagSetting, numberSetting, section } from "../../model/settings.js";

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
  minDeaths: numberSetting(3, "A fight with fewer deaths is not reported.", { unit: "heads" }),
  minValue: numberSetting(0, "A fight in which less value was lost is not reported."),
  drawPercent: numberSetting(10, "A side wins only if it did better by more than this share of all losses.", {
    max: 100,
    unit: "%",
  }),
});
export type BattleRules = z.output<typeof BattleRules>;
