// A match told in sentences, for the command line and the workbench alike.
import type { Analysis, MatchSummary, PlayerSummary } from "../analysis/analysis.js";
import { clockOf, formatTime } from "../model/clock.js";
import type { Battle } from "../model/outcomes.js";
import type { Result } from "../model/results.js";
import type { War } from "../systems/wars/wars.js";
import { biggestBattles, citiesTaken, figureOf, plotsGained, valueLost } from "./tallies.js";
import { counted, formatNumber, listed, listedInShort } from "./text.js";

export function nameOf({ players }: MatchSummary, player: string): string {
  return players.find(({ id }) => id === player)?.name ?? player;
}

/** A tick on the match's own clock: `12:05`, `turn 88` or `turn 88 (675 BC)`. */
export function timeOf(match: MatchSummary, t: number): string {
  return formatTime(t, clockOf(match));
}

/** `at 12:05` or `on turn 88`. */
export function whenOf(match: MatchSummary, t: number): string {
  return `${match.clock === "turns" ? "on" : "at"} ${timeOf(match, t)}`;
}

/** Who won or, if the file does not say, who leads. */
export function resultSentence({ match, standings }: Analysis): string {
  const named = (wanted: Result) =>
    match.players.filter(({ result }) => result === wanted).map(({ name }) => name);
  const [winners, tied, losers] = [named("win"), named("tie"), named("loss")];
  const when = whenOf(match, match.end);
  if (winners.length > 0) {
    const deed = losers.length > 0 && losers.length <= 2 ? `beat ${listed(losers)}` : "won";
    return `${listedInShort(winners)} ${deed}${match.victory ? ` by ${match.victory}` : ""} ${when}.`;
  }
  if (tied.length > 0) return `${listedInShort(tied)} tied ${when}.`;
  const ahead = standings.teams.filter(({ rank }) => rank === 1);
  const lost = losers.length > 0 ? `${listedInShort(losers)} lost ${when}.` : "No result is recorded.";
  if (ahead.length === 0 || ahead.length === standings.teams.length) return lost;
  const leaders = ahead.flatMap(({ players }) => players).map((id) => nameOf(match, id));
  const verb = ahead.length > 1 ? "share the lead" : leaders.length > 1 ? "lead" : "leads";
  return `${lost} ${listedInShort(leaders)} ${verb}${losers.length > 0 ? "" : ` ${when}`}.`;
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

/** A lead is a whole team's: `Ada`, `Ada and Bo` or `Ada's team`. */
export function leaderName(match: MatchSummary, player: string): string {
  const names = sideOf(match, player).map(({ name }) => name);
  return names.length > 2 ? `${nameOf(match, player)}'s team` : listed(names) || nameOf(match, player);
}

/** Losing from a smaller lead than this is no upset. */
const UPSET_SHARE = 0.05;

/** When the last leader took the lead, unless it ended level with another, or lost a close game. */
export function turningPoint({ match, standings, battles }: Analysis): TurningPoint | undefined {
  const last = standings.leadChanges.at(-1);
  if (!last || match.start === match.end) return undefined;
  const { t, player, previous } = last;
  const side = sideOf(match, player);
  const onTop = standings.teams.filter(({ rank }) => rank === 1);
  if (onTop.length > 1 && onTop.some(({ players }) => players.includes(player))) return undefined;
  // A team that fell out had no lead to keep.
  if (new Set(side.map(({ result }) => result)).size > 1 && side.some(({ result }) => result === "win"))
    return undefined;
  const name = leaderName(match, player);
  const [was, has] = side.length === 2 ? ["were", "have"] : ["was", "has"];
  const when = whenOf(match, t);
  const told = (sentence: string) => ({ t, player, sentence });
  if (side.every(({ result }) => result === "loss")) {
    const [top = 0, second = 0] = standings.teams.map(({ score }) => score);
    const upset = top > second + Math.abs(second) * UPSET_SHARE;
    return upset ? told(`${name} ended ahead in the score, and lost all the same.`) : undefined;
  }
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

/**
 * `Ada beat Bo at Kish, losing 300 against 1,250`, or `Ada drew with Bo in the north, losing 500 against 525`.
 * Ground is told only where the game recorded it.
 */
export function battleSentence({ match, territory }: Analysis, battle: Battle): string {
  const { sides, winner } = battle;
  const names = (ids: readonly string[]) => listed(ids.map((id) => nameOf(match, id)));
  const lost = (ids: readonly string[]) => formatNumber(valueLost(battle, ids));
  const [first = [], ...others] = sides;
  const rest = others.flat();
  const ground =
    territory.source === "recorded" &&
    exchange(plotsGained(battle, first), plotsGained(battle, rest), "plot");
  const deed = `${names(first)} ${winner === null ? "drew with" : "beat"} ${names(rest)} ${battle.place}`;
  return `${deed}, ${ground ? `taking ${ground} and ` : ""}losing ${lost(first)} against ${lost(rest)}`;
}

/** `30 plots`, `30 plots (giving up 4)`, or nothing if none moved. */
function exchange(taken: number, given: number, noun: string, plural?: string): string {
  return taken + given === 0
    ? ""
    : counted(taken, noun, plural) + (given > 0 ? ` (giving up ${formatNumber(given)})` : "");
}

/** Whoever did better comes first: the winner, or else whoever took more. */
export function warringPair({ players: [one, other], winner, gained }: War): [string, string] {
  const swapped = winner === null ? figureOf(gained, other) > figureOf(gained, one) : winner === other;
  return swapped ? [other, one] : [one, other];
}

/** `Ada beat Bo` if Bo fell, and otherwise `Ada got the better of Bo` or `Ada fought Bo`. */
export function warTitle({ match, standings }: Analysis, war: War): string {
  const [first, second] = warringPair(war);
  const lag = match.clock === "turns" ? 1 : 5 * match.ticksPerSecond;
  const fell = standings.placings.some(
    ({ player, eliminatedAt }) => player === second && eliminatedAt !== null && eliminatedAt <= war.end + lag,
  );
  const verb = war.winner === null ? "fought" : fell ? "beat" : "got the better of";
  return `${nameOf(match, first)} ${verb} ${nameOf(match, second)}`;
}

/** `taking 2 cities and 30 plots (giving up 4), and losing 300 against 1,250`, as seen by the first of the pair. */
export function warPhrase(analysis: Analysis, war: War): string {
  const [first, second] = warringPair(war);
  const plot = analysis.territory.source === "modelled" ? "modelled plot" : "plot";
  const taken = [
    exchange(citiesTaken(analysis, war, first), citiesTaken(analysis, war, second), "city", "cities"),
    exchange(figureOf(war.gained, first), figureOf(war.gained, second), plot),
  ].filter(Boolean);
  const [own, enemy] = [figureOf(war.losses, first), figureOf(war.losses, second)];
  const phrases = [
    taken.length > 0 && `taking ${listed(taken)}`,
    own + enemy > 0 && `losing ${formatNumber(own)} against ${formatNumber(enemy)}`,
  ];
  return phrases.filter(Boolean).join(taken.length > 1 ? ", and " : " and ");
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
