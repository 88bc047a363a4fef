import type { Battle } from "../model/outcomes.js";
import type { Pipeline } from "../pipeline/pipeline.js";
import { battlesKind } from "./kind.js";

export interface BattleQueries {
  /** The battles still being fought. `winner` is whoever would win if each ended now. */
  openBattles(): Battle[];
}

export function battleQueries(pipeline: Pipeline): BattleQueries {
  return { openBattles: () => pipeline.system(battlesKind)?.openBattles() ?? [] };
}
