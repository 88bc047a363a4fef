// What a tournament's games come to: its series, its table and what to watch. This is what `recap --json` prints.
import { counted, listedInShort } from "../../export/text.js";
import { titleWithoutSpoilers } from "../../games/index.js";
import { groupBy } from "../../model/group-by.js";
import { hasResult } from "../../model/results.js";
import { withoutCopies } from "../copies.js";
import { membersOf, type NameOf, namesOf } from "./names.js";
import { type Entrant, hasWon, type Lead, type PlayedGame } from "./played-game.js";
import { byName, inOrderOfPlay, isDated, seriesOf } from "./series.js";
import { type Standing, tableOf, tallyOf } from "./table.js";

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

const MOST_TIPS = 10;

/** `failures` is how many files could not be read. */
export function recapOf(files: readonly PlayedGame[], failures: number, options: RecapOptions): Recap {
  const { title, noSpoilers } = options;
  const games = inOrderOfPlay(withoutCopies(files));
  const nameOf = namesOf(games);
  const sidesOf = (game: PlayedGame) => game.sides.map((side) => membersOf(side, nameOf));
  const tipOf = (game: PlayedGame, text: string) => {
    const players = sidesOf(game).map(listedInShort).sort(byName);
    return { file: game.file, title: noSpoilers ? titleWithoutSpoilers(game) : game.title, players, text };
  };
  const dramatic = bestOf(games, ({ drama }) => drama);
  // Each game values its units on a scale of its own.
  const fought = [...groupBy(games, ({ game }) => game).values()].flatMap((own) =>
    bestOf(own, ({ fight }) => fight?.value ?? 0),
  );
  const dates = games.filter(isDated).map(({ playedAt }) => playedAt?.slice(0, 10) ?? "");
  const series = noSpoilers ? [] : seriesOf(games, sidesOf);
  return {
    title,
    days: [...new Set([dates[0] ?? [], dates.at(-1) ?? []].flat())],
    players: tableOf(series, nameOf),
    series: series.map((own) => scoreOf(own, nameOf)),
    bestGames: dramatic.map((game) => tipOf(game, noSpoilers ? "" : game.story.join(" "))),
    bestFights: fought.map((game) => tipOf(game, game.fight?.[noSpoilers ? "teaser" : "text"] ?? "")),
    notes: noSpoilers ? [] : notesOn(games, failures),
  };
}

/** The best fifth, up to `MOST_TIPS`. */
function bestOf(games: readonly PlayedGame[], worthOf: (game: PlayedGame) => number): PlayedGame[] {
  return games
    .filter((game) => worthOf(game) > 0)
    .sort((a, b) => worthOf(b) - worthOf(a))
    .slice(0, Math.min(MOST_TIPS, Math.ceil(games.length / 5)));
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
