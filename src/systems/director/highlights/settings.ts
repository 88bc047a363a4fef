import type * as z from "zod/mini";
import { numberSetting, section } from "../../../model/settings.js";

const SECONDS = { max: 86_400, unit: "seconds" };

export const HighlightRules = section("The highlight reel.", {
  seconds: numberSetting(90, "Most that the reel lasts. 0 picks none.", SECONDS),
  minClipSeconds: numberSetting(5, "Shortest clip.", { ...SECONDS, above: 0 }),
  maxClipSeconds: numberSetting(30, "Longest clip.", { ...SECONDS, above: 0 }),
  minGapSeconds: numberSetting(2, "Least that a cut skips.", SECONDS),
  leadInSeconds: numberSetting(3, "Shown before a clip's action.", SECONDS),
  aftermathSeconds: numberSetting(1.5, "Shown after a clip's action.", SECONDS),
  swingFactor: numberSetting(
    2,
    "Action is worth more by this many times the swing of the odds that it caused.",
    { max: 100 },
  ),
  storyPercent: numberSetting(1, "Worth of a city's fall, out of all that the match destroyed.", {
    max: 100,
    unit: "%",
  }),
});
export type HighlightRules = z.output<typeof HighlightRules>;
