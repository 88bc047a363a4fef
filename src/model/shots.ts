// What the director shows, and why. Times are delayed ticks: the camera runs behind the match by the look-ahead.
import type { Point } from "./geometry.js";

/** `[t, x, y, zoom]`. The camera moves straight between keyframes, the short way across a wrap. */
export type Keyframe = readonly [number, number, number, number];

export const TIP_CLASSES = ["combat", "story", "fill"] as const;
export type TipClass = (typeof TIP_CLASSES)[number];

/** How firmly a shot holds the camera. `hard` and `soft` are fights, and `normal` is a story. */
export type ShotMode = "hard" | "soft" | "normal" | "fill" | "aftermath" | "park" | "manual";

/** Why one shot gave way to the next. */
export type ShotRule =
  /** The match began, or it ended. */
  | "match-start"
  | "match-end"
  /** The viewer took the camera. */
  | "manual"
  /** The camera came back from the viewer, from a `clear`, or from a target that was lost to sight. */
  | "recover"
  /** A tip marked `interrupt` came up, or a fight broke out where `combatInterrupts` is on. */
  | "interrupt"
  /** The fight went cold. */
  | "cold"
  /** A shot that is no fight had had its time. */
  | "dwell"
  /** A fight had had its maximum watch, and something else was on. */
  | "max-watch"
  /** A challenger led by more than the margin, or over the look-ahead with `planCuts`, or found the camera idle. */
  | "outscored"
  /** A soft duel gave way to a story. */
  | "story-yield"
  /** A soft duel gave way to another arc. */
  | "variety-valve"
  /** The same subject goes on in a new shot: it moved too far for a pan, or the path grew long. */
  | "reframe";

/** A candidate for the camera. */
export interface ShotTip {
  /** Shots of one fight share it. */
  readonly id: number;
  /** The id of its entry in the catalogue. For a fight: `duel`, `skirmish` or `battle`. */
  readonly entry: string;
  readonly class: TipClass;
  /** Its variety group. */
  readonly arc: string;
}

/** Points, already weighted. Penalties are negative, so the other terms add up to `total`. */
export interface ShotScore {
  readonly strength: number;
  readonly scale: number;
  readonly character: number;
  readonly visual: number;
  readonly novelty: number;
  readonly repeat: number;
  readonly overShare: number;
  readonly underShare: number;
  readonly monopoly: number;
  readonly saga: number;
  readonly commitment: number;
  /** Lost by a tip about lesser players. */
  readonly standing: number;
  readonly total: number;
}

export interface Shot {
  readonly start: number;
  readonly end: number;
  /** The last caption, and the id of its entry in the catalogue. For those of any other tick, use `cameraAt`. */
  readonly caption: string;
  readonly entry: string;
  /** Each caption before the last, as when a duel grows into a battle. */
  readonly earlierCaptions: readonly (readonly [until: number, caption: string])[];
  /** What each of those is about. */
  readonly earlierEntries: readonly (readonly [entry: string, players: readonly string[]])[];
  /** The first keyframe is at `start`, and the last one holds until `end`. */
  readonly path: readonly Keyframe[];
  /** The width and height that the camera sees at zoom 1, in map units. At zoom 0.5 it sees twice each. */
  readonly viewport: Point;
  /** How the camera got here from the shot before. */
  readonly transition: "cut" | "pan";
  /** `mode` and `tip` are as the shot ended. An aftermath keeps its fight's tip; park and manual have none. */
  readonly mode: ShotMode;
  readonly tip: ShotTip | null;
  /** The ids of the players that its last caption is about, and of its units and cities. */
  readonly players: readonly string[];
  readonly subjects: readonly string[];
  /** The tip's score when it was chosen, or `null` if the shot was not chosen by score. */
  readonly score: ShotScore | null;
  /** The best tip passed over then. `shortfall` is negative if it had more points and lost by a rule. */
  readonly runnerUp: { readonly tip: ShotTip; readonly caption: string; readonly shortfall: number } | null;
  readonly beganBy: ShotRule;
  readonly endedBy: ShotRule;
}

/** A shot has finished. */
export interface ShotOutcome {
  readonly t: number;
  readonly type: "shot";
  readonly shot: Shot;
}
