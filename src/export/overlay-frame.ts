// What `warscore watch` tells its overlay. A frame is whole, so a viewer needs only the latest.
import type { PlayerSummary } from "../analysis/match-history.js";
import type { Standing, TeamStanding } from "../systems/standings/queries.js";

export interface OverlayPlayer extends Pick<PlayerSummary, "id" | "name" | "role" | "color" | "result"> {
  readonly eliminated: boolean;
}

export interface OverlayBattle {
  readonly id: number;
  /** When its last unit fell: `12:05` or `turn 88`. */
  readonly time: string;
  readonly drawn: boolean;
  /** The side that did best comes first. `lost` is on the scale of a death's `value`. */
  readonly sides: readonly { readonly players: readonly string[]; readonly lost: number }[];
}

/** Everything in it is as of one tick: the present less the director's look-ahead. */
export interface OverlayFrame {
  /** Differs from match to match. */
  readonly matchId: string;
  readonly title: string | null;
  readonly time: string;
  readonly players: readonly OverlayPlayer[];
  readonly standings: readonly Standing[];
  /** Empty unless some team has several players. */
  readonly teams: readonly TeamStanding[];
  /** The last few to end, latest first. */
  readonly battles: readonly OverlayBattle[];
  /** The director's and, once the match is decided, the result. */
  readonly caption: string;
  readonly final: boolean;
}
