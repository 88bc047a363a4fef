import type { Point } from "../../../model/geometry.js";
import type { Participant } from "./roster.js";
import type { UnitType } from "./unit-types.js";

/** What is known of a unit so far. A death names neither type nor owner, so both must be remembered. */
export interface Unit {
  /** With `recycle`, its identity: an index is used again once its unit is dead. */
  readonly index: number;
  readonly recycle: number;
  type: UnitType;
  /** Undefined for minerals, rocks and critters. */
  owner: Participant | undefined;
  finished: boolean;
  alive: boolean;
  /** Where it was last seen, and when. */
  at: Point;
  seenAt: number;
  /** Whether it is a building that has not lifted off or uprooted since then. */
  rooted: boolean;
  /** Whether it has, and has settled again at a place that is not yet known. */
  landed: boolean;
}

export function idOf({ index, recycle }: Unit): string {
  return `${index}.${recycle}`;
}

export function isWithin(a: Point, b: Point, distance: number): boolean {
  const [dx, dy] = [a[0] - b[0], a[1] - b[1]];
  return dx * dx + dy * dy <= distance * distance;
}
