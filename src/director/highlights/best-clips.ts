// The clips that hold the most worth in a given length: a knapsack along the time line, solved exactly.
// Taking the densest window first is simpler, but it cannot weigh a longer clip against one more lead-in.

/** Lengths are in steps of time. */
export interface ClipLimits {
  readonly budget: number;
  readonly minClip: number;
  readonly minGap: number;
  /** Lead-in and aftermath together. */
  readonly padding: number;
  /** Whether every clip is as short as it may be. */
  readonly brief?: boolean;
}

/** The indexes of a clip's first and last beat, and its length in steps. */
export type ClipSpan = [first: number, last: number, length: number];

/** `steps` rises, and says when each beat is. It takes time and memory in proportion to beats times budget. */
export function bestClips(
  steps: readonly number[],
  worths: readonly number[],
  { budget, minClip, minGap, padding, brief }: ClipLimits,
): ClipSpan[] {
  const count = steps.length;
  const width = budget + 1;
  // By beat and then by steps left: the most to be had from that beat on.
  // In `free` no clip is open. In `open` one holds the beat, is paid for up to it, and is long enough.
  const free = new Float64Array((count + 1) * width);
  const open = new Float64Array((count + 1) * width);
  const stepOf = (beat: number) => steps[beat] ?? Infinity;
  const most = (table: Float64Array, beat: number, left: number) =>
    left < 0 ? -Infinity : (table[beat * width + left] ?? 0);

  /** The ways on for a clip that has `paid` for `reach` steps from `beat`: to end there, or to take one more beat. */
  function waysOn(beat: number, reach: number, paid: number) {
    const edge = stepOf(beat) + reach;
    let next = beat + 1;
    let held = worths[beat] ?? 0;
    while (stepOf(next) < edge) held += worths[next++] ?? 0;
    let after = next;
    while (stepOf(after) < edge + padding + minGap) after++;
    return {
      held,
      next,
      after,
      paid,
      longer: brief ? width : Math.min(width, paid + 1 + (stepOf(next) - edge)),
    };
  }
  const shortest = Math.max(minClip, padding + 1);
  const opening = (beat: number) => waysOn(beat, shortest - padding, shortest);
  type Ways = ReturnType<typeof waysOn>;
  const ending = (ways: Ways, left: number) => most(free, ways.after, left - ways.paid);
  const goingOn = (ways: Ways, left: number) => most(open, ways.next, left - ways.longer);

  /** Only where no clip is open may a beat be passed over. */
  function fill(table: Float64Array, beat: number, { held, next, after, paid, longer }: Ways): void {
    const row = beat * width;
    const ended = after * width - paid;
    const goneOn = next * width - longer;
    for (let left = 0; left < width; left++) {
      let best = table === free ? (free[row + width + left] as number) : -Infinity;
      const ifEnded = left >= paid ? held + (free[ended + left] as number) : best;
      if (ifEnded > best) best = ifEnded;
      const ifGoneOn = left >= longer ? held + (open[goneOn + left] as number) : best;
      if (ifGoneOn > best) best = ifGoneOn;
      table[row + left] = best;
    }
  }

  for (let beat = count - 1; beat >= 0; beat--) {
    fill(open, beat, waysOn(beat, 1, 0));
    fill(free, beat, opening(beat));
  }

  const clips: ClipSpan[] = [];
  // Spare length would go on sitting through lulls, so take the least that holds it all, give or take rounding.
  let left = free.findIndex((worth) => worth >= most(free, 0, budget) * (1 - 1e-12));
  for (let first = 0; first < count; ) {
    if (most(free, first, left) === most(free, first + 1, left)) {
      first++;
      continue;
    }
    const before = left;
    let ways = opening(first);
    while (goingOn(ways, left) >= ending(ways, left)) {
      left -= ways.longer;
      ways = waysOn(ways.next, 1, 0);
    }
    left -= ways.paid;
    clips.push([first, ways.next - 1, before - left]);
    first = ways.after;
  }
  return clips;
}
