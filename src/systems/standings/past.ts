// How things stood at one of a history's samples.
import type { StandingsHistory } from "./history.js";
import { type Contender, teamEliminatedAt } from "./ranking.js";
import { sum } from "./scorer.js";

/** When each player who was out at tick `t` had fallen. */
export function fallenBy({ placings }: StandingsHistory, t: number): Map<string, number> {
  return new Map(
    placings.flatMap(({ player, eliminatedAt: at }) =>
      at !== null && at <= t ? [[player, at] as const] : [],
    ),
  );
}

/** The score of these players together, by sample. Unless they are a team as it ended, it is the sum of their own. */
export function scoreTogether(
  { teams, teamScores, scores }: StandingsHistory,
  players: readonly string[],
): (sample: number) => number | null {
  const whole = teams.find(
    (team) => team.players.length === players.length && players.every((id) => team.players.includes(id)),
  );
  if (whole && players.length > 1) return (sample) => teamScores[whole.team]?.[sample] ?? null;
  return (sample) => {
    const known = players.flatMap((id) => scores[id]?.[sample] ?? []);
    return known.length === 0 ? null : sum(known);
  };
}

/** `outAt` is what `fallenBy` gives for that sample. */
export function teamAt(
  history: StandingsHistory,
  players: readonly string[],
  sample: number,
  outAt: ReadonlyMap<string, number>,
): Contender {
  return {
    score: scoreTogether(history, players)(sample) ?? 0,
    eliminatedAt: teamEliminatedAt(players.map((id) => outAt.get(id) ?? null)),
  };
}
