// The game erodes a float32 count once a frame, rounding twice, so no closed formula gives the same bits. But
// between two powers of two the rounded loss of a frame only ever shrinks as the count does. If it is the same at
// both ends of a run of frames, it is the same throughout, and the run is one multiplication.

/** 2^-30, which is lost when 1 is added to it. The game never drops a count: one sticks at 3e-45. */
const FORGOTTEN = 1 / 0x40000000;

const float = new Float32Array(1);
const bits = new Int32Array(float.buffer);

export interface Erosion {
  /** Both are float32. */
  readonly scale: number;
  readonly subtract: number;
}

export function erosionOf(rules: { scalePerFrame: number; subtractPerFrame: number }): Erosion {
  return { scale: Math.fround(rules.scalePerFrame), subtract: Math.fround(rules.subtractPerFrame) };
}

export function erodeOnce(count: number, { scale, subtract }: Erosion): number {
  const left = Math.fround(Math.fround(count * scale) - subtract);
  return left < FORGOTTEN ? 0 : left;
}

/** What `frames` calls of `erodeOnce` would leave, in work that is bounded however many they are. */
export function erode(count: number, frames: number, erosion: Erosion): number {
  let left = count;
  for (let toGo = frames; toGo > 0 && left > 0; ) {
    const next = erodeOnce(left, erosion);
    const loss = left - next;
    if (loss === 0) break;
    // A count that loses more than a thousandth a frame is soon gone, and has no long runs.
    const run = loss * 1000 < left ? evenRun(left, loss, toGo, erosion) : 1;
    left = run > 1 ? left - run * loss : next;
    toGo -= run;
  }
  return left;
}

/** A number of frames, up to `most`, in each of which the count loses `loss`. */
function evenRun(count: number, loss: number, most: number, erosion: Erosion): number {
  float[0] = count;
  bits[0] = (bits[0] ?? 0) & 0x7f800000;
  const powerOfTwo = float[0];
  for (let run = 1; ; run *= 2) {
    const end = count - 2 * run * loss;
    if (2 * run > most || end <= powerOfTwo || erodeOnce(end + loss, erosion) !== end) return run;
  }
}
