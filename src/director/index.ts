// `warscore/director`: the camera director, without the other systems.
import type { Header } from "../model/header.js";
import type { SharedRules } from "../model/layering.js";
import { type Feed, Pipeline, type Snapshot } from "../pipeline/pipeline.js";
import type { Layer } from "../model/settings.js";
import { type DirectorRules, directorKind } from "../systems/director/system.js";
import { type DirectorQueries, directorQueries } from "../systems/director/queries.js";

export * from "../entries/common.js";
export type { ShotMode, ShotRule, ShotScore, ShotTip } from "../model/shots.js";
export type { Beat, Story } from "../systems/director/candidates/stories.js";
export { type Camera, cameraAt } from "../systems/director/camera/playback.js";
export type { DirectorControls, RosterEntry } from "../systems/director/queries.js";
export type { DirectorRules };

export interface DirectorMatch extends Feed, DirectorQueries {}

type Rules = SharedRules & Layer<{ director: DirectorRules }>;

/** It takes the same header, events and rules as `createMatch`, and passes over the other systems' settings. */
export function createDirector(header: Header, rules?: Rules | readonly Rules[]): DirectorMatch {
  return matchOn(Pipeline.create([directorKind], header, rules));
}

export function restoreDirector(snapshot: Snapshot): DirectorMatch {
  return matchOn(Pipeline.restore([directorKind], snapshot));
}

function matchOn(pipeline: Pipeline): DirectorMatch {
  return { ...pipeline.feed(), ...directorQueries(pipeline) };
}
