// How things stood at one of a history's samples.
import type { Series, StandingsHistory } from "./history.js";
import { type Contender, teamEliminatedAt } from "./ranking.js";

/** When each player who was out at tick `t` had fallen. */
export function fallenBy({ placings }: StandingsHistory, t: number): Map<string, number> {
  return new Map(
    placings.flatMap(({ player, eliminatedAt: at }) =>
      at !== null && at <= t ? [[player, at] as const] : [],
    ),
  );
}

/** The score over time of the team that this player is on, or its own if it has no team-mates. */
export function teamSeriesOf({ teams, teamScores, scores }: StandingsHistory, player: string): Series {
  const own = teams.find(({ players }) => players.includes(player));
  if (!own) return [];
  return (own.players.length > 1 ? teamScores[own.team] : scores[player]) ?? [];
}

/** `outAt` is what `fallenBy` gives for that sample. */
export function teamAt(
  history: StandingsHistory,
  players: readonly string[],
  sample: number,
  outAt: ReadonlyMap<string, number>,
): Contender {
  return {
    score: teamSeriesOf(history, players[0] ?? "")[sample] ?? 0,
    eliminatedAt: teamEliminatedAt(players.map((id) => outAt.get(id) ?? null)),
  };
}
