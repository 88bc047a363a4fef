// What `warscore watch` tells its overlay. A frame is whole, so a viewer needs only the latest.
import type { PlayerSummary } from "../analysis/analysis.js";
import type { SideOdds } from "../systems/odds/queries.js";
import type { Standing, TeamStanding } from "../systems/standings/queries.js";

/** An older battle is given this age, so that a finished match's frame comes to rest. */
export const MOST_AGE_SECONDS = 3600;

/** With the narrator's name for its players. The server has the catalogue, so the page words nothing. */
export type Named<Side> = Side & { readonly name: string };

export interface OverlayPlayer extends Pick<PlayerSummary, "id" | "name" | "role" | "color" | "result"> {
  /** Whether it is out, by its own choice or not. */
  readonly eliminated: boolean;
  readonly resigned?: boolean | undefined;
}

export interface OverlayBattle {
  readonly id: number;
  /** When its last unit fell: `12:05` or `turn 88`. */
  readonly time: string;
  /** Of that time, where the match has a calendar. */
  readonly year?: number;
  /** "at Kish" or "in the north". */
  readonly place: string;
  /** Of the first side, on balance: "gaining 30 plots". Empty unless the game records its borders. */
  readonly ground: string;
  /** For how long it has been news, in whole seconds. */
  readonly ageSeconds: number;
  readonly drawn: boolean;
  /** The side that did best comes first. `lost` is on the scale of a death's `value`. */
  readonly sides: readonly Named<{ readonly players: readonly string[]; readonly lost: number }>[];
}

/** Everything in it is as of one tick: the present, less the delay. */
export interface OverlayFrame {
  /** Differs from match to match. */
  readonly matchId: string;
  readonly title: string | null;
  readonly time: string;
  readonly year?: number;
  readonly players: readonly OverlayPlayer[];
  readonly standings: readonly Standing[];
  /** Empty unless some team has several players. */
  readonly teams: readonly Named<TeamStanding>[];
  /** Empty where no model applies. */
  readonly odds: readonly Named<SideOdds>[];
  /** The last few to go on air, latest first. */
  readonly battles: readonly OverlayBattle[];
  /** The director's and, once the match is decided, the result. */
  readonly caption: string;
  readonly final: boolean;
}
