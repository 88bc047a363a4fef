import type * as z from "zod/mini";
import { numberSetting, section } from "../../model/settings.js";

const SECONDS = { max: 86_400, unit: "seconds" };

export const HighlightRules = section("The highlight reel.", {
  seconds: numberSetting(90, "Most that the reel lasts. 0 picks none.", SECONDS),
  minClipSeconds: numberSetting(5, "Shortest clip.", { ...SECONDS, above: 0 }),
  leadInSeconds: numberSetting(2, "Shown before a clip's action.", SECONDS),
  aftermathSeconds: numberSetting(1, "Shown after a clip's action.", SECONDS),
});
export type HighlightRules = z.output<typeof HighlightRules>;
