// What the tracker shows of each player number, for telling who played, and with whom.
import type { TrackerEvent } from "./tracker.js";
import { type UnitType, WORKER_RACES } from "./unit-types.js";

/**
 * An arcade map may give a player its result only as it leaves, so whoever outstays the recording has none. Direct
 * Strike also gives the winners this upgrade, at once.
 */
const VICTORY_UPGRADE = "PlayerStateVictory";

export type TrackedPlayers = ReturnType<typeof trackedPlayersOf>;

export function trackedPlayersOf(tracker: readonly TrackerEvent[], typeOf: (id: string) => UnitType) {
  const tracked = {
    /** By lobby slot, the number of the person or computer in it. */
    slots: new Map<number, number>(),
    seated: new Set<number>(),
    /** The loop of each one's last statistics. */
    lastSamples: new Map<number, number>(),
    races: new Map<number, string>(),
    /** Those who ever had a town hall. */
    settled: new Set<number>(),
    /** Of one number's unit by another number. */
    kills: [] as { killer: number; owner: number }[],
    /** Those whom the map's script named as winners. */
    victors: new Set<number>(),
  };
  /** By a unit's index. */
  const owners = new Map<number, number>();
  for (const { kind, player, loop, name, control, slot, index } of tracker) {
    if (kind === "born" || kind === "started" || kind === "owner") owners.set(index, player);
    if (player <= 0) continue;
    if (kind === "stats") tracked.lastSamples.set(player, loop);
    else if (kind === "setup" && (control === 1 || control === 2)) {
      tracked.seated.add(player);
      tracked.slots.set(slot, player);
    } else if (kind === "born" || kind === "started") {
      const race = tracked.races.has(player) ? undefined : WORKER_RACES.get(name);
      if (race) tracked.races.set(player, race);
      if (!tracked.settled.has(player) && typeOf(name).category === "town-hall") tracked.settled.add(player);
    } else if (kind === "died") {
      const owner = owners.get(index) ?? 0;
      if (owner > 0 && owner !== player) tracked.kills.push({ killer: player, owner });
    } else if (kind === "upgrade" && name === VICTORY_UPGRADE) tracked.victors.add(player);
  }
  return tracked;
}
