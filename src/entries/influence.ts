// `warscore/influence`: culture, borders and sieges, without the other systems.
import type { Header } from "../model/header.js";
import { type Feed, Pipeline } from "../pipeline/pipeline.js";
import type { Snapshot } from "../pipeline/snapshot.js";
import type { RulesFor } from "../games/rule-layer.js";
import { checkPlugins, type PluginOptions } from "../rules/plugins.js";
import { createRegistry, startPipeline } from "../rules/registry.js";
import type { InfluenceQueries } from "../systems/influence/queries.js";
import { influenceSystem } from "../systems/influence/system.js";

export * from "./common.js";
export type { InfluenceRules } from "../systems/influence/settings.js";

export interface InfluenceMatch extends Feed, InfluenceQueries {}

export function createInfluence(
  header: Header,
  rules?: RulesFor<"influence">,
  options?: PluginOptions,
): InfluenceMatch {
  return startPipeline(registryOf(options), header, rules).match();
}

export function restoreInfluence(snapshot: Snapshot, options?: PluginOptions): InfluenceMatch {
  return Pipeline.restore(registryOf(options), snapshot).match();
}

function registryOf(options: PluginOptions | undefined) {
  return createRegistry([influenceSystem], checkPlugins(options));
}
