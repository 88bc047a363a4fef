// The summary that `warscore analyze` prints.
import type { Analysis, MatchSummary } from "../analysis/analysis.js";
import {
  claimOfBattle,
  claimOfLosses,
  claimOfSwing,
  claimOfWar,
  nameOf,
  say,
  timeOf,
} from "../analysis/narrate.js";
import {
  battlesWon,
  biggestBattles,
  biggestSwings,
  biggestWars,
  cellsWon,
  militiaDrafted,
  plotsHeld,
} from "../analysis/tallies.js";
import { gameOf } from "../games/index.js";
import { formatYear } from "../model/calendar.js";
import { clockOf, formatUndatedTime, withYear, yearAt } from "../model/clock.js";
import { counted, formatNumber, listedInShort, printable } from "./text.js";
import { formatTable } from "./text-table.js";

const MOST_TOLD = 5;
const MOST_PARTS = 8;
const MOST_NAMED = 5;
/** A table of more players or teams than `MOST_ROWS` lists the top and counts the rest. */
const MOST_ROWS = 24;
const TOP_ROWS = 12;

export function formatSummary(analysis: Analysis): string {
  const sections = [opening, standings, teams, swings, wars, battles, warfare, noOdds].map((section) =>
    section(analysis),
  );
  return sections.filter((text) => text !== "").join("\n");
}

function lines(...texts: (string | undefined | false)[]): string {
  return texts.map((text) => (text ? `${printable(text)}\n` : "")).join("");
}

function opening(analysis: Analysis): string {
  const { match } = analysis;
  const game = match.game === null ? null : (gameOf(match.game)?.title ?? match.game);
  const facts = [match.title && game, lengthOf(match), match.playedAt?.slice(0, 10)]
    .filter(Boolean)
    .join(", ");
  return lines(`${match.title ?? game ?? "Match"} (${facts})`, ...analysis.story.map(({ text }) => text));
}

/** `12:05`, `turns 0 to 88` or `turns 0 to 88, 4000 BC to 675 BC`. */
function lengthOf(match: MatchSummary): string {
  const clock = clockOf(match);
  const [first, last] = [Math.floor(match.start), Math.floor(match.end)];
  const length =
    clock.turns && first < last ? `turns ${first} to ${last}` : formatUndatedTime(match.end, clock);
  const years = [match.start, match.end].flatMap((t) => yearAt(t, clock) ?? []).map(formatYear);
  return years.length > 0 ? `${length}, ${[...new Set(years)].join(" to ")}` : length;
}

function standings({ match, standings: { final, placings, basis } }: Analysis): string {
  if (final.length === 0) return "";
  const named = [...new Set(final.flatMap((row) => Object.keys(row.parts)))];
  // The game's own score is its only part.
  const all = basis.type === "own" || named.join() === "score" ? [] : named;
  const parts = all.length > MOST_PARTS ? all.slice(0, MOST_PARTS - 1) : all;
  const rest = all.slice(parts.length);
  // A file without statistics has players and a result, and a table of noughts would only hide that.
  const scored = final.some((row) => row.score !== 0 || Object.values(row.parts).some((part) => part !== 0));
  const hasWinNow = final.some(({ winNow }) => winNow !== undefined);
  const playerOf = new Map(match.players.map((player) => [player.id, player]));
  const outAt = new Map(placings.map(({ player, eliminatedAt }) => [player, eliminatedAt]));
  const shown = final.filter(
    ({ player }, index) => isTop(index, final) || playerOf.get(player)?.result === "win",
  );
  const hidden = final.filter((row) => !shown.includes(row));
  const gone = hidden.filter(({ player }) => outAt.get(player) !== null);
  const how = gone.some(({ player }) => playerOf.get(player)?.resigned) ? "out" : "eliminated";
  const eliminated =
    gone.length === 0
      ? ""
      : `, ${gone.length === hidden.length ? "all" : formatNumber(gone.length)} of them ${how}`;
  const more = lines(hidden.length > 0 && `  and ${counted(hidden.length, "more player")}${eliminated}`);
  const rows = shown.map((row) => {
    const player = playerOf.get(row.player);
    const out = outAt.get(row.player) ?? null;
    const by = player?.eliminatedBy === undefined ? "" : ` by ${nameOf(match, player.eliminatedBy)}`;
    const manner = player?.resigned ? "resigned" : `eliminated${by}`;
    const note = [player?.result === "win" && "winner", out !== null && `${manner}, ${timeOf(match, out)}`]
      .filter(Boolean)
      .join(", ");
    const own = new Map(Object.entries(row.parts));
    const figures = [
      row.score,
      ...(hasWinNow ? [row.winNow ?? ""] : []),
      ...parts.map((name) => own.get(name) ?? ""),
      ...(rest.length > 0 ? [rest.reduce((sum, name) => sum + (own.get(name) ?? 0), 0)] : []),
    ];
    const name = nameOf(match, row.player) + (player?.faction ? ` (${player.faction})` : "");
    return scored ? [row.rank, name, ...figures, note] : [name, note];
  });
  if (!scored) return `Players\n${formatTable(rows)}${more}`;
  const others = rest.length > 0 ? [`${rest.length} more`] : [];
  const head = ["#", "player", "score", ...(hasWinNow ? ["win now"] : []), ...parts, ...others];
  // Scores that are all below 1, such as shares, would round to the same figure.
  const decimals = final.every(({ score }) => Math.abs(score) < 1) ? 5 : 2;
  return `Standings\n${formatTable([head, ...rows], decimals)}${more}`;
}

function isTop(index: number, all: readonly unknown[]): boolean {
  return all.length <= MOST_ROWS || index < TOP_ROWS;
}

function teams({ match, standings: { teams: all } }: Analysis): string {
  if (all.length < 2 || all.every(({ players }) => players.length === 1)) return "";
  const scored = all.some(({ score }) => score !== 0);
  const shown = all.filter((_, index) => isTop(index, all));
  const more = lines(shown.length < all.length && `  and ${counted(all.length - shown.length, "more team")}`);
  const rows = shown.map(({ rank, players, score }) => {
    const name = nameOf(match, players);
    const members = players.length > 2 ? listedInShort(players.map((id) => nameOf(match, id))) : "";
    return scored ? [rank, name, score, members] : [name, members];
  });
  return `Teams\n${formatTable(rows)}${more}`;
}

function spanOf(match: MatchSummary, { start, end }: { start: number; end: number }): string {
  const clock = clockOf(match);
  const [from, to] = [formatUndatedTime(start, clock), formatUndatedTime(end, clock)];
  return withYear(from === to ? from : `${from}-${to.replace("turn ", "")}`, yearAt(start, clock));
}

function titleOf(total: number, noun: string): string {
  return total > MOST_TOLD ? `The ${MOST_TOLD} biggest of ${counted(total, noun)}` : counted(total, noun);
}

function swings(analysis: Analysis): string {
  const all = biggestSwings(analysis.odds.swings, Infinity);
  const rows = biggestSwings(all, MOST_TOLD).map((swing) => [
    spanOf(analysis.match, swing),
    say(analysis.match, claimOfSwing(analysis, swing)),
  ]);
  return all.length === 0 ? "" : `${titleOf(all.length, "turning point")}\n${formatTable(rows)}`;
}

function noOdds(analysis: Analysis): string {
  return lines(noOddsNote(analysis));
}

/** Why there are no odds, for a match that could have some, unless a diagnostic says so already. */
export function noOddsNote({ odds: { note }, standings, diagnostics }: Analysis): string | undefined {
  const isSaid = diagnostics.some(({ message }) => message === note);
  return note !== null && !isSaid && standings.teams.length > 1 && standings.t.length > 1 ? note : undefined;
}

/** Between two players the wars would only tell the battles again. */
function wars(analysis: Analysis): string {
  const { match, wars: all, battles: fought } = analysis;
  if (all.length === 0 || (fought.length > 0 && new Set(all.flatMap(({ players }) => players)).size <= 2))
    return "";
  const rows = biggestWars(analysis, MOST_TOLD)
    .sort((a, b) => a.start - b.start)
    .map((war) => [spanOf(match, war), say(match, claimOfWar(analysis, war))]);
  return `${titleOf(all.length, "war")}\n${formatTable(rows)}`;
}

/** Where armies stood in the last second says little, and a replay's are not read for the summary. */
function frontsLine({ match, fronts, frontsFrom, territory }: Analysis): string | false {
  if (frontsFrom === "armies") return false;
  const moving = fronts.flatMap(({ players, advancing }) =>
    advancing === null
      ? []
      : `${nameOf(match, advancing)} on ${nameOf(match, players[Number(players[0] === advancing)] ?? "")}`,
  );
  const advances = moving.length > 0 ? `advancing: ${listedInShort(moving)}` : "none moving";
  return (
    fronts.length > 0 &&
    `Fronts at the end (${territory.source}): ${formatNumber(fronts.length)}; ${advances}`
  );
}

function battles(analysis: Analysis): string {
  const { match } = analysis;
  const total = analysis.battles.length;
  if (total === 0) return "";
  const rows = biggestBattles(analysis, MOST_TOLD)
    .sort((a, b) => a.start - b.start || a.id - b.id)
    .flatMap((battle) => {
      const bled = battle.sides
        .flat()
        .filter((player) => Object.keys(battle.losses[player]?.types ?? {}).length > 0);
      return [
        [spanOf(match, battle), say(match, claimOfBattle(analysis, battle))],
        ...bled
          .slice(0, MOST_NAMED)
          .map((player) => ["", `  ${say(match, claimOfLosses(battle, player), "title")}`]),
      ];
    });
  return `${titleOf(total, "battle")}, with the value that each side lost\n${formatTable(rows)}`;
}

function warfare(analysis: Analysis): string {
  const ranking = (label: string, countOf: (analysis: Analysis, player: string) => number) => {
    const ranked = analysis.match.players
      .map(({ id, name }, seat) => ({ name, seat, count: countOf(analysis, id) }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count || a.seat - b.seat);
    const named = ranked
      .slice(0, ranked.length > MOST_NAMED + 1 ? MOST_NAMED : undefined)
      .map(({ name, count }) => `${name} ${formatNumber(count)}`);
    const more = ranked.length > named.length ? ` and ${ranked.length - named.length} others` : "";
    return ranked.length > 0 && `${label}: ${named.join(", ")}${more}`;
  };
  return lines(
    ranking("Battles won", battlesWon),
    ranking("Victory cells", cellsWon),
    ranking("Militia drafted", militiaDrafted),
    ranking(`Plots held (${analysis.territory.source})`, plotsHeld),
    frontsLine(analysis),
  );
}
