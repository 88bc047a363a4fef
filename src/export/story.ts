// A match told in sentences, for the command line and the workbench alike.
import type { Analysis, MatchSummary } from "../engine/analysis.js";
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
  const leaders = standings.placings
    .filter(({ place }) => place === 1)
    .map(({ player }) => nameOf(match, player));
  if (leaders.length === 0 || leaders.length === standings.final.length) return "No result is recorded.";
  return `No result is recorded. ${listed(leaders)} ${leaders.length === 1 ? "leads" : "share the lead"} ${when}.`;
}

export interface TurningPoint {
  readonly t: number;
  readonly player: string;
  readonly sentence: string;
}

/** When the last leader took the lead for good. */
export function turningPoint({ match, standings, battles }: Analysis): TurningPoint | undefined {
  const last = standings.leadChanges.at(-1);
  if (!last) return undefined;
  const { t, player, previous } = last;
  const name = nameOf(match, player);
  const when = whenOf(match, t);
  if (match.players.some(({ id, result }) => id === player && result === "loss")) {
    return { t, player, sentence: `${name} took the lead in the score ${when}, and lost all the same.` };
  }
  if (previous === null)
    return { t, player, sentence: `${name} went ahead ${when} and was never overtaken.` };
  // Statistics trail the fight that moved them.
  const lag = match.clock === "turns" ? 2 : 30 * match.ticksPerSecond;
  const won = battles.filter(({ winner, start, end }) => winner === player && start <= t && t <= end + lag);
  const [decider] = biggestBattles({ battles: won }, 1);
  const cause = decider ? `, with the battle that began ${whenOf(match, decider.start)}` : "";
  return { t, player, sentence: `${name} took the lead for good ${when}${cause}.` };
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

/** `14 Marine, 3 Medivac and 2 more`: what a player lost in a battle, dearest first. */
export function lossesPhrase({ losses }: Battle, player: string, mostTypes = 3): string {
  const { units = 0, types = {} } = losses[player] ?? {};
  const dearest = Object.entries(types)
    .filter(([, tally]) => tally.units > 0)
    .sort(([a, first], [b, second]) => second.value - first.value || (a < b ? -1 : 1))
    .slice(0, mostTypes);
  const rest = dearest.reduce((left, [, tally]) => left - tally.units, units);
  const items = dearest.map(([type, tally]) => `${formatNumber(tally.units)} ${type}`);
  if (items.length === 0)
    return units > 0 ? `${formatNumber(units)} ${units === 1 ? "unit" : "units"}` : "nothing";
  return listed(rest > 0 ? [...items, `${formatNumber(rest)} more`] : items);
}
