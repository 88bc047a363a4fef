import type { Point } from "../../model/geometry.js";
import type { Pipeline } from "../../pipeline/pipeline.js";
import { NOBODY } from "../../model/players.js";
import { influenceKind } from "./system.js";

/** Places are in map units. Off the map, or with influence off, there is no culture and no owner. */
export interface InfluenceQueries {
  /** The player's culture on the plot that holds `at`. Throws an `InputError` for an undeclared player. */
  cultureAt(at: Point, player: string): number;
  ownerAt(at: Point): string | null;
  /**
   * Half of the defender's share of the plot's culture less the attacker's, from -50 to 50. A city resists
   * if this is 0 or more once its last defender's death has moved culture.
   */
  resistancePercentAt(at: Point, defender: string, attacker: string): number;
}

export function influenceQueries(pipeline: Pipeline): InfluenceQueries {
  const influence = pipeline.system(influenceKind);
  const { players } = pipeline.stage;
  return {
    cultureAt(at, player) {
      const seat = players.seatOf(player);
      return influence?.land.cultureOf(influence.plots.idAt(at), seat) ?? 0;
    },
    ownerAt(at) {
      const seat = influence?.land.ownerOf(influence.plots.idAt(at)) ?? NOBODY;
      return seat === NOBODY ? null : players.idOf(seat);
    },
    resistancePercentAt(at, defender, attacker) {
      const sides = [players.seatOf(defender), players.seatOf(attacker)] as const;
      return influence?.resistancePercent(influence.plots.idAt(at), ...sides) ?? 0;
    },
  };
}
