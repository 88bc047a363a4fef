import type { Point } from "../../model/geometry.js";
import { NOBODY } from "../../model/players.js";
import type { MatchContext } from "../../pipeline/system.js";
import type { Influence } from "./influence.js";

/** Places are in map units. With influence off there is no culture, and only recorded land has an owner. */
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

export function influenceQueries(
  influence: Influence | undefined,
  { players }: MatchContext,
): InfluenceQueries {
  return {
    cultureAt(at, player) {
      const seat = players.seatOf(player);
      return influence?.cultureOf(influence.plots.idAt(at), seat) ?? 0;
    },
    ownerAt([x, y]) {
      const seat = influence?.ownerAt(influence.plots.column(x), influence.plots.row(y)) ?? NOBODY;
      return seat === NOBODY ? null : players.idOf(seat);
    },
    resistancePercentAt(at, defender, attacker) {
      const sides = [players.seatOf(defender), players.seatOf(attacker)] as const;
      return influence?.resistancePercent(influence.plots.idAt(at), ...sides) ?? 0;
    },
  };
}
