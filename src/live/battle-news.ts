// The latest battles' results, and how old each is as news. The server keeps the ages, so that a page that is
// reloaded airs nothing a second time.
import { MOST_AGE_SECONDS, type OverlayBattle } from "../export/overlay-frame.js";
import type { Clock } from "../model/clock.js";

const MOST_BATTLES = 5;
/** A turn takes no fixed time. This makes last turn's battle old news. */
const SECONDS_PER_TURN = 60;

interface News {
  readonly battle: Omit<OverlayBattle, "ageSeconds">;
  /** When the battle was known to be over. */
  readonly t: number;
  ageSeconds: number;
}

export class BattleNews {
  private news: News[] = [];

  add(battle: News["battle"], t: number): void {
    this.news = [{ battle, t, ageSeconds: 0 }, ...this.news].slice(0, MOST_BATTLES);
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
  backdate(delayedTick: number, { turns, ticksPerSecond }: Clock): void {
    const secondsPerTick = turns ? SECONDS_PER_TURN : 1 / ticksPerSecond;
    for (const item of this.news)
      item.ageSeconds = Math.max(item.ageSeconds, (delayedTick - item.t) * secondsPerTick);
  }

  latest(): OverlayBattle[] {
    return this.news.map(({ battle, ageSeconds }) => ({ ...battle, ageSeconds: inWholeSeconds(ageSeconds) }));
  }
}

const inWholeSeconds = (age: number) => Math.min(MOST_AGE_SECONDS, Math.floor(age));
