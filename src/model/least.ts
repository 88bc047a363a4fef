/** The least whole number from 1 to `most` that passes, where all above one that passes do too. Small ones are tried first. */
export function least(most: number, passes: (n: number) => boolean): number | undefined {
  let [low, high] = [0, 1];
  for (; !passes(high); [low, high] = [high, Math.min(most, 2 * high)]) if (high >= most) return undefined;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle;
  }
  return high;
}
