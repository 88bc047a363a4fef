// The clips that hold the most worth in a given length: a knapsack along the time line, solved exactly.
// Taking the densest window first is simpler, but it cannot weigh a longer clip against one more lead-in.

/** Lengths are in steps of time. */
export interface ClipLimits {
  readonly budget: number;
  readonly minClip: number;
  readonly maxClip: number;
  readonly minGap: number;
  /** Lead-in and aftermath together. */
  readonly padding: number;
}

/** The indexes of a clip's first and last interval, and its length in steps. */
export type ClipSpan = [first: number, last: number, length: number];

/** `steps` rises, and says when each interval is. It takes memory in proportion to intervals times budget. */
export function bestClips(
  steps: readonly number[],
  worths: readonly number[],
  { budget, minClip, maxClip, minGap, padding }: ClipLimits,
): ClipSpan[] {
  const count = steps.length;
  const width = budget + 1;
  const shortest = Math.max(minClip, padding + 1);
  const longest = Math.min(budget, Math.max(shortest, maxClip));
  const stepOf = (interval: number) => steps[interval] ?? Infinity;
  // By interval and then by steps left: the most to be had from that interval on.
  const most = new Float64Array((count + 1) * width);

  /** Each clip that starts with an interval, shortest first, with what it holds and the first interval free after it. */
  function forEachClip(
    first: number,
    take: (last: number, length: number, held: number, after: number) => void,
  ): void {
    const start = stepOf(first) - padding;
    let [next, after, held] = [first, first, 0];
    for (let length = shortest; length <= longest; length = stepOf(next) + 1 - start) {
      while (stepOf(next) < start + length) held += worths[next++] as number;
      while (stepOf(after) < start + length + padding + minGap) after++;
      take(next - 1, length, held, after);
    }
  }

  for (let first = count - 1; first >= 0; first--) {
    const row = first * width;
    most.copyWithin(row, row + width, row + 2 * width);
    forEachClip(first, (_, length, held, after) =>
      raise(most, row + length, after * width, width - length, held),
    );
  }

  const clips: ClipSpan[] = [];
  const at = (interval: number, left: number) => most[interval * width + left] as number;
  // Spare length would go on sitting through lulls, so take the least that holds it all, give or take rounding.
  let left = most.findIndex((worth) => worth >= at(0, budget) * (1 - 1e-12));
  for (let first = 0; first < count; ) {
    let [next, spent] = [first + 1, undefined as ClipSpan | undefined];
    if (at(first, left) > at(next, left)) {
      forEachClip(first, (last, length, held, after) => {
        if (length <= left && held + at(after, left - length) === at(first, left))
          [next, spent] = [after, [first, last, length]];
      });
    }
    if (spent) left -= clips[clips.push(spent) - 1]?.[2] ?? 0;
    first = next;
  }
  return clips;
}

/** Raises `count` cells from `to` on to those from `from` on plus `held`, where that is more. */
function raise(most: Float64Array, to: number, from: number, count: number, held: number): void {
  for (let cell = 0; cell < count; cell++) {
    const total = held + (most[from + cell] as number);
    if (total > (most[to + cell] as number)) most[to + cell] = total;
  }
}
