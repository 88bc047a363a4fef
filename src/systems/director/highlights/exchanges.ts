// What one player did to another in a short time: the stuff that a clip of fighting is named after.
import type { Point } from "../../../model/geometry.js";
import type { GameMap } from "../../../model/header.js";
import { pairKey } from "../../../model/players.js";
import type { TypeLoss } from "../../../narration/losses.js";

export interface Exchange {
  readonly victim: number;
  /** A seat, or `NOBODY`. */
  readonly striker: number;
  value: number;
  units: number;
  /** What was destroyed, by type. */
  types: TypeLoss[] | undefined;
  plots: number;
  /** Its greatest loss: the value, the tick, the place and, if that was a capture, the type or "". */
  greatest: number;
  t: number;
  at: Point | null;
  captured: string | undefined;
}

/** Half a second of a crowded map keeps only this many, the greatest by value and by plots. */
const MOST_KEPT = 8;
/** Losses this far apart, as a share of the map's side, are in two places. */
const REACH_SHARE = 0.1;
/** All the places that a map has. Losses beyond its edge may share the last. */
const MOST_PLACES = 100;
const PAIRS = 1024 * 1024;

/** The same for what each of two players did to the other. */
export function pairOf({ victim, striker }: Exchange): number {
  return pairKey(victim, striker);
}

export class Exchanges {
  private readonly open = new Map<number, Exchange>();
  private readonly reach: number;

  constructor(map: GameMap | undefined) {
    this.reach = REACH_SHARE * Math.max(map?.width ?? Infinity, map?.height ?? Infinity);
  }

  get all(): Exchange[] {
    return [...this.open.values()];
  }

  /** Two players who fight in several places at once have an exchange for each. */
  between(victim: number, striker: number, t: number, at?: Point): Exchange {
    let key = victim * 1024 + striker + 1;
    let found = this.open.get(key);
    while (at && found?.at && key < MOST_PLACES * PAIRS && this.isFar(found.at, at))
      found = this.open.get((key += PAIRS));
    if (!found) {
      found = {
        victim,
        striker,
        value: 0,
        units: 0,
        types: undefined,
        plots: 0,
        greatest: 0,
        t,
        at: null,
        captured: undefined,
      };
      this.open.set(key, found);
    }
    return found;
  }

  /** Empties it. Of two players, it keeps what each did to the other or neither, so that their balance stays true. */
  close(): Exchange[] {
    const { all } = this;
    this.open.clear();
    if (all.length <= 2 * MOST_KEPT) return all;
    const best = (key: "value" | "plots") => [...all].sort((a, b) => b[key] - a[key]).slice(0, MOST_KEPT);
    const kept = new Set([...best("value"), ...best("plots")].map(pairOf));
    return all.filter((exchange) => kept.has(pairOf(exchange)));
  }

  private isFar(a: Point, b: Point): boolean {
    return Math.abs(a[0] - b[0]) > this.reach || Math.abs(a[1] - b[1]) > this.reach;
  }
}
