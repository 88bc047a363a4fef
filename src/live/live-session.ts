// Takes matches one after another, and keeps the channels that the pages listen to.
import type { Analysis } from "../analysis/analysis.js";
import { createMatch } from "../engine/match.js";
import type { Delay, LiveStatus } from "../export/live-status.js";
import { withStart } from "../model/clock.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import { NEAR_FIELD } from "../model/near-fields.js";
import { Broadcast } from "./broadcast.js";
import { Channel } from "./channel.js";
import { History, type HistoryOptions } from "./history.js";

export interface LiveSessionOptions extends HistoryOptions {
  /** Called once for each match, when the overlay has shown its end. */
  readonly onFinal: (analysis: Analysis) => void;
  /** Called with the first match's delay, and with any that differs from the one before. */
  readonly onDelay?: (delay: Delay) => void;
}

const NO_WARNINGS = { warnings: [], lineWarnings: 0 };
const MOST_WARNINGS = 20;

export class LiveSession {
  /** The whole match so far. */
  readonly history = new Channel();
  /** Only the latest `OverlayFrame`, or `null` while there is no match. */
  readonly overlay = new Channel();
  /** Only the latest `LiveStatus`. */
  readonly status = new Channel("status");
  /** While a source reads what was written before it came, none of that goes on air. */
  catchingUp = false;
  private readonly options: LiveSessionOptions;
  private readonly kept: History;
  private state: LiveStatus = { delay: null, missing: false, transport: null, ...NO_WARNINGS };
  private broadcast: Broadcast | undefined;
  /** The one before, while the audience has yet to see how it ends. */
  private outgoing: Broadcast | undefined;
  /** The header of a followed match, until its first event shows when it starts. */
  private unstarted: Header | undefined;
  private toldDelay = "";
  private readonly toldFinals = new WeakSet<Broadcast>();

  constructor(options: LiveSessionOptions) {
    this.options = options;
    this.kept = new History(this.history, options);
    this.clear();
  }

  /**
   * `script` is all the events, if the match is known in advance. They must still be pushed, each in its time.
   * Throws an `InputError` if the rules do not fit the header.
   */
  start(header: Header, script?: readonly MatchEvent[]): void {
    this.endMatch();
    this.tell(NO_WARNINGS);
    this.open(header, script);
  }

  /** Throws the `InputError` that `start` would. */
  check(header: Header): void {
    createMatch(header, this.options.rules, this.options);
  }

  /** Takes a match that is known in advance back to its start. */
  rewind(header: Header, script: readonly MatchEvent[]): void {
    this.open(header, script, this.broadcast?.matchId);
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

  /** Only for a caller who knows that no event will come before `t`. */
  advanceTo(t: number): void {
    this.play((broadcast) => broadcast.advanceTo(t));
  }

  /** The match has jumped ahead, so the battles on the way are not shown as fresh. */
  backdate(): void {
    this.broadcast?.backdate();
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
    for (const broadcast of [this.outgoing, this.broadcast]) this.skipToEnd(broadcast);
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
    const passed = this.state.transport?.phase === "paused" ? 0 : seconds;
    for (const broadcast of [this.outgoing, this.broadcast]) {
      broadcast?.playOut(passed);
      this.tellFinal(broadcast);
    }
    if (!this.outgoing?.awaitsEnding) this.outgoing = undefined;
    const onAir = this.outgoing ?? (this.catchingUp ? undefined : this.broadcast);
    if (!onAir) this.overlay.replace(null);
    else if (onAir.changed) this.overlay.replace(onAir.air());
  }

  private open(given: Header, script?: readonly MatchEvent[], matchId?: string): void {
    const { options } = this;
    const header = withStart(given, script?.[0]?.t);
    const broadcast = new Broadcast(header, options.rules, { ...options, script, matchId });
    this.kept.start(header);
    this.broadcast = broadcast;
    this.unstarted = script ? undefined : header;
    const { delay } = broadcast;
    this.tell({ delay });
    if (JSON.stringify(delay) !== this.toldDelay) options.onDelay?.(delay);
    this.toldDelay = JSON.stringify(delay);
  }

  private endMatch(): void {
    this.close();
    if (this.broadcast?.awaitsEnding) this.outgoing = this.broadcast;
    else this.skipToEnd(this.broadcast);
    this.broadcast = undefined;
  }

  private skipToEnd(broadcast: Broadcast | undefined): void {
    broadcast?.playOut(Infinity);
    this.tellFinal(broadcast);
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

  private tellFinal(broadcast: Broadcast | undefined): void {
    if (!broadcast?.analysis || this.toldFinals.has(broadcast)) return;
    this.toldFinals.add(broadcast);
    // The reader has told of those, with their lines.
    this.options.onDiagnostics(broadcast.diagnostics().filter(({ code }) => code !== NEAR_FIELD));
    this.options.onFinal(broadcast.analysis);
  }
}
