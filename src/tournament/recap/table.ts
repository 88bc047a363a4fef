// Who won how many games and series.
import { groupBy } from "../../model/group-by.js";
import { membersOf, type NameOf } from "./names.js";
import { hasWon, type PlayedGame } from "./played-game.js";
import { byName } from "./series.js";

export interface Standing {
  readonly name: string;
  /** In games. */
  wins: number;
  losses: number;
  ties: number;
  seriesWins: number;
  seriesLosses: number;
  /** Those in which another side won as many games. */
  seriesTies: number;
}

const NO_GAMES = { wins: 0, losses: 0, ties: 0, seriesWins: 0, seriesLosses: 0, seriesTies: 0 };
const COLUMNS = { win: "wins", loss: "losses", tie: "ties" } as const;

/** The sides of a series, the one with most wins first. `own` is the side as each game has it. */
export function tallyOf(series: readonly PlayedGame[], nameOf: NameOf) {
  const sides = series.flatMap((game) => game.sides);
  return [...groupBy(sides, (side) => JSON.stringify(membersOf(side, nameOf))).values()]
    .map((own) => ({ own, members: membersOf(own[0] ?? [], nameOf), wins: own.filter(hasWon).length }))
    .sort((a, b) => b.wins - a.wins || byName(a.members.join(), b.members.join()));
}

export function tableOf(series: readonly (readonly PlayedGame[])[], nameOf: NameOf): Standing[] {
  const table = new Map<string, Standing>();
  function rowOf(name: string): Standing {
    const row = table.get(name) ?? { name, ...NO_GAMES };
    table.set(name, row);
    return row;
  }
  for (const entrant of series.flat().flatMap(({ sides }) => sides.flat())) {
    const row = rowOf(nameOf(entrant));
    if (entrant.result !== "unknown") row[COLUMNS[entrant.result]]++;
  }
  for (const games of series) {
    const tally = tallyOf(games, nameOf);
    const [most = 0, next] = tally.map(({ wins }) => wins);
    if (most === 0) continue;
    for (const { members, wins } of tally)
      for (const name of members)
        rowOf(name)[wins < most ? "seriesLosses" : next === most ? "seriesTies" : "seriesWins"]++;
  }
  return [...table.values()].sort(
    (a, b) =>
      b.seriesWins - a.seriesWins ||
      a.seriesLosses - b.seriesLosses ||
      b.wins - b.losses - (a.wins - a.losses) ||
      byName(a.name, b.name),
  );
}
