// What a row keeps of an analysis.
import type { Analysis, MatchSummary } from "../analysis/analysis.js";
import { nameOf, say } from "../analysis/narrate.js";
import { battlesWon, biggestBattles } from "../analysis/tallies.js";
import { clockOf, yearAt } from "../model/clock.js";
import type { Battle } from "../model/outcomes.js";
import { hasResult } from "../model/results.js";
import { battleClaim } from "../narration/claims.js";
import { fallenBy, teamAt } from "../systems/standings/past.js";
import { byStanding } from "../systems/standings/ranking.js";
import type { Identity } from "./identity.js";
import type { RowBattle, RowMatch } from "./row.js";

/** The keys that a row is made from. */
export const ROW_KEYS = ["standings", "battles", "odds"] as const;

const LEADER_PERCENTS = [25, 50, 75, 90];
const BATTLES_IN_A_ROW = 3;

export function rowMatchOf(analysis: Analysis, identity: Identity): RowMatch {
  const { match, standings, battles, odds } = analysis;
  const { game, title, playedAt, clock, ticksPerSecond, start, end, victory } = match;
  const playing = match.players.filter(({ role }) => role === "player");
  const placings = hasResult(playing) ? standings.placings : [];
  const players = playing.map(({ id, name, account, team, faction, result }) => ({
    ...{ id, name, account, team, faction, result },
    place: placings.find(({ player }) => player === id)?.place ?? null,
    score: standings.final.find(({ player }) => player === id)?.score ?? null,
    battlesWon: battlesWon(analysis, id),
  }));
  return {
    ...identity,
    ...{ game, title, playedAt, clock, ticksPerSecond, start, end, victory, players },
    battleCount: battles.length,
    bestBattles: biggestBattles(analysis, BATTLES_IN_A_ROW).map((battle) => rowBattleOf(battle, match)),
    leaders: LEADER_PERCENTS.map((percent) => ({
      percent,
      players: leadersAt(start + ((end - start) * percent) / 100, analysis),
    })),
    ...(odds.drama !== null && { drama: Number(odds.drama.toFixed(3)) }),
    ...(odds.comeback && { comeback: Number(odds.comeback.chance.toPrecision(3)) }),
  };
}

function rowBattleOf(battle: Battle, match: MatchSummary): RowBattle {
  const { start, end, at, value, sides, winner } = battle;
  const year = yearAt(start, clockOf(match));
  return {
    ...{ start, end, at, value },
    sides: sides.map((side) => side.map((player) => nameOf(match, player))),
    draw: winner === null,
    text: say(match, { ...battleClaim(battle), place: undefined }, "title"),
    ...(year !== null && { year }),
  };
}

/** It goes by the last sample at or before `t`, so that later events cannot change it. */
function leadersAt(t: number, { standings }: Analysis): string[] {
  const sample = standings.t.filter((sampled) => sampled <= t).length - 1;
  const outAt = fallenBy(standings, t);
  const [first, second] = standings.teams
    .map(({ players }) => players.filter((id) => (standings.scores[id]?.[sample] ?? null) !== null))
    .filter((players) => players.length > 0)
    .map((players) => ({ players, ...teamAt(standings, players, sample, outAt) }))
    .sort(byStanding);
  return first && second && byStanding(first, second) < 0 ? first.players : [];
}
