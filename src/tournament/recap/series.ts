// Which games were played as one series.
import type { PlayedGame } from "./played-game.js";

/** The longest wait between two games of a series. It allows for a breakdown, or for a few replays that are missing. */
const LONGEST_PAUSE_SECONDS = 90 * 60;

/** So that `game 2` comes before `game 10`. */
export const byName = new Intl.Collator("en", { numeric: true }).compare;

/** `Date.parse` makes a date even of "Round 1". */
export function isDated({ playedAt, savedAt }: PlayedGame): boolean {
  return /^\d{4}-\d\d-\d\d/.test(playedAt ?? "") && !Number.isNaN(savedAt);
}

/** Games without a date come last, as if all were played at once. */
const secondsOf = (game: PlayedGame) => (isDated(game) ? game.savedAt / 1000 : Number.MAX_SAFE_INTEGER);

export function inOrderOfPlay(games: Iterable<PlayedGame>): PlayedGame[] {
  return [...games].sort(
    (a, b) => secondsOf(a) - secondsOf(b) || byName(a.file, b.file) || (a.file < b.file ? -1 : 1),
  );
}

/**
 * A series goes on until there is a long pause, or one of its players meets somebody else. `games` are in order of play,
 * and `sidesOf` gives the names on each side.
 */
export function seriesOf(
  games: readonly PlayedGame[],
  sidesOf: (game: PlayedGame) => string[][],
): PlayedGame[][] {
  const series: PlayedGame[][] = [];
  const latest = new Map<string, PlayedGame[]>();
  /** By player: the time of the latest game, and that of the latest one before that time. */
  const played = new Map<string, { readonly at: number; readonly before: number }>();
  const lastBefore = (player: string, time: number) => {
    const { at = -Infinity, before = -Infinity } = played.get(player) ?? {};
    return at < time ? at : before;
  };
  for (const game of games) {
    const sides = sidesOf(game);
    const players = sides.flat();
    const lineup = JSON.stringify([game.game, sides.map((side) => JSON.stringify(side)).sort()]);
    const time = secondsOf(game);
    const own = latest.get(lineup);
    const last = own?.at(-1);
    // One game dates its files by their start, and another by their end.
    const goesOn =
      last &&
      time - secondsOf(last) - Math.max(game.seconds, last.seconds) <= LONGEST_PAUSE_SECONDS &&
      players.every((player) => lastBefore(player, time) <= secondsOf(last));
    if (own && goesOn) own.push(game);
    else {
      const opened = [game];
      series.push(opened);
      latest.set(lineup, opened);
    }
    for (const player of players) played.set(player, { at: time, before: lastBefore(player, time) });
  }
  return series;
}
