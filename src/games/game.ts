import type { Layer } from "../model/settings.js";
import type { Lapse } from "../narration/claims.js";
import type { ResolvedRules, Sections } from "./rule-sections.js";

/**
 * A layer of rules with a name. A section that restates its system's defaults is a function of them, so that the
 * bundle of one system need not hold the others' settings.
 */
export type Preset = Partial<Pick<ResolvedRules, "plotSize">> & {
  readonly [Section in keyof Sections]?:
    | Layer<Sections[Section]>
    | ((defaults: Sections[Section]) => Layer<Sections[Section]>);
};

/** What the engine knows of a game. It never imports the game's reader, which the engine's bundle leaves out. */
export interface Game {
  /** As in a header's `game`. */
  readonly id: string;
  readonly title: string;
  /** What `t` counts in its matches: `ticks` unless given. */
  readonly clock?: "turns";
  /** What a player can open, for the workbench's first page. */
  readonly files?: { readonly what: string; readonly endings: string };
  readonly presets: Readonly<Record<string, Preset>>;
  /** The preset that a match starts from when its header names this game. Without one, `default`. */
  readonly startsFrom?: string;
  /** Whether each player saves a recording of their own, which stops when they leave. */
  readonly recordedByEachPlayer?: boolean;
  /** Whether a match's title gives away how long it lasted. */
  readonly titleTellsLength?: boolean;
}

/** One player's statistics at one tick. */
export interface Reading {
  readonly t: number;
  readonly values: ReadonlyMap<string, number>;
}

/** A player's figures, each beside the range that holds the middle `percent` of professionals at that time. */
export interface Ranges {
  readonly percent: number;
  readonly figures: readonly {
    readonly name: string;
    readonly samples: readonly Readonly<Record<"t" | "value" | "low" | "high", number>>[];
  }[];
}

/** What a review can tell only by knowing the game. */
export interface GameReview {
  /** The worst first. */
  lapsesIn(
    readings: readonly Reading[],
    ticksPerSecond: number,
  ): { start: number; end: number; lapse: Lapse }[];
  /** For a duel. */
  rangesFor(
    readings: readonly Reading[],
    factions: readonly [own: string, rival: string],
    ticksPerSecond: number,
  ): Ranges | undefined;
}
