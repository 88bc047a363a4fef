// What `analyze` returns. Times are in ticks and places in map units.
import type { Highlight } from "../director/highlights/reel.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { MomentEvent } from "../model/events.js";
import type { Point } from "../model/geometry.js";
import type { GameMap, Role } from "../model/header.js";
import type { Battle, CityFallsOutcome, LeadOutcome, MilitiaOutcome, Victory } from "../model/outcomes.js";
import type { Result } from "../model/players.js";
import type { Shot } from "../model/shots.js";
import type { Placing, Standing, TeamStanding } from "../systems/standings/queries.js";

export interface PlayerSummary {
  readonly id: string;
  readonly name: string;
  /** `null` for a team of one. */
  readonly team: string | null;
  readonly result: Result;
  readonly role: Role;
  readonly faction: string | null;
  readonly color: string | null;
  readonly account: string | null;
}

export interface MatchSummary {
  readonly game: string | null;
  readonly title: string | null;
  readonly playedAt: string | null;
  readonly clock: "ticks" | "turns";
  readonly ticksPerSecond: number;
  readonly ticksPerTurn: number;
  readonly start: number;
  readonly end: number;
  /** How it was won, if the game said. */
  readonly victory: string | null;
  readonly map: GameMap | null;
  readonly players: readonly PlayerSummary[];
}

/** One value for each entry of `t`, or `null` where there was none. */
export type Series = readonly (number | null)[];

export interface StandingsHistory {
  readonly final: readonly Standing[];
  readonly teams: readonly TeamStanding[];
  readonly placings: readonly Placing[];
  readonly leadChanges: readonly Omit<LeadOutcome, "type">[];
  /** Evenly spaced, and then the match's end. However long the match, there are at most about a thousand. */
  readonly t: readonly number[];
  readonly scores: Readonly<Record<string, Series>>;
  /** By player, then by part. */
  readonly parts: Readonly<Record<string, Readonly<Record<string, Series>>>>;
}

/** The plots that changed hands since the frame before. */
export interface TerritoryFrame {
  readonly t: number;
  /** Each is `row * columns + column`. */
  readonly plots: readonly number[];
  /** For each plot, an index into `match.players`, or -1 for nobody. */
  readonly owners: readonly number[];
}

export interface Territory {
  /** Whether the game recorded these borders or warscore modelled them. */
  readonly source: "recorded" | "modelled";
  /** A plot's side, in map units. */
  readonly plotSize: number;
  readonly columns: number;
  readonly rows: number;
  readonly frames: readonly TerritoryFrame[];
  /** The plots that each player holds at the end. */
  readonly land: Readonly<Record<string, number>>;
}

export interface CityHistory {
  readonly id: string;
  readonly name: string | null;
  /** Its last known place. */
  readonly at: Point;
  /** `[t, player]` for its founding and each capture, and `[t, null]` for its razing. */
  readonly owners: readonly (readonly [number, string | null])[];
}

export interface Analysis {
  readonly warscore: 1;
  readonly match: MatchSummary;
  readonly standings: StandingsHistory;
  /** In order of their start. */
  readonly battles: readonly Battle[];
  readonly victories: readonly Victory[];
  readonly territory: Territory;
  readonly cities: readonly CityHistory[];
  /** What became of each city whose last defender died. */
  readonly sieges: readonly (MilitiaOutcome | CityFallsOutcome)[];
  readonly moments: readonly Pick<MomentEvent, "t" | "moment" | "at" | "player" | "against" | "detail">[];
  /** They tile the match from its start to its end. */
  readonly shots: readonly Shot[];
  readonly highlights: readonly Highlight[];
  readonly diagnostics: readonly Diagnostic[];
}
