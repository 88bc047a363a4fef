// `warscore/influence`: culture, borders and sieges, for a game that wants nothing else.
import type { Header } from "../model/header.js";
import type { SharedRules } from "../model/layering.js";
import { type Feed, Pipeline, type Snapshot } from "../pipeline/pipeline.js";
import type { Layer } from "../model/settings.js";
import { type InfluenceRules, influenceKind } from "../systems/influence/system.js";
import { type InfluenceQueries, influenceQueries } from "../systems/influence/queries.js";

export * from "../entries/common.js";
export type { InfluenceRules };

export interface InfluenceMatch extends Feed, InfluenceQueries {}

/** One layer of rules. The sections of other systems are passed over. */
interface Rules extends SharedRules {
  readonly influence?: Layer<InfluenceRules>;
}

/** `rules` is one layer or a list of layers, lowest first. Throws an `InputError` for a bad header or bad rules. */
export function createInfluence(header: Header, rules?: Rules | readonly Rules[]): InfluenceMatch {
  return matchOn(Pipeline.create([influenceKind], header, rules));
}

/** Goes on exactly as the match that gave the snapshot would have. */
export function restoreInfluence(snapshot: Snapshot): InfluenceMatch {
  return matchOn(Pipeline.restore([influenceKind], snapshot));
}

function matchOn(pipeline: Pipeline): InfluenceMatch {
  return { ...pipeline.feed(), ...influenceQueries(pipeline) };
}
