import { formatChance } from "../model/chance.js";
import { counted, formatNumber, listed, listedInShort, printable } from "../export/text.js";
import { formatTable } from "../export/text-table.js";
import { clockOf, formatUndatedTime, withYear } from "../model/clock.js";
import { narratorOf } from "../narration/narrator.js";
import type { BestBattle, MatchToWatch, PlayerRecord, Summary } from "./summary.js";

const MOST_PLAYERS = 32;

export function formatSummary(summary: Summary): string {
  const sections = [formatFiles, formatFailures, formatPlayers, formatToWatch, formatBattles, formatLeaders];
  return sections
    .map((format) => format(summary))
    .filter(Boolean)
    .join("\n");
}

function formatFiles({ files: { rows, matches, copies, failed, passedOver } }: Summary): string {
  const parts = [
    counted(matches, "match", "matches"),
    ...(copies > 0 ? [counted(copies, "copy", "copies")] : []),
    ...(failed > 0 ? [counted(failed, "failure")] : []),
  ];
  const others = passedOver > 0 ? ` Passed over ${counted(passedOver, "file")} of other kinds.` : "";
  return `${counted(rows, "row")}: ${listed(parts)}.${others}\n`;
}

function formatFailures({ failures, files }: Summary): string {
  if (failures.length === 0) return "";
  const lines = failures.map(({ file, message }) => `  ${printable(`${file}: ${message}`)}\n`);
  return `Failures\n${lines.join("")}${andMore(files.failed - failures.length, "their rows say why")}`;
}

function formatPlayers({ players }: Summary): string {
  if (players.length === 0) return "";
  const shown = players.slice(0, MOST_PLAYERS);
  const rows = shown.map((player) => {
    const { label, games, wins, ties, battlesWon } = player;
    return [label, games, wins, ties, battlesWon, placingsOf(player)];
  });
  const table = formatTable([["Player", "Games", "Wins", "Draws", "Battles won", "Placings"], ...rows]);
  return `Players\n${table}${andMore(players.length - shown.length, "--json lists all")}${formatAccounts(players)}`;
}

function formatAccounts(players: Summary["players"]): string {
  const names = [...new Set(players.filter(({ name, label }) => label !== name).map(({ name }) => name))];
  if (names.length === 0) return "";
  const who = `${printable(listedInShort(names))} ${names.length > 1 ? "each have" : "has"}`;
  return `  ${who} several accounts, with a row for each. warscore recap counts a name as one player.\n`;
}

function placingsOf({ placings }: PlayerRecord): string {
  return Object.entries(placings)
    .map(([place, times]) => `${ordinal(place)} ×${times}`)
    .join(", ");
}

function ordinal(place: string): string {
  return place + (/1\d$/.test(place) ? "th" : (["th", "st", "nd", "rd"][Number(place) % 10] ?? "th"));
}

/** These tables leave out the winner, so as not to spoil the matches. */
function formatToWatch({ toWatch: { matches, drama, comebacks }, files }: Summary): string {
  const among =
    matches < files.matches ? ` (of the ${counted(matches, "match", "matches")} whose rows have odds)` : "";
  const table = (title: string, best: readonly MatchToWatch[]) => {
    const rows = best.map((match) => [
      match.drama.toFixed(2),
      match.comeback === null ? "" : formatChance(match.comeback),
      listedInShort(match.players),
      match.file,
    ]);
    return rows.length > 0
      ? `${title}${among}\n${formatTable([["Drama", "Won from", "Players", "File"], ...rows])}`
      : [];
  };
  return [table("Most drama", drama), table("Greatest comebacks", comebacks)].flat().join("\n");
}

function formatBattles({ bestBattles }: Summary): string {
  const games = [...new Set(bestBattles.map(({ game }) => game))];
  const tables = games.map((game) => {
    const rows = bestBattles
      .filter((battle) => battle.game === game)
      .map((battle) => [battle.value, resultOf(battle), startOf(battle), battle.file]);
    const title = games.length > 1 ? `Best fights (${printable(game ?? "no game named")})` : "Best fights";
    return `${title}\n${formatTable([["Destroyed", "Result", "Starts", "File"], ...rows])}`;
  });
  return tables.join("\n");
}

function startOf({ start, year, matchStart, clock, ticksPerSecond }: BestBattle): string {
  const time = formatUndatedTime(start, clockOf({ clock, ticksPerSecond, start: matchStart }));
  return withYear(time, year ?? null);
}

/** An earlier release's row has only the names. */
function resultOf({ text, sides, draw }: BestBattle): string {
  if (text !== undefined) return text;
  const [players = [], ...rest] = sides;
  const named = sides.flat().map((name) => ({ id: name, name, role: "player" }) as const);
  const fought = { t: 0, players, against: rest.flat(), isWon: !draw, lost: [0, 0], destroyed: [] } as const;
  return narratorOf({ players: named, words: {} }).say({ type: "battle", ...fought }, "title");
}

function formatLeaders({ leaders }: Summary): string {
  const rows = leaders
    .filter(({ games }) => games > 0)
    .map(({ percent, games, wins }) => [`${percent}%`, games, wins, `${Math.round((100 * wins) / games)}%`]);
  if (rows.length === 0) return "";
  return `How often the leader went on to win\n${formatTable([["Played", "Games", "Won", "Share"], ...rows])}`;
}

function andMore(count: number, where: string): string {
  return count > 0 ? `  and ${formatNumber(count)} more; ${where}\n` : "";
}
