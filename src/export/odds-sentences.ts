// Chances and their swings in words, for the command line and the workbench alike.
import type { Analysis, MatchSummary } from "../analysis/analysis.js";
import { formatChance } from "../model/chance.js";
import type { Swing, SwingEvent } from "../model/outcomes.js";
import { leaderName, nameOf, timeOf, whenOf } from "./sentences.js";

/** A winner who was never below this share of an even chance made no comeback worth telling. */
const COMEBACK_SHARE = 0.7;

/** The greatest, in order of time. Of more than two sides, several may gain by one cause, and the one that gained most tells it. */
export function biggestSwings(swings: readonly Swing[], most: number): Swing[] {
  const causes = new Set<string>();
  return [...swings]
    .sort((a, b) => b.to - b.from - (a.to - a.from) || a.start - b.start)
    .filter(({ start, battle, event }) => {
      const cause = JSON.stringify(battle ?? event ?? [start]);
      return !causes.has(cause) && causes.add(cause);
    })
    .slice(0, most)
    .sort((a, b) => a.start - b.start);
}

/** `Ada's chance went from 41% to 78% in the battle at Bo's third base`. */
export function swingSentence(analysis: Analysis, swing: Swing): string {
  const { player, from, to } = swing;
  const change = `${formatChance(from)} to ${formatChance(to)}`;
  return `${leaderName(analysis.match, player)}'s chance went from ${change} ${causePhrase(analysis, swing)}`;
}

/** Where nothing is known to have caused it, this says only how long it took. */
export function causePhrase(
  { match, battles }: Analysis,
  { start, end, player, battle, event }: Swing,
): string {
  const fought = battles.find(({ id }) => id === battle);
  // The loser of a battle may have gained by it, or by something else meanwhile.
  const hasLost = fought && fought.winner !== null && !fought.sides[0]?.includes(player);
  if (fought) return `${hasLost ? "despite losing" : "in"} the battle ${fought.place}`;
  if (event) return eventPhrase(match, event);
  if (match.clock === "turns" && end - start <= 1) return whenOf(match, end);
  return `between ${timeOf(match, start)} and ${timeOf(match, end)}`;
}

function eventPhrase(match: MatchSummary, { type, player, name }: SwingEvent): string {
  const who = nameOf(match, player);
  if (type === "eliminated") return `when ${who} was eliminated`;
  if (type === "moment") return `with ${who}'s ${name ?? "moment"}`;
  return `when ${who} ${type === "captured" ? "took" : "lost"} ${name ?? "a city"}`;
}

/** `Ada came back from 12% at 8:40.` */
export function comebackSentence({ match, odds: { comeback, chances, t } }: Analysis): string | undefined {
  if (!comeback) return undefined;
  const sample = t.indexOf(comeback.t);
  const left = match.players.filter(({ id }) => Object.hasOwn(chances, id) && chances[id]?.[sample]);
  const sides = new Set(left.map(({ id, team }) => (team === null ? `player ${id}` : `team ${team}`))).size;
  if (comeback.chance >= COMEBACK_SHARE / sides) return undefined;
  return `${leaderName(match, comeback.player)} came back from ${formatChance(comeback.chance)} ${whenOf(match, comeback.t)}.`;
}

/** Why there are no odds, for a match that could have some, unless a diagnostic says so already. */
export function noOddsSentence({ odds: { note }, standings, diagnostics }: Analysis): string | undefined {
  const isSaid = diagnostics.some(({ message }) => message === note);
  return note !== null && !isSaid && standings.teams.length > 1 && standings.t.length > 1 ? note : undefined;
}
