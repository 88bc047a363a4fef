// The summary that `warscore analyze` prints.
import type { Analysis } from "../engine/analysis.js";
import {
  battleSentence,
  biggestBattles,
  lossesPhrase,
  nameOf,
  resultSentence,
  timeOf,
  turningPoint,
} from "./story.js";
import { counted, formatNumber, formatTable, listed, printable } from "./text.js";

const MOST_BATTLES = 5;
const MOST_PARTS = 8;
const MOST_NAMED = 5;
const GAMES = new Map([
  ["sc2", "StarCraft II"],
  ["civ4", "Civilization IV"],
  ["freeciv", "Freeciv"],
]);

export function formatSummary(analysis: Analysis): string {
  const sections = [opening, standings, teams, battles, warfare].map((section) => section(analysis));
  return sections.filter((text) => text !== "").join("\n");
}

function lines(...texts: (string | undefined | false)[]): string {
  return texts.map((text) => (text ? `${printable(text)}\n` : "")).join("");
}

function opening(analysis: Analysis): string {
  const { match } = analysis;
  const game = match.game === null ? null : (GAMES.get(match.game) ?? match.game);
  const length =
    match.clock === "turns"
      ? `turns ${Math.floor(match.start)} to ${Math.floor(match.end)}`
      : timeOf(match, match.end);
  const facts = [game, length, match.playedAt?.slice(0, 10)].filter(Boolean).join(", ");
  const changes = analysis.standings.leadChanges.filter(({ previous }) => previous !== null).length;
  const turn = turningPoint(analysis)?.sentence;
  return lines(
    `${match.title ?? "Match"} (${facts})`,
    resultSentence(analysis),
    changes > 1 ? `The lead changed hands ${changes} times. ${turn ?? ""}` : turn,
  );
}

function standings({ match, standings: { final, placings } }: Analysis): string {
  if (final.length === 0) return "";
  const parts = [...new Set(final.flatMap((row) => Object.keys(row.parts)))].slice(0, MOST_PARTS);
  const hasWinNow = final.some(({ winNow }) => winNow !== undefined);
  const rows = final.map((row) => {
    const player = match.players.find(({ id }) => id === row.player);
    const out = placings.find((placing) => placing.player === row.player)?.eliminatedAt ?? null;
    const note = [player?.result === "win" && "winner", out !== null && `out, ${timeOf(match, out)}`]
      .filter(Boolean)
      .join(", ");
    const own = new Map(Object.entries(row.parts));
    const figures = [
      row.score,
      ...(hasWinNow ? [row.winNow ?? 0] : []),
      ...parts.map((name) => own.get(name) ?? ""),
    ];
    return [
      row.rank,
      nameOf(match, row.player) + (player?.faction ? ` (${player.faction})` : ""),
      ...figures,
      note,
    ];
  });
  return `Standings\n${formatTable([["#", "player", "score", ...(hasWinNow ? ["win now"] : []), ...parts], ...rows])}`;
}

function teams({ match, standings: { teams: all } }: Analysis): string {
  if (all.every(({ players }) => players.length === 1)) return "";
  return `Teams\n${formatTable(all.map(({ rank, players, score }) => [rank, listed(players.map((id) => nameOf(match, id))), score]))}`;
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
    const named = ranked.slice(0, MOST_NAMED).map(({ name, count }) => `${name} ${formatNumber(count)}`);
    return ranked.length > 0 && `${label}: ${named.join(", ")}${ranked.length > MOST_NAMED ? ", ..." : ""}`;
  };
  return lines(
    ranking("Battles won", (id) => all.filter(({ winner }) => winner === id).length),
    ranking("Victory cells", (id) => victories.filter(({ player }) => player === id).length),
    ranking(
      "Militia drafted",
      (id) => sieges.filter(({ type, player }) => type === "militia" && player === id).length,
    ),
    ranking(`Plots held (${territory.source})`, (id) => territory.land[id] ?? 0),
  );
}
