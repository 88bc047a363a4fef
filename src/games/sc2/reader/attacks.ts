// The game lists the units that lately dealt or took damage, and not whom they fought. Enemies in range stand in.
import type { AttackEvent } from "../../../model/events.js";
import type { Point } from "../../../model/geometry.js";
import type { Player } from "../../../model/header.js";
import { isWithin } from "./unit.js";

/** About the reach of the longest weapons, in map cells. */
const RANGE = 12;
/** What one unit in action counts for, in resources: a little under the loss of a Zergling. */
const VALUE = 20;

export interface Fighter {
  readonly at: Point;
  readonly player: Player;
}

/** One attack for each fighter that has an enemy fighter in range. */
export function attacksAmong(fighters: readonly Fighter[], t: number): AttackEvent[] {
  return fighters.flatMap(({ at, player }) => {
    const isAlly = (other: Player) =>
      other === player || (player.team !== undefined && other.team === player.team);
    const enemy = fighters.find((other) => !isAlly(other.player) && isWithin(other.at, at, RANGE));
    return enemy ? { t, type: "attack", at, player: player.id, against: enemy.player.id, value: VALUE } : [];
  });
}
