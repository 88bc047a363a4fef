// What `warscore 0ad` and the spectator mod tell each other. A task travels on the first line of a replay's copy.
import type { MatchEvent } from "../../model/events.js";
import type { Header } from "../../model/header.js";
import type { Shot } from "../../model/shots.js";

export const SPECTATOR_MOD = "warscore";

export interface RecordTask {
  readonly type: "record";
  /** The replay's last tick, for a match that nobody won. */
  readonly endsAt: number;
  /** Where a game in a window writes its reports, as `0.json` and on. A headless one prints them. */
  readonly folder: string;
}

export interface Clip {
  readonly start: number;
  readonly end: number;
}

export interface WatchTask {
  readonly type: "watch";
  readonly shots: readonly Shot[];
  /** With these, the rest of the match is wound past. */
  readonly clips?: readonly Clip[];
}

export type Task = RecordTask | WatchTask;

/** What has happened up to tick `t`, since the last report. The first has the header. */
export interface Report {
  readonly t: number;
  readonly header?: Header;
  readonly events: readonly MatchEvent[];
  /** The recorder has failed and stopped, for this reason. */
  readonly fault?: string;
  /** The turn at which a game in a window found a wrong hash. */
  readonly outOfSyncTurn?: number;
}

/** A printed report is JSON in pieces, a line for each. These open every piece but the last, and the last. */
export const PIECE = "warscore+ ";
export const LAST_PIECE = "warscore= ";
