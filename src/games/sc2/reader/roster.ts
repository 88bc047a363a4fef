// Joins the score screen's list of people to the player numbers that own units, and finds where the contest ends.
import { type Diagnostic, info } from "../../../model/diagnostics.js";
import type { Player, Role } from "../../../model/header.js";
import type { Result } from "../../../model/results.js";
import { groupBy } from "../../../model/group-by.js";
import type { ListedPlayer } from "./details.js";
import type { TrackedPlayers } from "./tracked-players.js";

export interface Participant {
  /** The game's player number, from 1. */
  readonly number: number;
  readonly player: Player & { readonly role?: Role };
  /** That of its side, as far as the replay tells. */
  readonly result: Result;
  /** Its own line of the score screen. */
  readonly recorded: Result;
  /** Equal for allies. */
  readonly side: string;
  /** The loop of its last statistics, which the game takes as a player leaves. */
  readonly leftAt?: number;
}

/** For a player who never had a worker. */
const RACE_NAMES = new Map(
  Object.entries({
    Terran: ["Terraner", "Terrano", "Terrani", "Terranie", "Терраны", "Терран", "테란", "人类", "人類"],
    Protoss: ["Protosi", "Протоссы", "Протосс", "프로토스", "星灵", "神族"],
    Zerg: ["Zergi", "Зерги", "Зерг", "저그", "异虫", "蟲族"],
  }).flatMap(([race, names]) => names.map((name) => [name, race])),
);

/** A player number, with the people who share it. */
interface Entry extends ListedPlayer {
  readonly number: number;
  readonly shared: boolean;
}

/** `hasCommanders` is the lobby's sign of a co-op mission. An arcade map gives none. */
export function rosterOf(
  listedPlayers: readonly ListedPlayer[],
  tracked: TrackedPlayers,
  hasCommanders: boolean,
): { participants: Participant[]; diagnostics: Diagnostic[] } {
  const entries = [...groupByNumber(listedPlayers, tracked)]
    .sort(([a], [b]) => a - b)
    .map(([number, people]) => ({
      ...people[0],
      number,
      shared: people.length > 1,
      name: people.flatMap(({ name }) => name || []).join(" & "),
      result: tracked.victors.has(number) ? "win" : people[0].result,
    }));
  const roleOf = rolesAmong(entries, tracked, hasCommanders);
  const cast = entries.map((entry) => ({ ...entry, role: roleOf(entry) }));
  const players = cast.filter(({ role }) => role === "player");
  const factions = cast.filter(({ role }) => role === "barbarian");

  // A mission's lobby deals its slots out to two teams in turn, which means nothing.
  const fought = foughtEachOther(players, tracked);
  const results = new Set(players.map(({ result }) => result));
  const coOp = factions.length > 0 && (hasCommanders || (results.size === 1 && !fought));
  // A map that picks the sides itself, as tournament mods do, has everyone on one team in the lobby.
  const teamless =
    !coOp &&
    new Set([...players, ...factions].map(({ team }) => team)).size === 1 &&
    (fought || (results.has("win") && results.has("loss")));
  const sided = cast.map((entry) => {
    const { number, role } = entry;
    const lobbyTeam = coOp ? (role === "player" ? "1" : "2") : String(entry.team + 1);
    const team = role === "observer" || teamless ? undefined : lobbyTeam;
    return { ...entry, team, side: team ?? `player ${number}` };
  });
  const resultOfSide = resultsBySide(sided.filter(({ role }) => role === "player"));

  const participants = sided.map((entry): Participant => {
    const { number, name, role, result, race, color, account, team, side } = entry;
    const id = String(number);
    const faction = tracked.races.get(number) ?? RACE_NAMES.get(race) ?? race;
    const player = {
      id,
      name: name || `Player ${id}`,
      ...(team && { team }),
      ...(role !== "observer" && faction && { faction }),
      ...(color && { color }),
      ...(!entry.shared && account && { account }),
      ...(role !== "player" && { role }),
    };
    const leftAt = tracked.lastSamples.get(number);
    return { number, player, result: resultOfSide.get(side) ?? result, recorded: result, side, leftAt };
  });
  const message =
    "The replay does not say which side each of the mission's factions is on; all are taken as enemies of the players.";
  return { participants, diagnostics: coOp ? [info("co-op-sides", message)] : [] };
}

/** Whoever is listed is a player, but for a mission's own factions and those who took no part. */
function rolesAmong(
  entries: readonly Entry[],
  { lastSamples, settled, kills }: TrackedPlayers,
  hasCommanders: boolean,
): (entry: Entry) => Role {
  // The game keeps no statistics for a mission's factions. Without a tracker, their lack of a result tells instead.
  const isUnscored = ({ computer, number, result }: Entry) =>
    computer && (lastSamples.size > 0 ? !lastSamples.has(number) : hasCommanders && result === "unknown");
  const isMission = hasCommanders && entries.some(isUnscored);
  const isPlayedFromHalls = entries.filter(({ number }) => settled.has(number)).length >= 2;
  return (entry) => {
    const { number, computer, observer, result } = entry;
    if (isMission ? computer : isUnscored(entry)) return "barbarian";
    const tookPart =
      isMission ||
      result !== "unknown" ||
      settled.has(number) ||
      kills.some(({ killer, owner }) => killer === number || owner === number);
    // A beaten player who stays is marked as an observer, and the casters of tournament mods are not.
    return !tookPart && (observer || isPlayedFromHalls) ? "observer" : "player";
  };
}

/** Whether most of what they killed was each other's. Partners kill a little of that too. */
function foughtEachOther(players: readonly Entry[], { kills }: TrackedPlayers): boolean {
  const numbers = new Set(players.map(({ number }) => number));
  const theirs = kills.filter(({ killer }) => numbers.has(killer));
  return 2 * theirs.filter(({ owner }) => numbers.has(owner)).length > theirs.length;
}

/**
 * A side has won if any of it has, and then the others have lost. A loss tells less, since whoever leaves is given one
 * while its team plays on: a side is beaten once all of it has lost, and the last side left has won.
 */
function resultsBySide(players: readonly { side: string; result: Result }[]): Map<string, Result> {
  const sides = [...new Set(players.map(({ side }) => side))];
  const sidesWith = (wanted: Result) =>
    sides.filter((side) => players.some((player) => player.side === side && player.result === wanted));
  const [won, tied, undecided] = [sidesWith("win"), sidesWith("tie"), sidesWith("unknown")];
  if (won.length + tied.length === 0 && undecided.length === 1 && sides.length > 1) won.push(...undecided);
  const results = new Map<string, Result>(won.length > 0 ? sides.map((side) => [side, "loss"]) : []);
  for (const side of tied) results.set(side, "tie");
  for (const side of won) results.set(side, "win");
  return results;
}

/** A recording goes on while anyone stays to look around. The contest ends when only one side is left in it. */
export function contestEnd(participants: readonly Participant[]): number | undefined {
  const bySide = new Map<string, number>();
  for (const { player, side, leftAt } of participants) {
    if (!player.role && leftAt !== undefined) bySide.set(side, Math.max(leftAt, bySide.get(side) ?? 0));
  }
  const [last, lastButOne] = [...bySide.values()].sort((a, b) => b - a);
  return lastButOne ?? last;
}

/** Empty lobby slots leave gaps in the numbers, and in Archon mode two people share one. */
function groupByNumber(
  listedPlayers: readonly ListedPlayer[],
  { slots, seated, lastSamples }: TrackedPlayers,
) {
  const numbers = [...(seated.size > 0 ? seated : lastSamples.keys())].sort((a, b) => a - b);
  function numberOf(listed: ListedPlayer): number {
    const i = listedPlayers.indexOf(listed);
    return (numbers.length === listedPlayers.length ? numbers[i] : slots.get(listed.slot)) ?? i + 1;
  }
  return groupBy(listedPlayers, numberOf) as Map<number, [ListedPlayer, ...ListedPlayer[]]>;
}
