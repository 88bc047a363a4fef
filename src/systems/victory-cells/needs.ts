// What it takes to win a cell, for explaining rules. The engine does not import this.
import { type Erosion, erode, erodeOnce } from "./erosion.js";
import { cellThreshold, score } from "./tallies.js";
import type { Faction } from "./settings.js";

/** For a first victory, with every kill in one cell and no losses. */
export interface Needs {
  /** The fewest kills that win in a single frame. */
  readonly atOnce: number;
  /** The fewest kills a frame that win if they are kept up, and for how many frames. */
  readonly perFrame: number;
  readonly frames: number;
}

/** Beyond this, float32 cannot count kills one by one. */
const MOST_KILLS = 0x1000000;
/** Over five hours at five frames a second. */
const MOST_FRAMES = 100_000;

/** `undefined` if no number of kills wins. */
export function needsOf(faction: Faction, erosion: Erosion): Needs | undefined {
  const wins = (kills: number) =>
    score(kills, 0, faction) > Math.max(faction.threshold, cellThreshold(faction));
  function framesAt(rate: number): number {
    let kills = 0;
    for (let frame = 1; frame <= MOST_FRAMES; frame++) {
      const next = Math.fround(erodeOnce(kills, erosion) + rate);
      if (wins(next)) return frame;
      if (next <= kills) break;
      kills = next;
    }
    return Infinity;
  }
  const atOnce = least(MOST_KILLS, wins);
  if (atOnce === undefined) return undefined;
  const perFrame = least(atOnce, (rate) => framesAt(rate) < Infinity) ?? atOnce;
  return { atOnce, perFrame, frames: framesAt(perFrame) };
}

/** The frames in which a count fades to half or less, or `undefined` if it never does. */
export function halfLifeFrames(count: number, erosion: Erosion): number | undefined {
  return least(1e12, (frames) => erode(count, frames, erosion) <= count / 2);
}

/** The least whole number from 1 to `most` that passes, where all above one that passes do too. */
function least(most: number, passes: (n: number) => boolean): number | undefined {
  if (passes(1)) return 1;
  if (!passes(most)) return undefined;
  let [low, high] = [1, most];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle;
  }
  return high;
}
