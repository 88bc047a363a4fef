// `warscore/director`: the camera director, without the other systems.
import type { Header } from "../model/header.js";
import { type Feed, Pipeline } from "../pipeline/pipeline.js";
import type { Snapshot } from "../pipeline/snapshot.js";
import type { RulesFor } from "../games/rule-layer.js";
import { checkPlugins, type PluginOptions } from "../rules/plugins.js";
import { createRegistry, startPipeline } from "../rules/registry.js";
import type { DirectorQueries } from "../systems/director/queries.js";
import { directorSystem } from "../systems/director/system.js";
import { scaleSystem } from "../systems/scale/system.js";

export * from "./common.js";
export type { Beat, Story } from "../systems/director/candidates/stories.js";
export { type Camera, cameraAt } from "../systems/director/camera/playback.js";
export type { DirectorControls, RosterEntry } from "../systems/director/queries.js";
export type { DirectorRules } from "../systems/director/settings.js";

export interface DirectorMatch extends Feed, DirectorQueries {}

export function createDirector(
  header: Header,
  rules?: RulesFor<"director">,
  options?: PluginOptions,
): DirectorMatch {
  return startPipeline(registryOf(options), header, rules).match();
}

export function restoreDirector(snapshot: Snapshot, options?: PluginOptions): DirectorMatch {
  return Pipeline.restore(registryOf(options), snapshot).match();
}

function registryOf(options: PluginOptions | undefined) {
  return createRegistry([scaleSystem, directorSystem], checkPlugins(options));
}
