// The contract between the pipeline and a system.
//
// A system never sees `advanceTo`. It names the next tick at which it has work (`due`), and is woken when time has
// passed that tick. So how often a host advances cannot change a result, and a quiet match costs nothing.
import type { Clock } from "../model/clock.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { DeathEvent, MatchEvent } from "../model/events.js";
import type { Geometry } from "../model/geometry.js";
import type { Header } from "../model/header.js";
import type { Presets } from "../model/layering.js";
import type { Outcome } from "../model/outcomes.js";
import type { Players } from "../model/players.js";
import type { Shape } from "../model/shape.js";

/** A checked death, with what every system would otherwise work out for itself. */
export interface Death {
  readonly t: number;
  /** Whether it has a place on a map. If not, `x` and `y` are 0. */
  readonly placed: boolean;
  /** On the geometry's plane. `event.at` has the map's coordinates. */
  readonly x: number;
  readonly y: number;
  readonly owner: number;
  /** A seat, or `NOBODY`. */
  readonly killer: number;
  /** Whether the killer earns it: both can fight, and they are not allied. */
  readonly isKill: boolean;
  readonly value: number;
  readonly count: number;
  readonly event: DeathEvent;
}

export type OtherEvent = Exclude<MatchEvent, DeathEvent>;

/** What is known of a match. */
export interface Scene {
  readonly header: Header;
  readonly clock: Clock;
  readonly geometry: Geometry | undefined;
  /** Already changed by a `player`, `relation` or `end` event when the systems see it. */
  readonly players: Players;
  /** Map units to a plot. */
  readonly plotSize: number;
  /** Keeps a diagnostic for the host. One that repeats is kept once. */
  report(diagnostic: Diagnostic): void;
  /** Without a host, an outcome that only a host can use need not be made. */
  isHosted(): boolean;
}

/** What a system knows of its match, and its way to speak. */
export interface Stage extends Scene {
  /** Hands an outcome to the later systems, at once, and to the host. */
  emit(outcome: Outcome): void;
}

/**
 * Events are already checked, so a system never throws. It keeps no reference to an event or its arrays, which the
 * host may reuse, and it never changes an outcome once emitted.
 */
export interface System {
  /** The next tick at which it has work, or `Infinity`. Never earlier than the tick in hand. */
  readonly due: number;
  /** Every event up to and including `tick`, which equals `due`, is in. This must move `due` on. */
  close(tick: number): void;
  death(death: Death): void;
  event?(event: OtherEvent): void;
  /** An outcome of an earlier system. */
  hear?(outcome: Outcome): void;
  /** The match is over at `tick`: settle whatever is open. Earlier systems have finished, and may have moved `due` to `tick`. */
  finish?(tick: number): void;
  /** Its present state as JSON (so no `Infinity`), sharing nothing that it will change. */
  save(): unknown;
}

/** All that the pipeline needs to set a system up. */
export interface SystemKind<Rules = unknown, Running extends System = System> {
  /** Its key in rules and in snapshots. */
  readonly section: string;
  /** Its settings, as the build writes them out from their schema. */
  readonly shape: Shape<Rules>;
  readonly presets: Presets<Rules>;
  /** Problems that span several settings. An error refuses the rules. */
  check?(rules: Rules): Diagnostic[];
  /** `saved` is what `save` gave, or `undefined` for a new match. No system is returned when it is off. */
  create(stage: Stage, rules: Rules, saved: unknown): Running | undefined;
}
