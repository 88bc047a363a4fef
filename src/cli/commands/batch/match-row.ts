// What a row keeps of an analysis.
import type { Analysis } from "../../../analysis/match-history.js";
import { fingerprintOf } from "./fingerprint.js";
import type { RowMatch } from "./row.js";

const LEADER_PERCENTS = [25, 50, 75, 90];
const BATTLES_IN_A_ROW = 3;

export function rowMatchOf(analysis: Analysis): RowMatch {
  const { match, standings, battles } = analysis;
  const { game, title, playedAt, clock, ticksPerSecond, start, end, victory } = match;
  const nameOf = (player: string) => match.players.find(({ id }) => id === player)?.name ?? player;
  const players = match.players
    .filter(({ role }) => role === "player")
    .map(({ id, name, account, team, faction, result }) => ({
      ...{ id, name, account, team, faction, result },
      place: standings.placings.find(({ player }) => player === id)?.place ?? null,
      score: standings.final.find(({ player }) => player === id)?.score ?? null,
      battlesWon: battles.filter(({ winner, sides }) => winner !== null && sides[0]?.includes(id)).length,
    }));
  return {
    id: identityOf(analysis),
    ...{ game, title, playedAt, clock, ticksPerSecond, start, end, victory, players },
    battleCount: battles.length,
    bestBattles: [...battles]
      .sort((a, b) => b.value - a.value || a.id - b.id)
      .slice(0, BATTLES_IN_A_ROW)
      .map(({ start, end, at, value, sides, winner }) => ({
        start,
        end,
        at,
        value,
        sides: sides.map((side) => side.map(nameOf)),
        draw: winner === null,
      })),
    leaders: LEADER_PERCENTS.map((percent) => ({
      percent,
      players: leadersAt(start + ((end - start) * percent) / 100, analysis),
    })),
  };
}

/**
 * Copies have one analysis, however they are named or packed. In StarCraft II each player also saves a recording
 * of their own, which stops when they leave, so there a match is known by its opening: who fought its first
 * battle, where, when and with what losses. Elsewhere that would confuse a designer's many runs of one scenario.
 */
function identityOf({ match, standings, battles, cities }: Analysis): string {
  const { game, title, players } = match;
  if (game === "sc2" && battles[0])
    return fingerprintOf([
      title,
      players.map(({ id, account, faction }) => [id, account, faction]),
      battles[0],
    ]);
  return fingerprintOf([match, standings.scores, battles, cities]);
}

/** It goes by the last sample at or before `t`, so that nothing later has a say. */
function leadersAt(t: number, { match, standings }: Analysis): string[] {
  const sample = standings.t.filter((sampled) => sampled <= t).length - 1;
  const scores = new Map(Object.entries(standings.scores));
  const teams = new Map<string, { players: string[]; score: number }>();
  for (const { id, team } of match.players) {
    const score = scores.get(id)?.[sample] ?? null;
    if (score === null) continue;
    const key = team === null ? `player ${id}` : `team ${team}`;
    const { players = [], score: others = 0 } = teams.get(key) ?? {};
    teams.set(key, { players: [...players, id], score: others + score });
  }
  const [first, second] = [...teams.values()].sort((a, b) => b.score - a.score);
  return first && second && first.score > second.score ? first.players : [];
}
