import * as z from "zod/mini";
import { flagSetting, measuredSetting, numberSetting, section, setting } from "../../model/settings.js";

export const WarRules = section("Who is fighting whom, and where their land meets.", {
  enabled: flagSetting(true, "Whether wars and fronts are followed."),
  quietSeconds: measuredSetting(
    "A war is over once nothing has been killed or taken for this long.",
    "6 times the match's soon",
    {
      unit: "seconds",
    },
  ),
  quietTurns: measuredSetting("The same, in a match of turns.", "5 times the match's soon", {
    unit: "turns",
  }),
  frontsFrom: setting(
    z.nullable(z.enum(["land", "armies"])),
    null,
    "What fronts follow. With null, armies if the game sends forces and tells of no land or culture.",
  ),
  advanceSeconds: numberSetting(
    10,
    "Who is advancing over land is judged over one to two spans of this length.",
    {
      min: 0.01,
      unit: "seconds",
    },
  ),
  advanceTurns: numberSetting(3, "The same, in a match of turns.", { min: 0.01, unit: "turns" }),
  drawPercent: numberSetting(
    10,
    "A war is won only by more than this share of its ground, or of its losses.",
    {
      max: 100,
      unit: "%",
    },
  ),
  lossesCount: flagSetting(true, "Whether losses decide a war that ground and cities do not."),
  declarations: setting(
    z.array(z.string()),
    [],
    "Moments that open a war. If there are any, plots and cities that change hands open none.",
  ),
  treaties: setting(z.array(z.string()), [], "Moments that end a war."),
});
export type WarRules = z.output<typeof WarRules>;
export type FrontSource = NonNullable<WarRules["frontsFrom"]>;
