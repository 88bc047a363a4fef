import type { Pipeline } from "../model/pipeline.js";

export interface Standing {
  readonly player: string;
  readonly rank: number;
  readonly score: number;
  readonly parts: Readonly<Record<string, number>>;
  readonly winNow?: number;
}

export interface TeamStanding {
  readonly team: string;
  readonly players: readonly string[];
  readonly rank: number;
  readonly score: number;
}

export interface Placing {
  readonly player: string;
  readonly place: number;
  readonly eliminatedAt: number | null;
}

export interface StandingsQueries {
  standings(): Standing[];
  teams(): TeamStanding[];
  placings(): Placing[];
}

export function standingsQueries(pipeline: Pipeline): StandingsQueries {
  void pipeline;
  return { standings: () => [], teams: () => [], placings: () => [] };
}
