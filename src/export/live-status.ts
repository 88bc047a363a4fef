// What `warscore watch` tells its workbench besides the match, and what the caster may tell it.
import type { Diagnostic } from "../model/diagnostics.js";
import { counted } from "./text.js";

/** Where it listens unless told otherwise, and so where the page for OBS looks. */
export const [USUAL_HOST, USUAL_PORT] = ["127.0.0.1", 7531];
export const USUAL_OVERLAY = `http://${USUAL_HOST}:${USUAL_PORT}/overlay`;

/** How far the overlay runs behind the log. */
export interface Delay {
  readonly count: number;
  readonly unit: "second" | "turn";
}

export interface TransportStatus {
  readonly phase: "paused" | "playing" | "over";
  readonly speed: number;
  /** `12:05` or `turn 88`. */
  readonly time: string;
  /** What a nudge moves by. */
  readonly unit: Delay["unit"];
  /** Which of the log's matches is on air, from 1, and how many it holds. */
  readonly match: number;
  readonly matches: number;
}

export interface LiveStatus {
  /** `null` while there is no match. */
  readonly delay: Delay | null;
  /** Whether the file that is followed has gone. */
  readonly missing: boolean;
  /** What the reader said of the match's file as a whole, without its path. */
  readonly warnings: readonly Diagnostic[];
  /** How much it said of single lines. That may quote them, so it stays in the terminal. */
  readonly lineWarnings: number;
  /** Only for a finished file that is played again. */
  readonly transport: TransportStatus | null;
}

/** The query of a POST to /transport, such as `jump=12:05`. */
export type TransportCommand = "play" | "pause" | "cue" | "speed" | "jump" | "nudge" | "match";

export function delaySentence({ count, unit }: Delay): string {
  return count === 0
    ? "The overlay has no delay."
    : `The overlay runs ${counted(count, unit)} behind the log. Delay the game's picture by as much.`;
}
