// Joins the score screen's list of people to the player numbers that own units, and finds where the contest ends.
import { type Diagnostic, info } from "../../../model/diagnostics.js";
import type { Player, Role } from "../../../model/header.js";
import type { Result } from "../../../model/players.js";
import type { ListedPlayer } from "./details.js";
import type { TrackerEvent } from "./tracker.js";
import { type UnitType, WORKER_RACES } from "./unit-types.js";

export interface Participant {
  /** The game's player number, from 1. */
  readonly number: number;
  readonly player: Player & { readonly role?: Role };
  readonly result: Result;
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

interface TrackedPlayers {
  /** By lobby slot, the number of the person or computer in it. */
  readonly slots: Map<number, number>;
  readonly seated: Set<number>;
  readonly lastSamples: Map<number, number>;
  readonly races: Map<number, string>;
  readonly settled: Set<number>;
}

export function rosterOf(
  listedPlayers: readonly ListedPlayer[],
  tracker: readonly TrackerEvent[],
  typeOf: (id: string) => UnitType,
): { participants: Participant[]; diagnostics: Diagnostic[] } {
  const tracked = trackedPlayersOf(tracker, typeOf);
  const { lastSamples, races, settled } = tracked;
  const groups = [...groupByNumber(listedPlayers, tracked)].sort(([a], [b]) => a - b);

  const roleOf = (number: number, { observer, result }: ListedPlayer): Role => {
    // A player who was beaten and stayed to watch is marked as an observer too.
    if (result !== "unknown") return "player";
    if (observer) return "observer";
    // Co-op keeps no statistics for the mission's own factions.
    if (lastSamples.size > 0 && !lastSamples.has(number)) return "barbarian";
    // Tournament mods of 2013 seat their casters as players.
    return settled.size >= 2 && !settled.has(number) ? "observer" : "player";
  };
  const cast = groups.map(([number, people]) => ({
    number,
    people,
    role: roleOf(number, people[0]),
    ...people[0],
    name: people.flatMap(({ name }) => name || []).join(" & "),
  }));
  const rivals = cast.filter(({ role }) => role === "player");
  const coOp =
    cast.some(({ role }) => role === "barbarian") &&
    rivals.every(({ result }) => result === rivals[0]?.result);
  // Those mods also put everyone on one team. In a larger game, a missing result is no sign of that.
  const results = rivals
    .map(({ result }) => result)
    .filter((result) => rivals.length === 2 || result !== "unknown");
  const teamless = !coOp && rivals.every(({ team }) => team === rivals[0]?.team) && new Set(results).size > 1;

  const participants = cast.map(
    ({ number, people, name, role, result, race, color, account, team }): Participant => {
      const id = String(number);
      const lobbyTeam = coOp ? (role === "player" ? "1" : "2") : String(team + 1);
      const hasTeam = role !== "observer" && !teamless;
      // A mission may field several factions of one name.
      const shared = name !== "" && cast.some((other) => other.name === name && other.number !== number);
      const faction = races.get(number) ?? RACE_NAMES.get(race) ?? race;
      const player = {
        id,
        name: shared ? `${name} (${id})` : name || `Player ${id}`,
        ...(hasTeam && { team: lobbyTeam }),
        ...(role !== "observer" && faction && { faction }),
        ...(color && { color }),
        ...(people.length === 1 && account && { account }),
        ...(role !== "player" && { role }),
      };
      // Arcade games leave out the results of a winner's team-mates.
      const sharesWin =
        result === "unknown" &&
        role === "player" &&
        hasTeam &&
        rivals.some((other) => other.team === team && other.result === "win");
      return {
        number,
        player,
        result: sharesWin ? "win" : result,
        side: hasTeam ? lobbyTeam : `player ${id}`,
        leftAt: lastSamples.get(number),
      };
    },
  );
  const message =
    "The replay does not say which side each of the mission's factions is on; all are taken as enemies of the players.";
  return { participants, diagnostics: coOp ? [info("co-op-sides", message)] : [] };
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

function trackedPlayersOf(
  tracker: readonly TrackerEvent[],
  typeOf: (id: string) => UnitType,
): TrackedPlayers {
  const tracked: TrackedPlayers = {
    slots: new Map(),
    seated: new Set(),
    lastSamples: new Map(),
    races: new Map(),
    settled: new Set(),
  };
  for (const { kind, player, loop, name, control, slot } of tracker) {
    if (player <= 0) continue;
    if (kind === "stats") tracked.lastSamples.set(player, loop);
    else if (kind === "setup" && (control === 1 || control === 2)) {
      tracked.seated.add(player);
      tracked.slots.set(slot, player);
    } else if (kind === "born" || kind === "started") {
      const race = tracked.races.has(player) ? undefined : WORKER_RACES.get(name);
      if (race) tracked.races.set(player, race);
      if (!tracked.settled.has(player) && typeOf(name).category === "town-hall") tracked.settled.add(player);
    }
  }
  return tracked;
}

/** Empty lobby slots leave gaps in the numbers, and in Archon mode two people share one. */
function groupByNumber(
  listedPlayers: readonly ListedPlayer[],
  { slots, seated, lastSamples }: TrackedPlayers,
): Map<number, [ListedPlayer, ...ListedPlayer[]]> {
  const numbers = [...(seated.size > 0 ? seated : lastSamples.keys())].sort((a, b) => a - b);
  const groups = new Map<number, [ListedPlayer, ...ListedPlayer[]]>();
  for (const [i, listedPlayer] of listedPlayers.entries()) {
    const number =
      (numbers.length === listedPlayers.length ? numbers[i] : slots.get(listedPlayer.slot)) ?? i + 1;
    const group = groups.get(number);
    if (group) group.push(listedPlayer);
    else groups.set(number, [listedPlayer]);
  }
  return groups;
}
