import { type BattleQueries, battleQueries } from "../battles/queries.js";
import { type VictoryCellQueries, victoryCellQueries } from "../battles/victory-cells/queries.js";
import { type DirectorQueries, directorQueries } from "../systems/director/queries.js";
import { type InfluenceQueries, influenceQueries } from "../systems/influence/queries.js";
import type { Header } from "../model/header.js";
import { type Feed, Pipeline, type Snapshot } from "../pipeline/pipeline.js";
import { KINDS, type Rules } from "../rules/rules.js";
import { type StandingsQueries, standingsQueries } from "../systems/standings/queries.js";

/** A match in play. It holds only its present state. A query includes the open tick and changes nothing. */
export interface Match
  extends Feed,
    StandingsQueries,
    BattleQueries,
    VictoryCellQueries,
    InfluenceQueries,
    DirectorQueries {}

/** `rules` is one layer or a list of layers, lowest first. Throws an `InputError` for a bad header or bad rules. */
export function createMatch(header: Header, rules?: Rules | readonly Rules[]): Match {
  return matchOn(Pipeline.create(KINDS, header, rules));
}

/** Goes on exactly as the match that gave the snapshot would have. */
export function restoreMatch(snapshot: Snapshot): Match {
  return matchOn(Pipeline.restore(KINDS, snapshot));
}

export function matchOn(pipeline: Pipeline): Match {
  return {
    ...pipeline.feed(),
    ...standingsQueries(pipeline),
    ...battleQueries(pipeline),
    ...victoryCellQueries(pipeline),
    ...influenceQueries(pipeline),
    ...directorQueries(pipeline),
  };
}
