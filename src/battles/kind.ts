import type { SystemKind } from "../pipeline/system.js";
import { BattleDetector, type SavedBattles } from "./detector.js";
import { battleRulesShape } from "../systems/battles/settings.generated.js";
import type { BattleRules } from "../systems/battles/settings.js";

export type { BattleRules };

export const battlesKind: SystemKind<BattleRules, BattleDetector> = {
  section: "battles",
  shape: battleRulesShape,
  presets: {
    turns: { linkPlots: 3, maxRadiusPlots: 5 },
    // Its maps are crowded, and with a longer link every war on one runs into the next.
    freeciv: { linkTurns: 2, linkPlots: 2.5, maxTurns: 6, maxRadiusPlots: 3, minDeaths: 3, minValue: 0 },
    sc2: { linkSeconds: 10, linkPlots: 20, maxSeconds: 90, maxRadiusPlots: 40, minDeaths: 3, minValue: 500 },
  },
  create: (stage, rules, saved) =>
    rules.enabled && stage.geometry
      ? new BattleDetector(stage, stage.geometry, rules, saved as SavedBattles | undefined)
      : undefined,
};
