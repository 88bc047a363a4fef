// A match told in sentences, for the command line and the workbench alike.
import type { Analysis, MatchSummary, PlayerSummary } from "../analysis/match-history.js";
import { formatTime } from "../model/clock.js";
import type { Battle } from "../model/outcomes.js";
import { formatNumber, listed } from "./text.js";

export function nameOf({ players }: MatchSummary, player: string): string {
  return players.find(({ id }) => id === player)?.name ?? player;
}

/** A tick on the match's own clock: `12:05` or `turn 88`. */
export function timeOf({ clock, start, ticksPerSecond, ticksPerTurn }: MatchSummary, t: number): string {
  return formatTime(t, { turns: clock === "turns", start, ticksPerSecond, ticksPerTurn });
}

/** `at 12:05` or `on turn 88`. */
export function whenOf(match: MatchSummary, t: number): string {
  return `${match.clock === "turns" ? "on" : "at"} ${timeOf(match, t)}`;
}

/** Who won or, if the file does not say, who leads. */
export function resultSentence({ match, standings }: Analysis): string {
  const named = (result: string) =>
    match.players.filter((player) => player.result === result).map(({ name }) => name);
  const [winners, tied, losers] = [named("win"), named("tie"), named("loss")];
  const when = whenOf(match, match.end);
  if (winners.length > 0) {
    const deed = losers.length > 0 && losers.length <= 2 ? `beat ${listed(losers)}` : "won";
    return `${listed(winners)} ${deed}${match.victory ? ` by ${match.victory}` : ""} ${when}.`;
  }
  if (tied.length > 0) return `${listed(tied)} tied ${when}.`;
  const placeOf = new Map(standings.placings.map(({ player, place }) => [player, place]));
  const inTeams = standings.teams.some(({ players }) => players.length > 1);
  // Among single players, whoever is out of the game no longer leads it.
  const ahead = standings.teams.filter(({ rank, players: [first = ""] }) =>
    inTeams ? rank === 1 : placeOf.get(first) === 1,
  );
  const lost = losers.length > 0 ? `${listed(losers)} lost ${when}.` : "No result is recorded.";
  if (ahead.length === 0 || ahead.length === standings.teams.length) return lost;
  const leaders = ahead.flatMap(({ players }) => players).map((id) => nameOf(match, id));
  const verb = ahead.length > 1 ? "share the lead" : leaders.length > 1 ? "lead" : "leads";
  return `${lost} ${listed(leaders)} ${verb}${losers.length > 0 ? "" : ` ${when}`}.`;
}

export interface TurningPoint {
  readonly t: number;
  readonly player: string;
  readonly sentence: string;
}

/** A player with the team-mates that rank. */
function sideOf({ players }: MatchSummary, player: string): PlayerSummary[] {
  const team = players.find(({ id }) => id === player)?.team ?? null;
  return players.filter((other) =>
    team === null ? other.id === player : other.team === team && other.role === "player",
  );
}

/** When the last leader took the lead, unless it ended level with another. */
export function turningPoint({ match, standings, battles }: Analysis): TurningPoint | undefined {
  const last = standings.leadChanges.at(-1);
  if (!last) return undefined;
  const { t, player, previous } = last;
  const side = sideOf(match, player);
  const onTop = standings.teams.filter(({ rank }) => rank === 1);
  if (onTop.length > 1 && onTop.some(({ players }) => players.includes(player))) return undefined;
  const name =
    side.length > 2 ? `${nameOf(match, side[0]?.id ?? player)}'s team` : listed(side.map(({ name }) => name));
  const [was, has] = side.length === 2 ? ["were", "have"] : ["was", "has"];
  const when = whenOf(match, t);
  const told = (sentence: string) => ({ t, player, sentence });
  if (side.some(({ result }) => result === "loss"))
    return told(`${name} ended ahead in the score, and lost all the same.`);
  // Statistics trail the fight that moved them.
  const lag = match.clock === "turns" ? 2 : 30 * match.ticksPerSecond;
  const won = battles.filter(
    ({ winner, start, end }) => side.some(({ id }) => id === winner) && start <= t && t <= end + lag,
  );
  const [decider] = biggestBattles({ battles: won }, 1);
  const cause = decider ? `, with the battle that began ${whenOf(match, decider.start)}` : "";
  const over = match.players.some(({ result }) => result !== "unknown");
  if (t >= match.end) return told(`${name} pulled ahead ${over ? "at the very end" : when}${cause}.`);
  if (!over) return told(`${name} ${has} led since ${timeOf(match, t)}.`);
  if (previous === null) return told(`${name} went ahead ${when} and ${was} never overtaken.`);
  return told(`${name} took the lead for good ${when}${cause}.`);
}

/** The costliest first. */
export function biggestBattles({ battles }: Pick<Analysis, "battles">, count: number): Battle[] {
  return [...battles].sort((a, b) => b.value - a.value || a.id - b.id).slice(0, count);
}

/** `Ada beat Bo, losing 300 against 1,250`, or `Ada drew with Bo, losing 500 against 525`. */
export function battleSentence(match: MatchSummary, { sides, winner, losses }: Battle): string {
  const names = (ids: readonly string[]) => listed(ids.map((id) => nameOf(match, id)));
  const lost = (ids: readonly string[]) =>
    formatNumber(ids.reduce((sum, id) => sum + (losses[id]?.value ?? 0), 0));
  const [first = [], ...others] = sides;
  const rest = others.flat();
  if (winner === null)
    return `${names(first)} drew with ${names(rest)}, losing ${lost(first)} against ${lost(rest)}`;
  return `${names(first)} beat ${names(rest)}, losing ${lost(first)} against ${lost(rest)}`;
}

/** `14 × Marine, 3 × Medivac and 2 more`: what a player lost in a battle, dearest first. */
export function lossesPhrase({ losses }: Battle, player: string, mostTypes = 3): string {
  const { units = 0, types = {} } = losses[player] ?? {};
  const dearest = Object.entries(types)
    .filter(([, tally]) => tally.units > 0)
    .sort(([a, first], [b, second]) => second.value - first.value || (a < b ? -1 : 1))
    .slice(0, mostTypes);
  const rest = dearest.reduce((left, [, tally]) => left - tally.units, units);
  const items = dearest.map(([type, tally]) => `${formatNumber(tally.units)} × ${type}`);
  if (items.length === 0)
    return units > 0 ? `${formatNumber(units)} ${units === 1 ? "unit" : "units"}` : "nothing";
  return listed(rest > 0 ? [...items, `${formatNumber(rest)} more`] : items);
}
