// What a player or a battle comes to in an analysis, counted the same way by every output.
import type { Analysis } from "./analysis.js";
import type { Battle, Swing } from "../model/outcomes.js";
import { own } from "../model/shape.js";
import type { War } from "../systems/wars/wars.js";

/** The costliest first. */
export function biggestBattles({ battles }: Pick<Analysis, "battles">, count: number): Battle[] {
  return [...battles].sort((a, b) => b.value - a.value || a.id - b.id).slice(0, count);
}

/** The greatest, in order of time. Of more than two sides, several may gain by one cause, and the one that gained most tells it. */
export function biggestSwings(swings: readonly Swing[], most: number): Swing[] {
  const causes = new Set<string>();
  return [...swings]
    .sort((a, b) => b.to - b.from - (a.to - a.from) || a.start - b.start)
    .filter(({ start, battle, event }) => {
      const cause = JSON.stringify(battle ?? event ?? [start]);
      return !causes.has(cause) && causes.add(cause);
    })
    .slice(0, most)
    .sort((a, b) => a.start - b.start);
}

/** By the ground that moved, where that decides, and then by losses. Where no losses are known, by cities and recorded ground. */
export function biggestWars(analysis: Analysis, count: number): War[] {
  const { wars, territory, scale } = analysis;
  const sum = (figures: readonly number[]) => figures.reduce((all, figure) => all + figure, 0);
  const bloodless = wars.every(({ losses }) => sum(Object.values(losses)) === 0);
  return wars
    .map((war) => ({
      war,
      cities: bloodless ? sum(war.players.map((player) => citiesTaken(analysis, war, player))) : 0,
      ground:
        scale.ground || (bloodless && territory.source === "recorded") ? sum(Object.values(war.gained)) : 0,
      value: sum(Object.values(war.losses)),
    }))
    .sort((a, b) => b.cities - a.cities || b.ground - a.ground || b.value - a.value)
    .slice(0, count)
    .map(({ war }) => war);
}

/** By one of a war's pair, from the other. */
export function citiesTaken({ cities }: Analysis, { players, start, end }: War, taker: string): number {
  const loser = players[0] === taker ? players[1] : players[0];
  return cities.flatMap(({ losses }) =>
    losses.filter(
      ({ t, change, from, to }) =>
        change === "captured" && to === taker && from === loser && start <= t && t <= end,
    ),
  ).length;
}

/** A battle is won by everyone on the winning side. */
export function battlesWon({ battles }: Analysis, player: string): number {
  return battles.filter(({ winner, sides }) => winner !== null && sides[0]?.includes(player)).length;
}

export function cellsWon({ victories }: Analysis, player: string): number {
  return victories.filter((victory) => victory.player === player).length;
}

export function militiaDrafted({ sieges }: Analysis, player: string): number {
  return sieges.filter((siege) => siege.type === "militia" && siege.player === player).length;
}

/** At the match's end. */
export function plotsHeld({ territory: { land } }: Analysis, player: string): number {
  return figureOf(land, player);
}

export function figureOf(figures: Readonly<Record<string, number>>, player: string): number {
  return own(figures, player) ?? 0;
}

function plotsGained({ gained }: Battle, players: readonly string[]): number {
  return players.reduce((sum, player) => sum + figureOf(gained, player), 0);
}

/** What the winners took, less what they gave. After a draw, the first side's. */
export function netGain(battle: Battle): number {
  const [first = [], ...others] = battle.sides;
  return plotsGained(battle, first) - plotsGained(battle, others.flat());
}

/** By all sides. */
export function unitsLost({ losses }: Battle): number {
  return Object.values(losses).reduce((sum, { units }) => sum + units, 0);
}
