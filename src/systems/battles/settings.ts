import type * as z from "zod/mini";
import {
  flagSetting,
  growBeyondSetting,
  measuredSetting,
  numberSetting,
  section,
} from "../../model/settings.js";

export const BattleRules = section("How deaths are linked into battles, and who has won one.", {
  enabled: flagSetting(true, "Whether battles are detected."),
  linkSeconds: measuredSetting("A death joins a battle that had a death this recently.", "the match's soon", {
    unit: "seconds",
  }),
  linkTurns: measuredSetting("The same, in a match of turns.", "the match's soon", { unit: "turns" }),
  linkPlots: measuredSetting("That earlier death must also be this near.", "the match's near", {
    above: 0,
    unit: "plots",
  }),
  maxSeconds: measuredSetting(
    "A battle closes this long after its first death.",
    "90, or 4 times linkSeconds if that is more",
    {
      unit: "seconds",
    },
  ),
  maxTurns: measuredSetting("The same, in a match of turns.", "24, or 4 times linkTurns", { unit: "turns" }),
  maxRadiusPlots: measuredSetting(
    "A death that would stretch a battle beyond this starts another.",
    "twice the link",
    {
      above: 0,
      unit: "plots",
    },
  ),
  growBeyondPlots: growBeyondSetting(),
  minDeaths: numberSetting(3, "A fight with fewer deaths is not reported.", { unit: "heads" }),
  minValue: measuredSetting("A fight in which less value was lost is not reported.", "two ordinary losses"),
  minSharePercent: numberSetting(
    1,
    "Nor is one that cost less than this share of the match's recent losses.",
    {
      max: 100,
      unit: "%",
    },
  ),
  groundPercent: measuredSetting(
    "How much of the result is the plots taken. The rest is the losses.",
    "100 where ground decides the match and some was taken, and else 0",
    {
      max: 100,
      unit: "%",
    },
  ),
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
