// What a tournament's games come to: its series, its table and what to watch. This is what `recap --json` prints.
import { counted, listedInShort } from "../../export/text.js";
import { groupBy } from "../../model/group-by.js";
import { hasResult } from "../../model/results.js";
import { withoutCopies } from "../copies.js";
import { namesOf } from "./names.js";
import { type Entrant, hasWon, type Lead, type PlayedGame } from "./played-game.js";
import { byName, inOrderOfPlay, isDated, seriesOf } from "./series.js";

export interface Standing {
  readonly name: string;
  /** In games. */
  wins: number;
  losses: number;
  ties: number;
  seriesWins: number;
  seriesLosses: number;
}

export interface Game extends Pick<PlayedGame, "file" | "title" | "playedAt" | "story"> {
  /** These and the lead's `side` are places in the series' `players`. */
  readonly winners: readonly number[];
  readonly lead: (Lead & { readonly side: number }) | null;
}

export interface Series {
  /** A name for each side, the one with most wins first. */
  readonly players: readonly string[];
  readonly wins: readonly number[];
  readonly files: readonly string[];
  readonly games: readonly Game[];
}

/** A game to watch, or a fight in it. */
export interface Tip extends Pick<PlayedGame, "file" | "title"> {
  /** By the alphabet, which tells no result. */
  readonly players: readonly string[];
  readonly text: string;
}

export interface Recap {
  readonly title: string;
  /** The first day and the last, or the only one. */
  readonly days: readonly string[];
  readonly players: readonly Standing[];
  /** By their first game. */
  readonly series: readonly Series[];
  readonly bestGames: readonly Tip[];
  readonly bestFights: readonly Tip[];
  /** Why a score may be wrong. */
  readonly notes: readonly string[];
}

export interface RecapOptions {
  readonly title: string;
  /** Leaves only the tips, and those without results. */
  readonly noSpoilers: boolean;
}

type NameOf = (entrant: Entrant) => string;

/** The tips are the best fifth of the games, but no more than this. */
const MOST_TIPS = 10;

/** `failures` is how many files could not be read. */
export function recapOf(files: readonly PlayedGame[], failures: number, options: RecapOptions): Recap {
  const { title, noSpoilers } = options;
  const games = inOrderOfPlay(withoutCopies(files));
  const nameOf = namesOf(games);
  const sidesOf = (game: PlayedGame) => game.sides.map((side) => side.map(nameOf).sort(byName));
  const best = (ranked: readonly PlayedGame[], textOf: (game: PlayedGame) => string) =>
    ranked.slice(0, Math.min(MOST_TIPS, Math.ceil(games.length / 5))).map((game) => {
      const players = sidesOf(game).map(listedInShort).sort(byName);
      return { file: game.file, title: game.title, players, text: textOf(game) };
    });
  const dramatic = games
    .filter(({ drama, leadChanges }) => drama + leadChanges > 0)
    .sort((a, b) => b.drama - a.drama || b.leadChanges - a.leadChanges);
  const fought = games
    .filter(({ fight }) => fight)
    .sort((a, b) => (b.fight?.value ?? 0) - (a.fight?.value ?? 0));
  const dates = games.filter(isDated).map(({ playedAt }) => playedAt?.slice(0, 10) ?? "");
  const series = noSpoilers ? [] : seriesOf(games, sidesOf);
  return {
    title,
    days: [...new Set([dates[0] ?? [], dates.at(-1) ?? []].flat())],
    players: tableOf(series, nameOf),
    series: series.map((own) => scoreOf(own, nameOf)),
    bestGames: best(dramatic, ({ story }) => (noSpoilers ? "" : story.join(" "))),
    // Each game values its units on a scale of its own.
    bestFights: [...groupBy(fought, ({ game }) => game).values()].flatMap((own) =>
      best(own, ({ fight }) => (noSpoilers ? `From ${fight?.time ?? ""}.` : (fight?.text ?? ""))),
    ),
    notes: noSpoilers ? [] : notesOn(games, failures),
  };
}

/** Each side of a series, by the games that it won. */
function tallyOf(games: readonly PlayedGame[], nameOf: NameOf) {
  const sides = games.flatMap((game) => game.sides);
  return [...groupBy(sides, (side) => JSON.stringify(side.map(nameOf).sort(byName))).values()]
    .map((own) => ({ own, members: own[0]?.map(nameOf).sort(byName) ?? [], wins: own.filter(hasWon).length }))
    .sort((a, b) => b.wins - a.wins || byName(a.members.join(), b.members.join()));
}

function scoreOf(games: readonly PlayedGame[], nameOf: NameOf): Series {
  const tally = tallyOf(games, nameOf);
  const placeOf = (side: readonly Entrant[] = []) => tally.findIndex(({ own }) => own.includes(side));
  return {
    players: tally.map(({ members }) => listedInShort(members)),
    wins: tally.map(({ wins }) => wins),
    files: games.map(({ file }) => file),
    games: games.map(({ file, title, playedAt, story, sides, lead }) => {
      const side = placeOf(sides[0]);
      // All the charts of two sides are drawn the same way up.
      const isTurned = tally.length === 2 && side === 1;
      return {
        ...{ file, title, playedAt, story },
        winners: sides.filter(hasWon).map(placeOf),
        lead:
          lead &&
          (isTurned ? { ...lead, side: 0, points: lead.points.map((one) => -one) } : { ...lead, side }),
      };
    }),
  };
}

function tableOf(series: readonly (readonly PlayedGame[])[], nameOf: NameOf): Standing[] {
  const table = new Map<string, Standing>();
  for (const games of series) {
    const tally = tallyOf(games, nameOf);
    const most = tally[0]?.wins ?? 0;
    const isLevel = most === 0 || (tally.every(({ wins }) => wins === most) && tally.length > 1);
    for (const { own, members, wins } of tally)
      for (const name of members) {
        const row = table.get(name) ?? { name, wins: 0, losses: 0, ties: 0, seriesWins: 0, seriesLosses: 0 };
        table.set(name, row);
        const results = own.flat().filter((entrant) => nameOf(entrant) === name);
        const count = (wanted: Entrant["result"]) => results.filter(({ result }) => result === wanted).length;
        row.wins += count("win");
        row.losses += count("loss");
        row.ties += count("tie");
        if (!isLevel) row[wins === most ? "seriesWins" : "seriesLosses"]++;
      }
  }
  return [...table.values()].sort(
    (a, b) =>
      b.seriesWins - a.seriesWins ||
      a.seriesLosses - b.seriesLosses ||
      b.wins - b.losses - (a.wins - a.losses) ||
      byName(a.name, b.name),
  );
}

function notesOn(games: readonly PlayedGame[], failures: number): string[] {
  const undecided = games.filter(({ sides }) => !hasResult(sides.flat())).length;
  const undated = games.filter((game) => !isDated(game)).length;
  return [
    failures > 0 ? `${counted(failures, "file")} could not be read, so a series may lack games.` : [],
    undecided > 0 ? `No winner is recorded for ${counted(undecided, "game")}.` : [],
    undated > 1
      ? `${undated} games have no date. Those between the same players count as one series, in the order of their files.`
      : [],
  ].flat();
}
