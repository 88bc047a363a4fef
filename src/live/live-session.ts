// Takes matches one after another, and keeps the channels that the pages listen to.
import type { Analysis } from "../analysis/analysis.js";
import type { Delay, LiveStatus } from "../export/live-status.js";
import { MOST_AGE_SECONDS } from "../export/overlay-frame.js";
import { withStart } from "../model/clock.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import { NEAR_FIELD } from "../model/near-fields.js";
import { Broadcast } from "./broadcast.js";
import { Channel } from "./channel.js";
import { History, type HistoryOptions } from "./history.js";
import type { Recording } from "./recording.js";

export interface LiveSessionOptions extends HistoryOptions {
  /** Called once for each match, when the overlay has shown its end. */
  readonly onFinal: (analysis: Analysis) => void;
  /** Called with the first match's delay, and with any that differs from the one before. */
  readonly onDelay?: (delay: Delay) => void;
}

const NO_WARNINGS = { warnings: [], lineWarnings: 0 };
const MOST_WARNINGS = 20;

export class LiveSession {
  readonly options: LiveSessionOptions;
  /** The whole match so far. */
  readonly history = new Channel();
  /** Only the latest `OverlayFrame`, or `null` while there is no match. */
  readonly overlay = new Channel();
  /** Only the latest `LiveStatus`. */
  readonly status = new Channel("status");
  /** While a source reads what was written before it came, none of that goes on air. */
  catchingUp = false;
  private readonly kept: History;
  private state: LiveStatus = { delay: null, missing: false, transport: null, ...NO_WARNINGS };
  private broadcast: Broadcast | undefined;
  /** The one before, while the audience has yet to see how it ends. */
  private outgoing: Broadcast | undefined;
  /** The header of a followed match, until its first event shows when it starts. */
  private unstarted: Header | undefined;
  private toldDelay = "";
  /** The lowest speed at which each battle has been on air, so that speeding up brings none back. */
  private paces = new Map<number, number>();
  private readonly toldFinals = new WeakSet<Analysis>();

  constructor(options: LiveSessionOptions) {
    this.options = options;
    this.kept = new History(this.history, options);
    this.clear();
  }

  /** `whole` is all the events, if they are about to come at once. Throws an `InputError` if the rules do not fit the header. */
  start(header: Header, whole?: readonly MatchEvent[]): void {
    this.endMatch();
    this.tell(NO_WARNINGS);
    this.open(header, whole);
  }

  /** Takes a recorded match in place of the last. A session that does so follows no other. */
  cue({ clock, readerDiagnostics }: Recording): void {
    this.tell(NO_WARNINGS);
    this.tellDelay({ count: 0, unit: clock.turns ? "turn" : "second" });
    this.report(readerDiagnostics);
  }

  /** Both pages show the recording at `t`. Its results age by the viewers' time: at that speed, and on after its end. */
  show(recording: Recording, t: number, speed: number, overSeconds: number): void {
    const { frame, messages, events } = recording.at(t);
    const paceOf = (id: number) => Math.min(speed, this.paces.get(id) ?? speed);
    this.paces = new Map(frame.battles.map(({ id }) => [id, paceOf(id)]));
    const battles = frame.battles.map((battle) => ({
      ...battle,
      ageSeconds: Math.min(MOST_AGE_SECONDS, Math.floor(battle.ageSeconds / paceOf(battle.id) + overSeconds)),
    }));
    this.overlay.replace({ ...frame, battles });
    this.history.relay(recording.history, messages, { type: "back", events });
    if (frame.final) this.tellFinal(recording.analysis, () => recording.engineDiagnostics);
  }

  push(events: readonly MatchEvent[]): void {
    if (events.length === 0) return;
    const { unstarted } = this;
    const header = unstarted && withStart(unstarted, events[0]?.t);
    if (header && header !== unstarted && this.broadcast?.ended === false)
      this.open(header, undefined, this.broadcast.matchId);
    this.unstarted = undefined;
    this.play((broadcast) => {
      broadcast.push(events);
      this.kept.push(events);
    });
  }

  /** There will be no more events. The overlay still plays out its delay. */
  close(): void {
    this.play((broadcast) => {
      broadcast.close();
      this.kept.close();
    });
  }

  /** Ends the match without waiting for the overlay. */
  finish(): void {
    this.close();
    for (const broadcast of [this.outgoing, this.broadcast]) this.playOut(broadcast, Infinity);
  }

  /** Ends the match and empties the workbench, and the overlay too once it has shown the end. */
  clear(): void {
    this.endMatch();
    this.kept.clear();
    this.tell({ delay: null, ...NO_WARNINGS });
    if (!this.outgoing) this.overlay.replace(null);
  }

  /** Takes the match off both pages, with no result. */
  drop(): void {
    this.broadcast = undefined;
    this.clear();
  }

  /** What the reader has to say, for the terminal and the workbench. Viewers get no notes, since one may give away the result. */
  report(diagnostics: readonly Diagnostic[]): void {
    this.options.onDiagnostics(diagnostics);
    const found = diagnostics.filter(({ severity }) => severity !== "info");
    if (found.length === 0) return;
    const ofFile = found
      .filter(({ at }) => at?.line === undefined)
      .map(({ severity, code, message }) => ({ severity, code, message }));
    this.tell({
      warnings: [...this.state.warnings, ...ofFile].slice(-MOST_WARNINGS),
      lineWarnings: this.state.lineWarnings + found.length - ofFile.length,
    });
  }

  tell(changes: Partial<LiveStatus>): void {
    this.state = { ...this.state, ...changes };
    this.status.replace(this.state);
  }

  /** That much of the viewers' time has passed. The overlay is told what changed meanwhile. */
  refresh(seconds: number): void {
    if (this.state.transport) return;
    for (const broadcast of [this.outgoing, this.broadcast]) this.playOut(broadcast, seconds);
    if (!this.outgoing?.awaitsEnding) this.outgoing = undefined;
    const onAir = this.outgoing ?? (this.catchingUp ? undefined : this.broadcast);
    if (!onAir) this.overlay.replace(null);
    else if (onAir.changed) this.overlay.replace(onAir.air());
  }

  private open(given: Header, whole?: readonly MatchEvent[], matchId?: string): void {
    const { options } = this;
    const header = withStart(given, whole?.[0]?.t);
    const broadcast = new Broadcast(header, options.rules, { ...options, isWhole: !!whole, matchId });
    this.kept.start(header);
    this.broadcast = broadcast;
    this.unstarted = whole ? undefined : header;
    this.tellDelay(broadcast.delay);
  }

  private tellDelay(delay: Delay): void {
    this.tell({ delay });
    if (JSON.stringify(delay) !== this.toldDelay) this.options.onDelay?.(delay);
    this.toldDelay = JSON.stringify(delay);
  }

  private endMatch(): void {
    this.close();
    if (this.broadcast?.awaitsEnding) this.outgoing = this.broadcast;
    else this.playOut(this.broadcast, Infinity);
    this.broadcast = undefined;
  }

  private playOut(broadcast: Broadcast | undefined, seconds: number): void {
    broadcast?.playOut(seconds);
    if (broadcast?.analysis) this.tellFinal(broadcast.analysis, () => broadcast.diagnostics());
  }

  /** Moves an open match on. One whose plugin throws cannot go on, or even be closed, so it is dropped. */
  private play(step: (broadcast: Broadcast) => void): void {
    if (!this.broadcast || this.broadcast.ended) return;
    try {
      step(this.broadcast);
    } catch (thrown) {
      this.drop();
      throw thrown;
    }
  }

  private tellFinal(analysis: Analysis, diagnostics: () => readonly Diagnostic[]): void {
    if (this.toldFinals.has(analysis)) return;
    this.toldFinals.add(analysis);
    // The reader has told of those, with their lines.
    this.options.onDiagnostics(diagnostics().filter(({ code }) => code !== NEAR_FIELD));
    this.options.onFinal(analysis);
  }
}
