// `warscore/battles`: battles and victory cells, without the other systems.
import type { Header } from "../model/header.js";
import type { SharedRules } from "../model/layering.js";
import { type Feed, Pipeline, type Snapshot } from "../pipeline/pipeline.js";
import type { Layer } from "../model/settings.js";
import { type BattleRules, battlesKind } from "./kind.js";
import { type BattleQueries, battleQueries } from "./queries.js";
import { type VictoryCellRules, victoryCellsKind } from "./victory-cells/kind.js";
import { type VictoryCellQueries, victoryCellQueries } from "./victory-cells/queries.js";

export * from "../entries/common.js";
export type { CellHeat } from "./victory-cells/queries.js";
export type { BattleRules, VictoryCellRules };

export interface BattlesMatch extends Feed, BattleQueries, VictoryCellQueries {}

type Rules = SharedRules & Layer<{ battles: BattleRules; victoryCells: VictoryCellRules }>;

const KINDS = [battlesKind, victoryCellsKind];

/** It takes the same header, events and rules as `createMatch`, and passes over the other systems' settings. */
export function createBattles(header: Header, rules?: Rules | readonly Rules[]): BattlesMatch {
  return matchOn(Pipeline.create(KINDS, header, rules));
}

export function restoreBattles(snapshot: Snapshot): BattlesMatch {
  return matchOn(Pipeline.restore(KINDS, snapshot));
}

function matchOn(pipeline: Pipeline): BattlesMatch {
  return { ...pipeline.feed(), ...battleQueries(pipeline), ...victoryCellQueries(pipeline) };
}
