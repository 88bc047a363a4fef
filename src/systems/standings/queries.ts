import { groupBy } from "../../model/group-by.js";
import type { MatchContext } from "../../pipeline/system.js";
import { byLasting, byScore, byStanding, type Contender, rankBy, teamEliminatedAt } from "./ranking.js";
import { sum } from "./scorer.js";
import type { Standings } from "./standings.js";

export interface Standing {
  readonly player: string;
  /** By score, with those who are out below those who are in. Equals share a rank: 1, 2, 2, 4. */
  readonly rank: number;
  readonly score: number;
  /** They add up to the score. */
  readonly parts: Readonly<Record<string, number>>;
  /** Under the Civ4 model: what a win at this moment would score. */
  readonly winNow?: number;
}

export interface TeamStanding {
  /** For a player without a team, the player's id. */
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
  /** Every seat whose role is `player`, by rank. */
  standings(): Standing[];
  /** By rank. A team's score is its players' together, and it is out once all of them are. */
  teams(): TeamStanding[];
  /** The order of finishing: by the result, then by who lasted longer, then by score. Winners share first place. */
  placings(): Placing[];
}

const RESULTS = ["win", "tie", "unknown", "loss"];

export function standingsQueries(system: Standings | undefined, context: MatchContext): StandingsQueries {
  const { players } = context;
  const scored = () =>
    (system?.explain(context.now()) ?? []).map((row) => {
      const { id, result, eliminatedAt } = players.at(row.seat);
      return Object.assign(row, { id, result, eliminatedAt });
    });

  function standings(): Standing[] {
    return rankBy(scored(), byStanding).map(([{ id, score, parts, winNow }, rank]) => {
      const row = { player: id, rank, score, parts };
      return winNow === undefined ? row : { ...row, winNow };
    });
  }

  function teams(): TeamStanding[] {
    const totals = [...groupBy(scored(), ({ seat }) => players.teamOf(seat))].map(([first, mates]) => ({
      team: players.at(first).team ?? players.idOf(first),
      players: mates.map(({ id }) => id),
      score: sum(mates.map(({ forTeam }) => forTeam)),
      eliminatedAt: teamEliminatedAt(mates.map(({ eliminatedAt }) => eliminatedAt)),
      result: mates.find(({ result }) => result === "win")?.result,
    }));
    return rankBy(totals, byStanding).map(([{ eliminatedAt, result, score, ...team }, rank]) => ({
      ...team,
      rank,
      score,
    }));
  }

  function placings(): Placing[] {
    return rankBy(scored(), byFinish).map(([{ id, eliminatedAt }, place]) => ({
      player: id,
      place,
      eliminatedAt,
    }));
  }

  return { standings, teams, placings };
}

function byFinish(a: Required<Contender>, b: Required<Contender>): number {
  const result = RESULTS.indexOf(a.result) - RESULTS.indexOf(b.result);
  if (result !== 0 || a.result === "win" || a.result === "tie") return result;
  return byLasting(a, b) || byScore(a, b);
}
