// Takes matches one after another, and keeps the two channels that the pages listen to.
import type { Analysis } from "../../analysis/match-history.js";
import { type Diagnostic, warning } from "../../model/diagnostics.js";
import type { MatchEvent } from "../../model/events.js";
import { checkHeader, type Header } from "../../model/header.js";
import { LIMITS } from "../../model/limits.js";
import type { Rules } from "../../rules/rules.js";
import { Broadcast } from "../commands/watch/broadcast.js";
import { Channel } from "../commands/watch/channel.js";
import { withKnownFields } from "../commands/watch/known-fields.js";

const EVENTS_PER_MESSAGE = 1000;

export interface StationOptions {
  /** What viewers may call the file. */
  readonly name: string;
  readonly rules: readonly Rules[];
  readonly onDiagnostics: (diagnostics: readonly Diagnostic[]) => void;
  /** Called once for each match, when the overlay has shown its end. */
  readonly onFinal: (analysis: Analysis) => void;
  /** How much of a match is kept for the workbench. */
  readonly mostHistoryBytes?: number;
}

export class Station {
  /** The whole match so far: see `LiveMessage` in workbench/live/follow.ts. */
  readonly history = new Channel();
  /** Only the latest `OverlayFrame`, or `null` while there is no match. */
  readonly overlay = new Channel();
  private readonly options: StationOptions;
  private broadcast: Broadcast | undefined;
  private keepsHistory = false;
  private changed = false;
  private lastFrame = "";
  private toldFinal = false;

  constructor(options: StationOptions) {
    this.options = options;
    this.clear();
  }

  /** Throws an `InputError` if the rules do not fit the header. */
  start(header: Header): void {
    const { name, rules } = this.options;
    this.finish();
    this.broadcast = new Broadcast(header, rules);
    [this.keepsHistory, this.changed, this.toldFinal] = [true, true, false];
    this.history.restart({ type: "start", name, header: checkHeader(header), rules });
  }

  push(events: readonly MatchEvent[]): void {
    if (!this.broadcast || this.broadcast.ended || events.length === 0) return;
    for (let from = 0; from < events.length; from += EVENTS_PER_MESSAGE) {
      const batch = events.slice(from, from + EVENTS_PER_MESSAGE);
      this.broadcast.push(batch);
      if (this.keepsHistory) this.keep(batch);
    }
    this.changed = true;
  }

  /** Only for a caller who knows that no event will come before `t`. */
  advanceTo(t: number): void {
    this.broadcast?.advanceTo(t);
    this.changed = true;
  }

  /** There will be no more events. The overlay still plays out its delay. */
  close(): void {
    if (!this.broadcast || this.broadcast.ended) return;
    this.broadcast.close();
    if (this.keepsHistory) this.history.append({ type: "end" });
    this.changed = true;
  }

  /** Ends the match without waiting for the overlay. */
  finish(): void {
    this.close();
    this.broadcast?.playOut(Infinity);
    this.tellFinal();
  }

  /** Ends the match and takes it off the air. */
  clear(): void {
    this.finish();
    this.broadcast = undefined;
    this.history.restart({ type: "waiting", name: this.options.name });
    this.overlay.restart(null);
  }

  /** That much of the match's time has passed for the viewers. The overlay is told what changed meanwhile. */
  refresh(seconds: number): void {
    const { broadcast } = this;
    if (!broadcast || !this.changed) return;
    broadcast.playOut(seconds);
    this.changed = broadcast.ended && !broadcast.analysis;
    const frame = broadcast.frame();
    const text = JSON.stringify(frame);
    if (text !== this.lastFrame) this.overlay.restart(frame);
    this.lastFrame = text;
    this.tellFinal();
  }

  private keep(events: readonly MatchEvent[]): void {
    const { mostHistoryBytes = LIMITS.fileBytes, onDiagnostics } = this.options;
    this.history.append({ type: "events", events: events.map(withKnownFields) });
    if (this.history.bytes <= mostHistoryBytes) return;
    this.keepsHistory = false;
    this.history.restart({ type: "too-long" });
    const message = `The match has passed ${mostHistoryBytes} bytes, which is too much for the workbench. The overlay goes on.`;
    onDiagnostics([warning("too-large", message)]);
  }

  private tellFinal(): void {
    const { broadcast, options } = this;
    if (!broadcast?.analysis || this.toldFinal) return;
    this.toldFinal = true;
    options.onDiagnostics(broadcast.diagnostics());
    options.onFinal(broadcast.analysis);
  }
}
