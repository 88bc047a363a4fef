// Runs a list of systems over one stream of events. The whole engine is a pipeline of five; a system alone is one of one.
import { clockOf } from "../model/clock.js";
import { type Diagnostic, InputError, quote, refuse, warning } from "../model/diagnostics.js";
import { Ensemble, PLACES } from "../model/ensemble.js";
import { checkPlayers, checkShape, checkTime, describeDeath } from "../model/event-check.js";
import type { MatchEvent } from "../model/events.js";
import { Geometry } from "../model/geometry.js";
import { checkFormat, checkHeader, FORMAT, type Header } from "../model/header.js";
import {
  isSettings,
  type Resolved,
  resolveFor,
  resolveLayers,
  type Settings,
  stackLayers,
} from "../model/layering.js";
import { LIMITS } from "../model/limits.js";
import type { Outcome } from "../model/outcomes.js";
import { Players, type SavedPlayers } from "../model/players.js";
import type { Scene, Stage, System, SystemKind } from "./system.js";

/** A match's present state, as JSON. Store it whole; only `warscore`, its format, is meant to be read. */
export interface Snapshot {
  readonly warscore: number;
}

interface SavedPipeline extends Snapshot {
  readonly header: Header;
  readonly rules: Settings;
  readonly now: number;
  readonly ended: boolean;
  readonly players: SavedPlayers;
  readonly systems: Settings;
  readonly diagnostics: readonly Diagnostic[];
  readonly unknown: { readonly count: number; readonly types: readonly string[] };
}

/** What every match offers, whether it runs one system or all. */
export interface Feed {
  /** Returns what the host should now apply or show. A refused event throws an `InputError` and changes nothing. */
  push(event: MatchEvent): Outcome[];
  /** Time passes with no event: this closes the ticks before `t` and leaves `t` open. */
  advanceTo(t: number): Outcome[];
  /** Holds the header and the rules too. A match restored from it goes on exactly as this one would. */
  snapshot(): Snapshot;
  /** Warnings so far, such as a statistic that a formula reads and no event has given. */
  diagnostics(): Diagnostic[];
}

const PLOTS_ACROSS = 256;
const MOST_DIAGNOSTICS = 100;
const MOST_UNKNOWN_TYPES = 8;

export class Pipeline {
  readonly rules: Resolved["rules"];
  readonly stage: Scene;
  /** The open tick. While a system is being woken, the tick that is closing. */
  now: number;
  ended: boolean;
  /** Whether anyone takes the outcomes. In the analysis of a file, only later systems hear them. */
  hosted = true;
  private readonly kinds: readonly SystemKind[];
  private readonly systems = new Ensemble();
  private readonly byKind = new Map<SystemKind, System>();
  private readonly reported = new Map<string, Diagnostic>();
  private unknown: SavedPipeline["unknown"];
  private outcomes: Outcome[] = [];

  /** `rules` is one layer or a list of them, lowest first. */
  static create(kinds: readonly SystemKind[], header: Header, rules: unknown = []): Pipeline {
    const checked = checkHeader(header);
    return new Pipeline(kinds, checked, resolveFor(kinds, checked, Array.isArray(rules) ? rules : [rules]));
  }

  static restore(kinds: readonly SystemKind[], snapshot: Snapshot): Pipeline {
    checkFormat(snapshot, "The snapshot");
    const damaged = (cause: string) =>
      refuse("bad-snapshot", `This is not a whole snapshot of this kind of match: ${cause}.`);
    if (!isSettings(snapshot) || snapshot.warscore !== FORMAT) damaged('it lacks "warscore": 1');
    try {
      // A copy, so that one snapshot can be restored many times.
      const saved = copyJson(snapshot as SavedPipeline);
      const missing = kinds.find(({ section }) => !(section in saved.systems));
      if (missing) damaged(`it holds no ${missing.section}`);
      if (!Number.isFinite(saved.now)) damaged("it holds no time");
      // A setting that a later release adds takes its default.
      const layers = stackLayers(kinds, { clock: saved.header.clock }, [
        { name: "snapshot", settings: saved.rules },
      ]);
      return new Pipeline(kinds, checkHeader(saved.header), resolveLayers(kinds, layers), saved);
    } catch (thrown) {
      if (thrown instanceof InputError) throw thrown;
      return damaged(String(thrown));
    }
  }

  private constructor(
    kinds: readonly SystemKind[],
    header: Header,
    resolved: Resolved,
    saved?: SavedPipeline,
  ) {
    const { map } = header;
    const clock = clockOf(header);
    this.kinds = kinds;
    this.rules = resolved.rules;
    this.now = saved?.now ?? clock.start;
    this.ended = saved?.ended ?? false;
    this.unknown = saved?.unknown ?? { count: 0, types: [] };
    this.stage = {
      header,
      clock,
      geometry: map && new Geometry(map),
      players: new Players(header.players, saved?.players),
      plotSize:
        this.rules.plotSize ??
        (!map || map.grid ? 1 : Math.max(1, map.width / PLOTS_ACROSS, map.height / PLOTS_ACROSS)),
      isHosted: () => this.hosted,
      report: (diagnostic) => {
        if (this.reported.size < MOST_DIAGNOSTICS) this.reported.set(diagnostic.message, diagnostic);
      },
    };
    for (const diagnostic of saved?.diagnostics ?? resolved.diagnostics) this.stage.report(diagnostic);
    for (const [place, kind] of kinds.entries()) {
      const system = kind.create(
        this.stageAt(place),
        this.rules[kind.section],
        saved?.systems[kind.section] ?? undefined,
      );
      if (!system) continue;
      this.systems.seat(place, system);
      this.byKind.set(kind, system);
    }
  }

  /** The running system of a kind, unless it is off. */
  system<Rules, Running extends System>(kind: SystemKind<Rules, Running>): Running | undefined {
    return this.byKind.get(kind) as Running | undefined;
  }

  /** Adds a last system that only listens. It is no part of a snapshot. */
  attach(listener: System): void {
    this.systems.seat(PLACES - 1, listener);
  }

  /** The methods of a `Feed`, bound, for a public match to spread into itself. */
  feed(): Feed {
    return {
      push: (event) => this.push(event),
      advanceTo: (t) => this.advanceTo(t),
      snapshot: () => this.snapshot(),
      diagnostics: () => this.diagnostics(),
    };
  }

  push(event: unknown): Outcome[] {
    this.take(event);
    return this.takeOutcomes();
  }

  /** As `push`, but leaves the outcomes for a later call to return. */
  take(input: unknown): void {
    const event = checkShape(input);
    if (!event) {
      this.passOver(input as { t: number; type: string });
      return;
    }
    const { systems, stage } = this;
    checkTime(event.t, this.now, this.ended);
    if (event.type === "death") {
      const death = describeDeath(event, stage);
      if (event.t > this.now) this.passTo(event.t);
      systems.death(death);
      return;
    }
    checkPlayers(event, stage.players);
    if (event.t > this.now) this.passTo(event.t);
    if (event.type === "player" || event.type === "relation" || event.type === "end")
      stage.players.apply(event);
    systems.event(event);
    if (event.type === "end") this.finish();
  }

  advanceTo(t: number): Outcome[] {
    if (typeof t !== "number" || !(Math.abs(t) <= LIMITS.ticks)) {
      refuse("bad-value", `t is ${quote(t)}; it must be a number of at most ${LIMITS.ticks}.`);
    }
    // A game loop that runs on after the end does no harm.
    if (this.ended) return [];
    checkTime(t, this.now, false);
    if (t > this.now) this.passTo(t);
    return this.takeOutcomes();
  }

  /** Closes the open tick and everything else that is open, as an `end` event does. */
  finish(): void {
    if (this.ended) return;
    this.systems.finish(this.now);
    this.ended = true;
  }

  diagnostics(): Diagnostic[] {
    const { count, types } = this.unknown;
    const found = [...this.reported.values()];
    if (count === 0) return found;
    const events = count === 1 ? "1 event of an unknown type was" : `${count} events of unknown types were`;
    return [...found, warning("unknown-event", `${events} passed over: ${types.map(quote).join(", ")}.`)];
  }

  snapshot(): Snapshot {
    const saved: SavedPipeline = {
      warscore: FORMAT,
      header: this.stage.header,
      rules: copyJson(this.rules),
      now: this.now,
      ended: this.ended,
      players: this.stage.players.save(),
      systems: Object.fromEntries(
        this.kinds.map((kind) => [kind.section, this.byKind.get(kind)?.save() ?? null]),
      ),
      diagnostics: [...this.reported.values()],
      unknown: this.unknown,
    };
    return saved;
  }

  private stageAt(place: number): Stage {
    const emit = (outcome: Outcome) => {
      if (this.hosted) this.outcomes.push(outcome);
      this.systems.hear(place, outcome);
    };
    return { ...this.stage, emit };
  }

  /** Wakes the systems at each tick before `t` that one of them asked for, earliest first and in their order. */
  private passTo(t: number): void {
    for (let tick = this.systems.due(); tick < t; tick = this.systems.due()) {
      this.now = tick;
      this.systems.close(tick);
    }
    this.now = t;
  }

  /** An event from a later release still moves time on, as it would there. */
  private passOver({ t, type }: { t: number; type: string }): void {
    if (!this.ended) checkTime(t, this.now, false);
    const { count, types } = this.unknown;
    const listed = types.includes(type) || types.length >= MOST_UNKNOWN_TYPES;
    this.unknown = { count: count + 1, types: listed ? types : [...types, type] };
    if (!this.ended && t > this.now) this.passTo(t);
  }

  private takeOutcomes(): Outcome[] {
    const taken = this.outcomes;
    this.outcomes = [];
    return taken;
  }
}

function copyJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}
