// Time cannot go back, so one wrong `t` far in the future would spoil every later line. A line that leaps ahead
// therefore waits for the next, which bears it out or not. A line of an unknown type bears out nothing: what writes
// those may keep a clock of its own, and write several in a row.
import { clockOf } from "../model/clock.js";
import { type Diagnostic, InputError, warning } from "../model/diagnostics.js";
import type { MatchEvent } from "../model/events.js";
import type { Header } from "../model/header.js";
import { isKnownType } from "../report/known-fields.js";

const LEAP_SECONDS = 60;
const LEAP_TURNS = 10;
/** If no line follows, a leap of that length is believed after this long, and a longer one in proportion. */
const PATIENCE_MILLISECONDS = 2000;
const MOST_WAITING = 1000;

interface Leap {
  readonly value: unknown;
  readonly line: number;
  readonly t: number;
  /** By `performance.now()`. */
  readonly believedAt: number;
}

export class LeapGuard {
  private readonly accept: (value: unknown) => void;
  private readonly report: (diagnostics: readonly Diagnostic[]) => void;
  private readonly leapTicks: number;
  private now: number;
  private ended = false;
  /** In the order of their lines, and of `t`. */
  private readonly leaps: Leap[] = [];
  private lateLines = 0;

  /** `accept` throws an `InputError` for a bad event, which is then reported. */
  constructor(header: Header, accept: LeapGuard["accept"], report: LeapGuard["report"]) {
    const { start, turns, ticksPerSecond } = clockOf(header);
    this.accept = accept;
    this.report = report;
    this.leapTicks = turns ? LEAP_TURNS : LEAP_SECONDS * ticksPerSecond;
    this.now = start;
  }

  take(value: unknown, line: number): void {
    const { t, type } = (value ?? {}) as Partial<MatchEvent>;
    if (typeof t === "number" && t >= this.now && !this.ended) {
      this.dropBeyond(t);
      if (isKnownType(String(type)) || this.leaps.length >= MOST_WAITING) this.release();
      const length = (t - this.now) / this.leapTicks;
      if ((length > 1 || this.leaps.length > 0) && type !== "end") {
        this.leaps.push({ value, line, t, believedAt: performance.now() + length * PATIENCE_MILLISECONDS });
        return;
      }
    }
    this.pass(value, line);
  }

  /** No line has come for a while. */
  wait(): void {
    const now = performance.now();
    this.release(this.leaps.filter(({ believedAt }) => believedAt <= now).length);
  }

  /** Believes the lines that wait, or the first so many. */
  release(count = Infinity): void {
    for (const { value, line } of this.leaps.splice(0, count)) this.pass(value, line);
  }

  private dropBeyond(next: number): void {
    const first = this.leaps.findIndex(({ t }) => t > next);
    for (const { t, line } of first < 0 ? [] : this.leaps.splice(first)) {
      const message = `t is ${t}, but the lines around it are at ${this.now} and ${next}. The line was skipped.`;
      this.report([warning("time-leap", message, { line })]);
    }
  }

  private pass(value: unknown, line: number): void {
    try {
      this.accept(value);
      const { t, type } = value as MatchEvent;
      [this.now, this.lateLines] = [t, 0];
      this.ended ||= type === "end";
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      const isLate = thrown.diagnostics.some(({ code }) => code === "time-backwards");
      if (isLate && ++this.lateLines > 2) return;
      const skipped =
        isLate && this.lateLines === 2
          ? "The line was skipped, and so are all that follow until t has caught up."
          : "The line was skipped.";
      this.report(
        thrown.diagnostics.map(({ code, message, at }) =>
          warning(code, `${message} ${skipped}`, { ...at, line }),
        ),
      );
    }
  }
}
