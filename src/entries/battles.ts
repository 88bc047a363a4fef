// `warscore/battles`: battles and victory cells, without the other systems.
import type { Header } from "../model/header.js";
import { type Feed, Pipeline } from "../pipeline/pipeline.js";
import type { Snapshot } from "../pipeline/snapshot.js";
import type { RulesFor } from "../games/rule-layer.js";
import { checkPlugins, type PluginOptions } from "../rules/plugins.js";
import { createRegistry, startPipeline } from "../rules/registry.js";
import { type BattleQueries, battlesSystem } from "../systems/battles/system.js";
import { scaleSystem } from "../systems/scale/system.js";
import { type VictoryCellQueries, victoryCellsSystem } from "../systems/victory-cells/system.js";

export * from "./common.js";
export type { BattleRules } from "../systems/battles/settings.js";
export type { VictoryCellRules } from "../systems/victory-cells/settings.js";
export type { CellHeat } from "../systems/victory-cells/victory-cells.js";

export interface BattlesMatch extends Feed, BattleQueries, VictoryCellQueries {}

export function createBattles(
  header: Header,
  rules?: RulesFor<"battles" | "victoryCells">,
  options?: PluginOptions,
): BattlesMatch {
  return startPipeline(registryOf(options), header, rules).match();
}

export function restoreBattles(snapshot: Snapshot, options?: PluginOptions): BattlesMatch {
  return Pipeline.restore(registryOf(options), snapshot).match();
}

function registryOf(options: PluginOptions | undefined) {
  return createRegistry([scaleSystem, battlesSystem, victoryCellsSystem], checkPlugins(options));
}
