// One match as its audience sees it, some way behind the log. Only the director may look ahead, so the match is run
// twice: up to the log's latest tick for the caption, and up to the delayed tick for everything else.
import { randomUUID } from "node:crypto";
import type { Analysis } from "../analysis/analysis.js";
import type { Delay } from "../export/live-status.js";
import type { OverlayFrame } from "../export/overlay-frame.js";
import { type Clock, clockOf } from "../model/clock.js";
import type { Diagnostic } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import type { PluginOptions } from "../rules/plugins.js";
import { type Rules, resolveRules } from "../rules/rules.js";
import { Captions } from "./captions.js";
import { Scoreboard } from "./scoreboard.js";

/** A result stays at least this long, however soon the next match begins. */
export const RESULT_SECONDS = 10;

export interface BroadcastOptions extends PluginOptions {
  /** Whether all the events come at once. There is then no delay. */
  readonly isWhole?: boolean | undefined;
  /** Given when the same match is started again. */
  readonly matchId?: string | undefined;
}

export class Broadcast {
  readonly matchId: string;
  /** Whether the log has ended. The audience may not have seen the end yet. */
  ended = false;
  /** Whether `air` may give another frame than it last did. */
  changed = true;
  private readonly clock: Clock;
  private readonly isWhole: boolean;
  private readonly delayTicks: number;
  private readonly captions: Captions;
  private readonly shown: Scoreboard;
  private readonly unshown: MatchEvent[] = [];
  private now: number;
  /** The tick that the audience sees. */
  private delayedTick: number;
  private aired = false;
  private resultSeconds = 0;

  /** Throws an `InputError` if the rules do not fit the header. */
  constructor(header: Header, rules: readonly Rules[], options: BroadcastOptions = {}) {
    this.matchId = options.matchId ?? randomUUID();
    this.isWhole = options.isWhole ?? false;
    this.clock = clockOf(header);
    const { lookaheadSeconds } = resolveRules(rules, header, options).rules.director.camera;
    this.captions = new Captions(header, rules, options);
    this.shown = new Scoreboard(header, [...rules, { director: { enabled: false } }], options);
    this.delayTicks = this.isWhole ? 0 : lookaheadSeconds * this.clock.ticksPerSecond;
    this.now = this.clock.start;
    this.delayedTick = this.now - this.delayTicks;
  }

  /** Known once the audience has seen the end. */
  get analysis(): Analysis | undefined {
    return this.shown.analysis;
  }

  get delay(): Delay {
    const { delayTicks, clock } = this;
    return clock.turns
      ? { count: delayTicks, unit: "turn" }
      : { count: delayTicks / clock.ticksPerSecond, unit: "second" };
  }

  /** Whether an audience has followed this match as it was played, and has yet to see how it ends. */
  get awaitsEnding(): boolean {
    if (!this.aired || this.isWhole) return false;
    return !this.analysis || (this.shown.isDecided && this.resultSeconds < RESULT_SECONDS);
  }

  push(events: readonly MatchEvent[]): void {
    for (const event of events) {
      if (this.ended) break;
      this.captions.push(event);
      this.now = event.t;
      this.unshown.push(event);
      this.ended = event.type === "end";
    }
    this.showUpTo(this.now - this.delayTicks);
  }

  /** Ends a match that has no `end` event, at its last event. */
  close(): void {
    if (this.ended) return;
    this.captions.close();
    this.ended = true;
    this.showUpTo(this.delayedTick);
  }

  /** That much of the viewers' time has passed. After the end the log no longer moves the delayed tick, so this must. */
  playOut(seconds: number): void {
    if (this.shown.news.age(seconds)) this.changed = true;
    if (this.analysis) this.resultSeconds += seconds;
    else if (this.ended) this.showUpTo(this.delayedTick + seconds * this.clock.ticksPerSecond);
  }

  diagnostics(): Diagnostic[] {
    return this.captions.diagnostics();
  }

  /** The frame, for an audience. */
  air(): OverlayFrame {
    if (!this.aired) this.shown.news.backdate(this.delayedTick);
    [this.aired, this.changed] = [true, false];
    return this.frame();
  }

  frame(): OverlayFrame {
    const board = this.shown.board();
    const caption = board.final ? board.caption : this.captions.at(this.delayedTick);
    return { matchId: this.matchId, ...board, caption };
  }

  private showUpTo(t: number): void {
    if (this.analysis) return;
    this.changed = true;
    this.delayedTick = Math.min(this.now, Math.max(this.delayedTick, t));
    const firstUnshown = this.unshown.findIndex((event) => event.t > this.delayedTick);
    this.shown.advanceTo(
      this.delayedTick,
      this.unshown.splice(0, firstUnshown < 0 ? Infinity : firstUnshown),
    );
    if (this.ended && this.delayedTick >= this.now) this.shown.finish();
  }
}
