// One army unit's estimated way: straight to each of its targets in turn, over any terrain.
import type { Point } from "../../../model/geometry.js";

/** Cells in 16 loops. Creep and upgrades are left out. */
const SPEEDS: readonly (readonly [RegExp, number])[] = [
  [/(Sieged|SiegeMode|(?<!Roach|Infestor)Burrowed|AG|Phasing|Cocoon|Egg)$/, 0],
  [/^Overlord/, 0.9],
  [/^(Queen|Overseer|BroodLord|Thor|Battlecruiser|HighTemplar|Observer|Carrier|Mothership)/, 1.9],
  [/^(Zergling|Hellion|Reaper|Phoenix|Oracle|Mutalisk)$/, 4.5],
];
const ORDINARY_SPEED = 3;
/** It bounds the work of one order. */
const MOST_LEGS = 32;

/** Cells in a loop, by the game's name for a type and its mode. */
export function speedOf(id: string): number {
  return (SPEEDS.find(([pattern]) => pattern.test(id))?.[1] ?? ORDINARY_SPEED) / 16;
}

export interface Leg {
  readonly to: Point;
  /** How many cells short of it the unit stops. */
  readonly short: number;
  /** The transport that it then boards. */
  readonly boards?: Walker | undefined;
}

export class Walker {
  /** The last loop at which the game showed where it is. */
  seenAt: number;
  private at: Point;
  private loop: number;
  private speed: number;
  private legs: readonly Leg[] = [];
  private transport: Walker | undefined;

  constructor(at: Point, loop: number, speed: number) {
    this.at = at;
    this.seenAt = this.loop = loop;
    this.speed = speed;
  }

  /** `loop` never decreases. */
  placeAt(loop: number): Point {
    let stride = (loop - this.loop) * this.speed;
    this.loop = loop;
    for (let leg = this.legs[0]; leg && stride > 0; leg = this.legs[0]) {
      const left = Math.max(0, distanceOf(this.at, leg.to) - leg.short);
      this.at = towards(this.at, leg.to, Math.min(stride, left));
      stride -= left;
      if (stride < 0) break;
      this.transport = leg.boards;
      this.legs = leg.boards ? [] : this.legs.slice(1);
    }
    // A transport that has since boarded another, as only a mod's could, carries nobody.
    if (this.transport && !this.transport.transport) this.at = this.transport.placeAt(loop);
    return this.at;
  }

  /** Its orders stand. */
  put(at: Point, loop: number): void {
    this.at = at;
    this.loop = loop;
  }

  see(at: Point, loop: number): void {
    this.put(at, loop);
    this.seenAt = loop;
    this.transport = undefined;
  }

  order(leg: Leg, isQueued: boolean, loop: number): void {
    this.placeAt(loop);
    this.transport = undefined;
    if (!isQueued) this.legs = [leg];
    else if (this.legs.length < MOST_LEGS) this.legs = [...this.legs, leg];
  }

  morph(speed: number, loop: number): void {
    this.placeAt(loop);
    this.speed = speed;
    if (speed === 0) this.legs = [];
  }
}

export function distanceOf(a: Point, b: Point): number {
  const [dx, dy] = [a[0] - b[0], a[1] - b[1]];
  return Math.sqrt(dx * dx + dy * dy);
}

export function towards(from: Point, to: Point, cells: number): Point {
  if (cells <= 0) return from;
  const share = cells / distanceOf(from, to);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}
