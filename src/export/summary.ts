// The summary that `warscore analyze` prints.
import type { Analysis } from "../analysis/match-history.js";
import {
  battleSentence,
  biggestBattles,
  lossesPhrase,
  nameOf,
  resultSentence,
  timeOf,
  turningPoint,
} from "./sentences.js";
import { counted, formatNumber, formatTable, listed, printable } from "./text.js";

const MOST_BATTLES = 5;
const MOST_PARTS = 8;
const MOST_NAMED = 5;
const GAMES = new Map([
  ["sc2", "StarCraft II"],
  ["civ4", "Civilization IV"],
  ["freeciv", "Freeciv"],
]);

/** `dateOf` gives a turn's date in the game's own calendar, which then follows each turn that is named. */
export function formatSummary(analysis: Analysis, dateOf?: (turn: number) => string): string {
  const dated: Dating = (text) =>
    dateOf
      ? text.replace(/(?<=(?:on|since|out,) turn )\d{1,5}\b/g, (turn) => `${turn} (${dateOf(Number(turn))})`)
      : text;
  const sections = [opening, standings, teams, battles, warfare].map((section) => section(analysis, dated));
  return sections.filter((text) => text !== "").join("\n");
}

type Dating = (text: string) => string;

function lines(...texts: (string | undefined | false)[]): string {
  return texts.map((text) => (text ? `${printable(text)}\n` : "")).join("");
}

function opening(analysis: Analysis, dated: Dating): string {
  const { match } = analysis;
  const game = match.game === null ? null : (GAMES.get(match.game) ?? match.game);
  const [first, last] = [Math.floor(match.start), Math.floor(match.end)];
  const length =
    match.clock === "turns" && first < last ? `turns ${first} to ${last}` : timeOf(match, match.end);
  const facts = [match.title && game, length, match.playedAt?.slice(0, 10)].filter(Boolean).join(", ");
  const changes = analysis.standings.leadChanges.filter(({ previous }) => previous !== null).length;
  const turn = turningPoint(analysis)?.sentence;
  return lines(
    `${match.title ?? game ?? "Match"} (${facts})`,
    dated(resultSentence(analysis)),
    dated([changes > 1 && `The lead changed hands ${changes} times.`, turn].filter(Boolean).join(" ")),
  );
}

function standings({ match, standings: { final, placings } }: Analysis, dated: Dating): string {
  if (final.length === 0) return "";
  const all = [...new Set(final.flatMap((row) => Object.keys(row.parts)))];
  const parts = all.length > MOST_PARTS ? all.slice(0, MOST_PARTS - 1) : all;
  const rest = all.slice(parts.length);
  // A file without statistics has players and a result, and a table of noughts would only hide that.
  const scored = final.some((row) => row.score !== 0 || Object.values(row.parts).some((part) => part !== 0));
  const hasWinNow = final.some(({ winNow }) => winNow !== undefined);
  const rows = final.map((row) => {
    const player = match.players.find(({ id }) => id === row.player);
    const out = placings.find((placing) => placing.player === row.player)?.eliminatedAt ?? null;
    const note = [player?.result === "win" && "winner", out !== null && dated(`out, ${timeOf(match, out)}`)]
      .filter(Boolean)
      .join(", ");
    const own = new Map(Object.entries(row.parts));
    const figures = [
      row.score,
      ...(hasWinNow ? [row.winNow ?? 0] : []),
      ...parts.map((name) => own.get(name) ?? ""),
      ...(rest.length > 0 ? [rest.reduce((sum, name) => sum + (own.get(name) ?? 0), 0)] : []),
    ];
    const name = nameOf(match, row.player) + (player?.faction ? ` (${player.faction})` : "");
    return scored ? [row.rank, name, ...figures, note] : [name, note];
  });
  if (!scored) return `Players\n${formatTable(rows)}`;
  const others = rest.length > 0 ? [`${rest.length} more`] : [];
  const head = ["#", "player", "score", ...(hasWinNow ? ["win now"] : []), ...parts, ...others];
  // Scores that are all below 1, such as shares, would round to the same figure.
  const decimals = final.every(({ score }) => Math.abs(score) < 1) ? 5 : 2;
  return `Standings\n${formatTable([head, ...rows], decimals)}`;
}

function teams({ match, standings: { teams: all } }: Analysis): string {
  if (all.length < 2 || all.every(({ players }) => players.length === 1)) return "";
  const scored = all.some(({ score }) => score !== 0);
  const rows = all.map(({ rank, players, score }) => {
    const names = listed(players.map((id) => nameOf(match, id)));
    return scored ? [rank, names, score] : [names];
  });
  return `Teams\n${formatTable(rows)}`;
}

function battles(analysis: Analysis): string {
  const { match } = analysis;
  const total = analysis.battles.length;
  if (total === 0) return "";
  const rows = biggestBattles(analysis, MOST_BATTLES)
    .sort((a, b) => a.start - b.start || a.id - b.id)
    .flatMap((battle) => {
      const [from, to] = [timeOf(match, battle.start), timeOf(match, battle.end)];
      const span = from === to ? from : `${from}-${to.replace("turn ", "")}`;
      const place = battle.at.map((coordinate) => Math.round(coordinate)).join(", ");
      const bled = battle.sides
        .flat()
        .filter((player) => Object.keys(battle.losses[player]?.types ?? {}).length > 0);
      return [
        [span, `${battleSentence(match, battle)}, near (${place})`],
        ...bled
          .slice(0, MOST_NAMED)
          .map((player) => ["", `  ${nameOf(match, player)} lost ${lossesPhrase(battle, player)}`]),
      ];
    });
  const title =
    total > MOST_BATTLES
      ? `The ${MOST_BATTLES} biggest of ${counted(total, "battle")}`
      : counted(total, "battle");
  return `${title}, with the value that each side lost\n${formatTable(rows)}`;
}

function warfare({ match, battles: all, victories, sieges, territory }: Analysis): string {
  const ranking = (label: string, counts: (player: string) => number) => {
    const ranked = match.players
      .map(({ id, name }, seat) => ({ name, seat, count: counts(id) }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count || a.seat - b.seat);
    const named = ranked
      .slice(0, ranked.length > MOST_NAMED + 1 ? MOST_NAMED : undefined)
      .map(({ name, count }) => `${name} ${formatNumber(count)}`);
    const more = ranked.length > named.length ? ` and ${ranked.length - named.length} others` : "";
    return ranked.length > 0 && `${label}: ${named.join(", ")}${more}`;
  };
  return lines(
    ranking(
      "Battles won",
      (id) => all.filter(({ winner, sides }) => winner !== null && sides[0]?.includes(id)).length,
    ),
    ranking("Victory cells", (id) => victories.filter(({ player }) => player === id).length),
    ranking(
      "Militia drafted",
      (id) => sieges.filter(({ type, player }) => type === "militia" && player === id).length,
    ),
    ranking(`Plots held (${territory.source})`, (id) => territory.land[id] ?? 0),
  );
}
