// A finished match, scored once before it goes on air. What the overlay shows is kept for each second or turn, with
// how much the workbenches have been told by then. Going to any time is then a look-up, however it is reached.
// The engine's snapshots would do too, but in a large match each is slow to make, to restore and to run on from.
import { randomUUID } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { Analysis } from "../analysis/analysis.js";
import { narratorFor } from "../analysis/narrate.js";
import type { OverlayFrame } from "../export/overlay-frame.js";
import type { MatchFile } from "../formats/format.js";
import { type Clock, clockOf, withStart } from "../model/clock.js";
import type { Diagnostic } from "../model/diagnostics.js";
import { indexAt } from "../model/sorted.js";
import { cameraAt } from "../systems/director/camera/playback.js";
import { Channel } from "./channel.js";
import { History, type HistoryOptions } from "./history.js";
import { type Board, dateOf, Scoreboard } from "./scoreboard.js";

/** A longer wait for the first event means that `t` does not count from the header's start. */
const LONGEST_OPENING_SECONDS = 60;
/** Six hours. The lulls of a longer match are kept in strides of several seconds. */
const MOST_QUIET_STEPS = 21_600;
/** What a step takes besides its board. */
const STEP_BYTES = 300;
/** Nudges of 22.4 ticks do not add up to exactly their product. */
const SLACK_STEPS = 1e-6;

interface Step {
  /** Seconds or turns since the start. */
  readonly index: number;
  /** A `Board` as deflated JSON. */
  readonly board: Uint8Array;
  /** How much of the history is on air. */
  readonly messages: number;
  readonly events: number;
}

export class Recording {
  readonly clock: Clock;
  /** The ticks that it is played from and to. */
  readonly first: number;
  readonly last: number;
  /** Of the whole match, so that no viewer may be served from it directly. */
  readonly history = new Channel();
  readonly analysis: Analysis;
  readonly readerDiagnostics: readonly Diagnostic[];
  readonly engineDiagnostics: readonly Diagnostic[];
  private readonly stepTicks: number;
  private readonly matchId = randomUUID();
  private readonly steps: Step[] = [];

  /**
   * The boards take about `mostBytes` at most: half of that freely, and the rest as the match earns it by its events.
   * Throws an `InputError` if the rules do not fit the match.
   */
  constructor(file: MatchFile, options: HistoryOptions, mostBytes: number) {
    const events = [...file.events];
    const header = withStart(file.header, events[0]?.t);
    this.clock = clockOf(header);
    const { start, ticksPerSecond } = this.clock;
    const opening = events[0]?.t ?? start;
    this.first = opening - start > LONGEST_OPENING_SECONDS * ticksPerSecond ? opening : start;
    this.last = events.at(-1)?.t ?? start;
    this.stepTicks = this.clock.turns ? 1 : ticksPerSecond;
    const stride = Math.ceil((this.last - this.first) / this.stepTicks / MOST_QUIET_STEPS);

    const scoreboard = new Scoreboard(header, options.rules, options);
    const history = new History(this.history, options);
    history.start(header);
    let [now, taken, bytes] = [this.first, 0, 0];
    const advanceTo = (t: number) => {
      const from = taken;
      while ((events[taken]?.t ?? Infinity) <= t) taken++;
      const since = events.slice(from, taken);
      scoreboard.news.age((t - now) / ticksPerSecond);
      scoreboard.advanceTo(t, since);
      history.push(since);
      now = t;
    };
    const keep = (index: number) => {
      // A copy, since zlib's result may be a view of a far larger buffer.
      const board = new Uint8Array(deflateRawSync(JSON.stringify(scoreboard.board()), { level: 1 }));
      this.steps.push({ index, board, messages: this.history.length, events: history.events });
      bytes += board.length + STEP_BYTES;
    };
    for (let index = this.indexOf(this.first); this.tickOf(index) < this.last; ) {
      advanceTo(this.tickOf(index));
      if (2 * bytes <= mostBytes * (1 + taken / events.length)) keep(index);
      const nextEvent = Math.ceil(((events[taken]?.t ?? Infinity) - start) / this.stepTicks - SLACK_STEPS);
      index = Math.max(index + 1, Math.min(index + stride, nextEvent));
    }
    advanceTo(this.last);
    history.close();
    this.analysis = scoreboard.finish();
    keep(Infinity);
    this.readerDiagnostics = file.diagnostics;
    this.engineDiagnostics = scoreboard.diagnostics();
  }

  /** `t` is from `first` to `last`. Battles are as old as they would be at a speed of 1. */
  at(t: number): { frame: OverlayFrame; messages: number; events: number } {
    const index = t < this.last ? this.indexOf(t) : Infinity;
    const step = this.steps[indexAt(this.steps, index, (kept) => kept.index)] as Step;
    const { messages, events } = step;
    const frame = { matchId: this.matchId, ...(JSON.parse(inflateRawSync(step.board).toString()) as Board) };
    if (frame.final) return { messages, events, frame };
    const { shots, match } = this.analysis;
    const tick = this.tickOf(index);
    const caption = cameraAt(shots, tick)?.caption ?? "";
    const date = dateOf(tick, this.clock, narratorFor(match).words);
    return { messages, events, frame: { ...frame, ...date, caption } };
  }

  private indexOf(t: number): number {
    return Math.floor((t - this.clock.start) / this.stepTicks + SLACK_STEPS);
  }

  private tickOf(index: number): number {
    return Math.max(this.first, this.clock.start + index * this.stepTicks);
  }
}
