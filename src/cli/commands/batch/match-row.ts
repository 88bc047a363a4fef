// What a row keeps of an analysis.
import type { Analysis, MatchSummary } from "../../../analysis/analysis.js";
import { nameOf } from "../../../export/sentences.js";
import { battlesWon, biggestBattles } from "../../../export/tallies.js";
import { gameOf } from "../../../games/index.js";
import { clockOf, yearAt } from "../../../model/clock.js";
import type { Battle } from "../../../model/outcomes.js";
import { teamSeriesOf } from "../../../systems/standings/history.js";
import { fingerprintOf } from "./fingerprint.js";
import { identifyingBattle, identifyingMatch } from "./identifying-fields.js";
import type { RowBattle, RowMatch } from "./row.js";

const LEADER_PERCENTS = [25, 50, 75, 90];
const BATTLES_IN_A_ROW = 3;

export function rowMatchOf(analysis: Analysis): RowMatch {
  const { match, standings, battles, odds } = analysis;
  const { game, title, playedAt, clock, ticksPerSecond, start, end, victory } = match;
  const players = match.players
    .filter(({ role }) => role === "player")
    .map(({ id, name, account, team, faction, result }) => ({
      ...{ id, name, account, team, faction, result },
      place: standings.placings.find(({ player }) => player === id)?.place ?? null,
      score: standings.final.find(({ player }) => player === id)?.score ?? null,
      battlesWon: battlesWon(analysis, id),
    }));
  return {
    id: identityOf(analysis),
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

function rowBattleOf({ start, end, at, value, sides, winner }: Battle, match: MatchSummary): RowBattle {
  const year = yearAt(start, clockOf(match));
  return {
    ...{ start, end, at, value },
    sides: sides.map((side) => side.map((player) => nameOf(match, player))),
    draw: winner === null,
    ...(year !== null && { year }),
  };
}

/**
 * Copies have one analysis, however they are named or packed. Where each player also saves a recording
 * of their own, which stops when they leave, a match is known by its opening: who fought its first
 * battle, where, when and with what losses. Elsewhere that would confuse a designer's many runs of one scenario.
 */
export function identityOf({ match, standings, battles, cities }: Analysis): string {
  const { game, title, players } = match;
  if (gameOf(game)?.recordedByEachPlayer && battles[0])
    return fingerprintOf([
      title,
      players.map(({ id, account, faction }) => [id, account, faction]),
      identifyingBattle(battles[0]),
    ]);
  return fingerprintOf([identifyingMatch(match), standings.scores, battles.map(identifyingBattle), cities]);
}

/** It goes by the last sample at or before `t`, so that nothing later has a say. */
function leadersAt(t: number, { standings }: Analysis): string[] {
  const sample = standings.t.filter((sampled) => sampled <= t).length - 1;
  const [first, second] = standings.teams
    .flatMap(({ players }) => {
      const score = teamSeriesOf(standings, players[0] ?? "")[sample] ?? null;
      const present = players.filter((id) => (standings.scores[id]?.[sample] ?? null) !== null);
      return score === null ? [] : { players: present, score };
    })
    .sort((a, b) => b.score - a.score);
  return first && second && first.score > second.score ? first.players : [];
}
