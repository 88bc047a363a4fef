import type { Battle } from "../../model/outcomes.js";
import { hasMap, type HistoryRecorder, type SystemKind } from "../../pipeline/system.js";
import { BattleDetector, type SavedBattles } from "./detector.js";
import { battleRulesShape } from "./settings.generated.js";
import type { BattleRules } from "./settings.js";

export interface BattleQueries {
  /** The battles still being fought. `winner` is whoever would win if each ended now. */
  openBattles(): Battle[];
}

export interface BattleHistory {
  /** In order of their start. */
  readonly battles: readonly Battle[];
}

export const battlesSystem: SystemKind<"battles", BattleRules, BattleDetector, BattleQueries, BattleHistory> =
  {
    section: "battles",
    needs: ["scale"],
    keys: ["battles"],
    shape: battleRulesShape,
    create: (context, rules, saved) =>
      rules.enabled && hasMap(context)
        ? new BattleDetector(context, rules, saved as SavedBattles | undefined)
        : undefined,
    queries: (detector) => ({ openBattles: () => detector?.openBattles() ?? [] }),
    recorder: recordBattles,
  };

function recordBattles(): HistoryRecorder<BattleHistory> {
  const battles: Battle[] = [];
  return {
    hear(outcome) {
      if (outcome.type === "battle-ended") battles.push(outcome.battle);
    },
    history: () => ({ battles: [...battles].sort((a, b) => a.start - b.start || a.id - b.id) }),
  };
}
