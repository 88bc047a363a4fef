// What `analyze` returns. Times are in ticks and places in map units.
import type { Diagnostic } from "../model/diagnostics.js";
import type { HistoryOf } from "../pipeline/system.js";
import type { AnySystem } from "../games/rule-sections.js";
import type { MatchHistory } from "./match-history.js";

export type { Territory, TerritoryFrame } from "../systems/influence/history.js";
export type { OddsHistory } from "../systems/odds/history.js";
export type { Series, StandingsHistory } from "../systems/standings/history.js";
export type { CityHistory, MatchSummary, PlayerSummary } from "./match-history.js";

/** The match itself, and each system's history. */
export interface Analysis extends MatchHistory, HistoryOf<AnySystem> {
  readonly warscore: 1;
  readonly diagnostics: readonly Diagnostic[];
}
