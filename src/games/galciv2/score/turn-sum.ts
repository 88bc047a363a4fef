import { log2, pow } from "../../../model/portable-math.js";

/** From this turn on, the Euler-Maclaurin formula is good to about 13 digits. */
const SMOOTH_FROM = 48;

/** The sum of 1 / turn^exponent over the whole turns `first` to `last`, in bounded work. Turns start at 1. */
export function turnSum(first: number, last: number, exponent: number): number {
  let total = 0;
  let turn = Math.max(1, first);
  for (; turn <= last && (turn < SMOOTH_FROM || last - turn < 4); turn++) {
    total += 1 / pow(turn, exponent);
    // Beyond 2^53 a turn has no successor.
    if (turn + 1 === turn) return total;
  }
  if (turn > last) return total;

  const ends = (at: number, side: number) => {
    const bend = ((exponent + 1) * (exponent + 2)) / (60 * at * at);
    const next = ((exponent + 3) * (exponent + 4)) / (42 * at * at);
    return (0.5 + ((side * exponent) / (12 * at)) * (1 - bend * (1 - next))) / pow(at, exponent);
  };
  const rise = 1 - exponent;
  const log = log2(last / turn) * Math.LN2;
  // Near an exponent of 1 the two powers cancel, and their series takes over.
  const growth =
    Math.abs(rise * log) < 1e-6 ? log * (1 + (rise * log) / 2) : (pow(last / turn, rise) - 1) / rise;
  return total + pow(turn, rise) * growth + ends(turn, 1) + ends(last, -1);
}
