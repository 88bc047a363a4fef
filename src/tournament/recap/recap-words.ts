// The words that a recap's page and its Markdown share.
import { counted, listedInShort } from "../../export/text.js";
import type { Game, Recap, Series, Tip } from "./recap.js";
import type { Standing } from "./table.js";

export const TABLE_HEADINGS = ["Player", "Series", "Games"];
export const FOOTNOTE = "Made with warscore. Scores count only the replays that it was given.";

export function cellsOf(row: Standing): string[] {
  const recordOf = (wins: number, losses: number, ties: number) =>
    `${wins}–${losses}${ties > 0 ? `, ${ties} drawn` : ""}`;
  return [
    row.name,
    recordOf(row.seriesWins, row.seriesLosses, row.seriesTies),
    recordOf(row.wins, row.losses, row.ties),
  ];
}

export function factsOf({ days, players, series }: Recap): string {
  const games = series.flatMap(({ files }) => files).length;
  const counts = [
    counted(players.length, "player"),
    counted(series.length, "series", "series"),
    counted(games, "game"),
  ];
  return [days.join(" to "), games > 0 ? counts.join(", ") : "What to watch, without results"]
    .filter(Boolean)
    .join(" · ");
}

/** `Ada 3–1 Bo`. Of more sides, `Ada 2, Bo 1; Cy and Di 0`. */
export function scoreLineOf({ players, wins }: Series): string {
  if (players.length === 2) return `${players[0] ?? ""} ${wins.join("–")} ${players[1] ?? ""}`;
  const scores = wins.filter(Boolean).map((count, side) => `${players[side] ?? ""} ${count}`);
  const rest = listedInShort(players.slice(scores.length));
  if (scores.length === 0) return rest;
  return rest ? `${scores.join(", ")}; ${rest} 0` : scores.join(", ");
}

export function pairingOf({ players }: Tip): string {
  return players.length > 2 ? listedInShort(players) : players.join(" vs ");
}

/** What a game's chart shows. */
export function legendOf({ players }: Series, { side, by }: NonNullable<Game["lead"]>): string {
  const isChance = by === "odds" && players.length === 2;
  return `${players[side] ?? ""}'s ${isChance ? "chance to win" : by === "odds" ? "lead in the odds" : "lead on score"}`;
}

/** Where a tip's game is told. A recap without spoilers tells none. */
export function findGame(
  { series }: Recap,
  { file }: Tip,
): { series: Series; game: Game; number: number } | undefined {
  const own = series.find(({ files }) => files.includes(file));
  const index = own?.files.indexOf(file) ?? -1;
  const game = own?.games[index];
  return own && game && { series: own, game, number: index + 1 };
}
