// The latest battles' results, and how old each is as news. The server keeps the ages, so that a page that is
// reloaded airs nothing a second time.
import { MOST_AGE_SECONDS, type OverlayBattle } from "../export/overlay-frame.js";
import type { Clock } from "../model/clock.js";

const MOST_BATTLES = 5;
/** A turn takes no fixed time. This makes last turn's battle old news. */
const SECONDS_PER_TURN = 60;
/** A result has the top place for at least this long, or in a large game each would push the last out unread. */
const TOP_SECONDS = 5;
/** One that has waited longer for its place is no news. */
const LONGEST_WAIT_SECONDS = 10;

interface News {
  readonly battle: Omit<OverlayBattle, "ageSeconds">;
  /** All that was lost in it. */
  readonly value: number;
  /** When the battle was known to be over or, once it is on air, when it went there. */
  readonly t: number;
  ageSeconds: number;
}

export class BattleNews {
  private readonly clock: Clock;
  private news: News[] = [];
  /** Oldest first. */
  private waiting: News[] = [];

  constructor(clock: Clock) {
    this.clock = clock;
  }

  add(battle: News["battle"], value: number, t: number): void {
    // Not up to `t` itself, at which a bigger battle may yet end.
    this.advanceTo(t - 1);
    this.waiting.push({ battle, value, t, ageSeconds: 0 });
  }

  /** Each time that the top place is free, the biggest result that waits takes it. A turn's results come together. */
  advanceTo(now: number): void {
    const { turns, ticksPerSecond } = this.clock;
    for (let [first] = this.waiting; first; [first] = this.waiting) {
      const t = turns
        ? first.t
        : Math.max(first.t, (this.news[0]?.t ?? -Infinity) + TOP_SECONDS * ticksPerSecond);
      if (t > now) return;
      this.waiting = this.waiting.filter((item) => t - item.t <= LONGEST_WAIT_SECONDS * ticksPerSecond);
      const due = this.waiting.filter((item) => item.t <= t).sort(bySize);
      this.air(turns ? due : due.slice(-1), t);
    }
  }

  /** The match is over, so nothing waits any longer. */
  finish(t: number): void {
    this.advanceTo(t);
    this.air([...this.waiting].sort(bySize), t);
  }

  /** That much of the viewers' time has passed. Returns whether any age reads differently for it. */
  age(seconds: number): boolean {
    const older = this.news.some(
      ({ ageSeconds }) => inWholeSeconds(ageSeconds + seconds) > inWholeSeconds(ageSeconds),
    );
    for (const item of this.news) item.ageSeconds += seconds;
    return older;
  }

  /** The match got here without being watched, so each result is as old as the match's own clock makes it. */
  backdate(delayedTick: number): void {
    const { turns, ticksPerSecond } = this.clock;
    const secondsPerTick = turns ? SECONDS_PER_TURN : 1 / ticksPerSecond;
    for (const item of this.news)
      item.ageSeconds = Math.max(item.ageSeconds, (delayedTick - item.t) * secondsPerTick);
  }

  latest(): OverlayBattle[] {
    return this.news.map(({ battle, ageSeconds }) => ({ ...battle, ageSeconds: inWholeSeconds(ageSeconds) }));
  }

  private air(due: readonly News[], t: number): void {
    this.waiting = this.waiting.filter((item) => !due.includes(item));
    this.news = [...due.map((item) => ({ ...item, t })).reverse(), ...this.news].slice(0, MOST_BATTLES);
  }
}

const bySize = (a: News, b: News) => a.value - b.value || a.battle.id - b.battle.id;
const inWholeSeconds = (age: number) => Math.min(MOST_AGE_SECONDS, Math.floor(age));
