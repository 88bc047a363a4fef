// Runs a list of systems over one stream of events: all of them for the whole engine, or only some.
import { clockOf, formatTime, isDateWithoutStart } from "../model/clock.js";
import { copyOf } from "../model/copy.js";
import { type Diagnostic, quote, refuse, warning } from "../model/diagnostics.js";
import {
  checkEach,
  checkPlayers,
  checkShape,
  checkTerritory,
  checkTime,
  YOUNG_TYPES,
} from "../model/event-check.js";
import type { DeathEvent, MatchEvent } from "../model/events.js";
import { Geometry } from "../model/geometry.js";
import { FORMAT, type Header, warningsAbout } from "../model/header.js";
import { LIMITS } from "../model/limits.js";
import { fieldNamedIn, watchFields } from "../model/near-fields.js";
import type { Outcome } from "../model/outcomes.js";
import { changesSides, NOBODY, Players } from "../model/players.js";
import { own } from "../model/shape.js";
import type { Registry, Resolved } from "./layering.js";
import { type Act, Relay } from "./relay.js";
import { RunningSystems } from "./running-systems.js";
import { copyJson, openSnapshot, type SavedMatch, type Snapshot } from "./snapshot.js";
import type {
  Death,
  HistoryRecorder,
  MatchContext,
  QueriesOf,
  Sleeper,
  System,
  SystemContext,
  SystemKind,
} from "./system.js";

/** What every match offers, whether it runs one system or all. */
export interface Feed {
  /** Returns what the host should now apply or show. A refused event throws an `InputError` and changes nothing. */
  push(event: MatchEvent): Outcome[];
  /** Time passes with no event: this closes the ticks before `t` and leaves `t` open. */
  advanceTo(t: number): Outcome[];
  /** Holds the header and the rules too. A match restored from it goes on exactly as this one would. */
  snapshot(): Snapshot;
  /** Warnings so far, with those that a later event may yet put right, such as a statistic that has not come. */
  diagnostics(): Diagnostic[];
}

const PLOTS_ACROSS = 256;
const MOST_DIAGNOSTICS = 100;
const MOST_UNKNOWN_TYPES = 8;
const MOST_EARLY_ACTS = 256;
/** To look at every event's fields would cost 5% of a busy match. It is prime, since events often come in rounds. */
const WATCH_STRIDE = 31;

export class Pipeline<Kinds extends SystemKind = SystemKind> {
  /** It is replaced, with the systems, if the first time proves to be a date. */
  context: MatchContext;
  readonly rules: Resolved["rules"];
  ended: boolean;
  private systems = new RunningSystems();
  /** Every kind, with its system unless that is off. */
  private readonly byKind = new Map<SystemKind, System | undefined>();
  private readonly reported = new Map<string, Diagnostic>();
  private readonly relay = new Relay((act) => {
    if (this.early && this.early.length < MOST_EARLY_ACTS) this.early.push(copyJson(act));
  });
  private readonly watchFields = watchFields((found) => {
    // A restored match may have told of it before.
    if (![...this.reported.values()].map(fieldNamedIn).includes(fieldNamedIn(found)))
      this.context.report(found);
  }, WATCH_STRIDE);
  private follow: (() => void) | undefined;
  /** What the host has done with the controls, for as long as the match may yet start at a date. */
  private early: Act[] | undefined;
  private now: number;
  private hosted = true;
  private unknown: SavedMatch["unknown"];
  private outcomes: Outcome[];

  static restore<Kinds extends SystemKind>(
    registry: Registry<Kinds>,
    snapshot: Snapshot | string,
  ): Pipeline<Kinds> {
    return openSnapshot(
      registry,
      snapshot,
      (saved, resolved) => new Pipeline(registry.systems, saved.header, resolved, saved),
    );
  }

  /** The header is already checked. Matches may share `resolved`, so nothing may change it. */
  constructor(kinds: readonly Kinds[], header: Header, resolved: Resolved, saved?: SavedMatch) {
    this.rules = resolved.rules;
    this.now = saved?.now ?? clockOf(header).start;
    this.ended = saved?.ended ?? false;
    this.outcomes = [...(saved?.outcomes ?? [])];
    this.unknown = saved?.unknown ?? { count: 0, types: [] };
    if (header.start === undefined) this.early = saved ? saved.early?.slice() : [];
    this.context = this.contextOf(header, saved);
    const known = saved?.diagnostics ?? [...warningsAbout(header), ...resolved.diagnostics];
    for (const diagnostic of known) this.context.report(diagnostic);
    for (const kind of kinds) this.start(kind, saved);
  }

  /** The public face of the match: its feed, and every system's queries. */
  match(): Feed & QueriesOf<Kinds> {
    const feed: Feed = {
      push: (event) => this.push(event),
      advanceTo: (t) => this.advanceTo(t),
      snapshot: () => this.snapshot(),
      diagnostics: () => this.diagnostics(),
    };
    return { ...feed, ...this.relay.leadTo(this.queries()) } as Feed & QueriesOf<Kinds>;
  }

  /** A new recorder for each system that gives one of `keys`. None hears anything until it is attached. */
  recorders(keys: readonly string[]): HistoryRecorder[] {
    const earlier = (name: string) => [...this.byKind].find(([{ section }]) => section === name)?.[1];
    return [...this.byKind]
      .filter(([kind]) => kind.keys.some((key) => keys.includes(key)))
      .map(([kind, running]) =>
        kind.recorder(running, { ...this.context, earlier }, this.rules[kind.section]),
      );
  }

  /** Puts recorders, and what samples them, after the systems. `make` is asked again if the match starts anew. */
  attach(make: () => { recorders: readonly HistoryRecorder[]; sampler: Sleeper }): void {
    this.follow = () => {
      const { recorders, sampler } = make();
      for (const recorder of recorders) this.systems.addListener(recorder);
      this.systems.addSleeper(sampler);
    };
    this.follow();
  }

  /** Nobody will take the outcomes, as in the analysis of a file. Later systems still hear them. */
  dropOutcomes(): void {
    this.hosted = false;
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
    checkTime(event.t, this.now, this.ended);
    if (event.type === "death") {
      const death = describeDeath(event, this.context);
      this.accept(event.t, input);
      this.systems.death(death);
      return;
    }
    checkPlayers(event, this.context.players);
    if (event.type === "territory") checkTerritory(event, this.context.header.map);
    this.accept(event.t, input);
    this.systems.event(changesSides(event) ? this.context.players.apply(event) : event);
    if (event.type === "end") this.finish();
  }

  /** Throws if `advanceTo` would. */
  checkAdvance(t: number): void {
    if (typeof t !== "number" || !(Math.abs(t) <= LIMITS.ticks)) {
      refuse("bad-value", `t is ${quote(t)}; it must be a number of at most ${LIMITS.ticks}.`);
    }
    // A game loop that runs on after the end does no harm.
    if (!this.ended) checkTime(t, this.now, false);
  }

  advanceTo(t: number): Outcome[] {
    this.checkAdvance(t);
    if (this.ended) return [];
    if (t > this.now) this.passTo(t);
    return this.takeOutcomes();
  }

  /** Closes the next tick at which a system has work, and says whether there was one before `t`. */
  closeNextBefore(t: number): boolean {
    const tick = this.systems.due();
    if (!(tick < t)) return false;
    this.now = tick;
    this.systems.close(tick);
    return true;
  }

  /** Closes the open tick and everything else that is open, as an `end` event does. */
  finish(): void {
    if (this.ended) return;
    this.systems.finish(this.now);
    this.ended = true;
  }

  diagnostics(): Diagnostic[] {
    const doubts = [...this.byKind.values()].flatMap((system) => system?.doubts?.(this.now) ?? []);
    const all = [...this.reported.values(), ...this.unknownEvents(), ...doubts];
    return copyOf([...new Map(all.map((found) => [found.message, found])).values()]);
  }

  snapshot(): Snapshot {
    const saved: SavedMatch = {
      warscore: FORMAT,
      header: this.context.header,
      rules: copyJson(this.rules),
      now: this.now,
      ended: this.ended,
      players: this.context.players.save(),
      systems: Object.fromEntries(
        [...this.byKind].map(([{ section }, system]) => [section, system?.save() ?? null]),
      ),
      outcomes: copyJson(this.outcomes),
      diagnostics: [...this.reported.values()],
      unknown: this.unknown,
      ...(this.early && { early: this.early }),
    };
    return copyOf(saved);
  }

  private contextOf(header: Header, saved?: SavedMatch): MatchContext {
    const { map } = header;
    return {
      header,
      rules: this.rules,
      clock: clockOf(header),
      geometry: map && new Geometry(map),
      players: new Players(header, saved?.players),
      plotSize:
        this.rules.plotSize ??
        (!map || map.grid ? 1 : Math.max(1, map.width / PLOTS_ACROSS, map.height / PLOTS_ACROSS)),
      now: () => this.now,
      isHosted: () => this.hosted,
      report: (diagnostic) => {
        if (this.reported.size < MOST_DIAGNOSTICS) this.reported.set(diagnostic.message, diagnostic);
      },
    };
  }

  private queries(): object {
    const all = {};
    for (const [kind, running] of this.byKind)
      Object.assign(all, kind.queries(running, this.context, this.rules[kind.section]));
    return all;
  }

  private start(kind: SystemKind, saved: SavedMatch | undefined): void {
    const { section } = kind;
    const place = this.systems.nextPlace;
    const earlier = new Map([...this.byKind].map(([other, system]) => [other.section, system]));
    const context: SystemContext = {
      ...this.context,
      earlier: (name) => earlier.get(name),
      emit: (outcome) => {
        if (this.hosted) this.outcomes.push(outcome);
        this.systems.hear(place, outcome);
      },
    };
    const system = kind.create(context, this.rules[section], saved?.systems[section] ?? undefined);
    this.byKind.set(kind, system);
    if (!system) return;
    this.systems.addListener(system);
    this.systems.addSleeper(system);
    if (saved && !(section in saved.systems)) {
      const message = `The snapshot holds no ${section}, so that system knows nothing from before ${formatTime(saved.now, context.clock)}.`;
      context.report(warning("system-started-late", message));
    }
  }

  /** Makes the match what it would be had its header given this start. No system has heard an event yet. */
  private startAt(start: number, acts: readonly Act[]): void {
    const kinds = [...this.byKind.keys()];
    this.byKind.clear();
    this.now = start;
    this.outcomes = [];
    this.systems = new RunningSystems();
    this.context = this.contextOf({ ...this.context.header, start });
    for (const kind of kinds) this.start(kind, undefined);
    this.follow?.();
    this.relay.leadTo(this.queries(), acts);
  }

  /** An event has passed its checks, and the systems are about to hear it. */
  private accept(t: number, input: unknown): void {
    if (t > this.now) this.passTo(t);
    this.watchFields(input);
    this.early = undefined;
  }

  /** Wakes the systems at each tick before `t` that one of them asked for, earliest first and in their order. */
  private passTo(t: number): void {
    if (this.now === 0 && isDateWithoutStart(t, this.context.header)) {
      const message = `Time leaps from events at 0 to ${t}. If t is a date, give those events a date too.`;
      if (this.early) this.startAt(t, this.early);
      else this.context.report(warning("no-start", message));
    }
    this.early = undefined;
    while (this.closeNextBefore(t));
    this.now = t;
  }

  /** An event of an unknown type, perhaps from a later release, is counted and still moves time on. */
  private passOver({ t, type }: { t: number; type: string }): void {
    if (!this.ended) checkTime(t, this.now, false);
    const { count, types } = this.unknown;
    const listed = types.includes(type) || types.length >= MOST_UNKNOWN_TYPES;
    this.unknown = { count: count + 1, types: listed ? types : [...types, type] };
    if (!this.ended && t > this.now) this.passTo(t);
  }

  private unknownEvents(): Diagnostic[] {
    const { count, types } = this.unknown;
    if (count === 0) return [];
    const events = count === 1 ? "1 event of an unknown type was" : `${count} events of unknown types were`;
    const named = types.map((type) => {
      const field = own(YOUNG_TYPES, type);
      return field ? `${quote(type)} without ${field}` : quote(type);
    });
    return [warning("unknown-event", `${events} passed over: ${named.join(", ")}.`)];
  }

  private takeOutcomes(): Outcome[] {
    // Systems and recorders keep parts of what they emit and hear.
    return this.outcomes.length === 0 ? [] : this.outcomes.splice(0).map(forHost);
  }
}

/** Borders and moved culture are most outcomes. They need no copy, since no listener keeps one. */
function forHost(outcome: Outcome): Outcome {
  return outcome.type === "border" || outcome.type === "culture-moved" ? outcome : copyOf(outcome);
}

/** Throws unless its players are declared, as `checkPlayers` would. */
function describeDeath(event: DeathEvent, { geometry, players }: MatchContext): Death {
  const { at } = event;
  const placed = at !== undefined && geometry !== undefined;
  const owner = players.seatOf(event.owner);
  const killer = event.killer ? players.seatOf(event.killer.player) : NOBODY;
  checkEach(event.seenBy, players);
  return {
    t: event.t,
    placed,
    x: placed ? geometry.planeX(at[0], at[1]) : 0,
    y: placed ? geometry.planeY(at[1]) : 0,
    owner,
    killer,
    isKill:
      killer !== NOBODY && players.fights(killer) && players.fights(owner) && !players.allied(owner, killer),
    value: event.value ?? 1,
    count: event.count ?? 1,
    event,
  };
}
