// What the standings ask of a way to score.
import type { Diagnostic, Place } from "../../model/diagnostics.js";
import type { Shape } from "../../model/shape.js";
import type { OtherEvent, SystemContext } from "../../pipeline/system.js";
import type { Layout, Row } from "./sheet.js";

export interface ScoreContext {
  readonly context: SystemContext;
  readonly layout: Layout;
  /** By seat. It grows when a player joins. */
  readonly rows: readonly Row[];
  /** How the match was won, once it has been. */
  victory(): string | null;
  /** A problem met while scoring. The standings decide whether it is kept, since a query changes nothing. */
  fault(diagnostic: Diagnostic): void;
}

export interface Score {
  /** They add up to the score. */
  readonly parts: Readonly<Record<string, number>>;
  readonly winNow?: number;
}

/** What a score is made of. */
export type Basis =
  /** The formulas or the model that the rules give. */
  | { readonly type: "rules" }
  /** The game's own score. */
  | { readonly type: "own"; readonly statistic: string }
  /** Shares. By part, how many of 100 points it shares out. There are none while the match has told nothing. */
  | { readonly type: "shares"; readonly weights: Readonly<Record<string, number>> };

/** A score model in one match. */
export interface Scorer {
  /** A plugin's model may have the name of a built-in one. */
  readonly ofPlugin?: true;
  /** The statistics without which the score is wrong, and where the rules ask for each. */
  readonly needs: ReadonlyMap<string, Place>;
  /** Whether this seat can do without them. */
  excused?(seat: number): boolean;
  /** Only for a match whose record has gaps, in which no lead can be told: whether this seat's score is known yet. */
  knows?(seat: number): boolean;
  /** Whether a score can change with no event. */
  readonly drifts: boolean;
  /** Whether one player's numbers can change another's score. */
  readonly shared: boolean;
  /** The parts that count once for a team: what each adds to a player's score, and what it would to its team's. */
  readonly teamParts?: readonly { ofPlayer(row: Row): number; ofTeam(row: Row): number }[];
  /** Hears each event but a death, and says whether it may have changed the scores. */
  note?(event: OtherEvent): boolean;
  /** The row is about to change at `t`: bring its running sums up to then. */
  settle?(row: Row, seat: number, t: number): void;
  /** Called once before the players are scored at `t`. */
  prepare?(t: number): void;
  total(row: Row, seat: number, t: number): number;
  explain(row: Row, seat: number, t: number): Score;
  /** As of the last `prepare`. Only a score that is measured from the match has one. */
  basis?(): Basis;
  /** What it keeps outside the rows. */
  save?(): unknown;
}

/** A way to score other than by formulas. Its name is a value of `standings.model`, and the key of its settings. */
export interface ScoreModelKind<Name extends string = string, Settings = unknown> {
  readonly name: Name;
  /** Its settings, as the build writes them out from their schema. */
  readonly shape?: Shape<Settings>;
  create(scoreContext: ScoreContext, settings: Settings): Scorer;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
