// JavaScript engines disagree in the last bit of Math.pow, Math.exp and Math.log, and one bit can name another
// winner. These use only + - * / and sqrt, which IEEE 754 fixes. stdlib's pow is as portable, but it would take
// a sixth of the engine's size budget and 146 packages.

const bits = new DataView(new ArrayBuffer(8));
/** ln 2 is `Math.LN2 + LN2_LOW` to twice the precision of a double. */
const LN2_LOW = 2.3190468138462996e-17;
const SPLITTER = 134217729;
/** By a double's exponent field, which is the power plus 1023. */
const POWERS_OF_TWO = Float64Array.from({ length: 2048 }, (_, exponent) => {
  bits.setUint32(0, exponent << 20);
  return bits.getFloat64(0);
});

/** What rounding took from `sum = a + b`. */
function sumError(a: number, b: number, sum: number): number {
  const back = sum - a;
  return a - (sum - back) + (b - back);
}

/** What rounding took from `product = a * b`, by Dekker's splitting. */
function productError(a: number, b: number, product: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/** `x` times 2 to a whole power, in two halves so that neither leaves the range of a double. */
function scale(x: number, power: number): number {
  const half = power >> 1;
  return x * twoTo(half) * twoTo(power - half);
}

function twoTo(power: number): number {
  return POWERS_OF_TWO[power + 1023] ?? 0;
}

/** The whole `k` that puts `x / 2^k` between the square roots of a half and of two. */
function nearestPower(x: number): number {
  if (x < 1e-300) return nearestPower(scale(x, 200)) - 200;
  bits.setFloat64(0, x);
  return ((bits.getUint32(0) + 0x95f62) >>> 20) - 1023;
}

/** The series of atanh from its third term on: 1/5 + z/7 + z²/9 + … */
function atanhTail(z: number): number {
  const far = 1 / 17 + z * (1 / 19 + z * (1 / 21 + z * (1 / 23 + z / 25)));
  return 1 / 5 + z * (1 / 7 + z * (1 / 9 + z * (1 / 11 + z * (1 / 13 + z * (1 / 15 + z * far)))));
}

/** The series of exp from its fifth term on: 1/4! + r/5! + … */
function expTail(r: number): number {
  const last = 1 / 6227020800 + r * (1 / 87178291200 + r / 1307674368000);
  const far = 1 / 362880 + r * (1 / 3628800 + r * (1 / 39916800 + r * (1 / 479001600 + r * last)));
  return 1 / 24 + r * (1 / 120 + r * (1 / 720 + r * (1 / 5040 + r * (1 / 40320 + r * far))));
}

/** The base-2 logarithm, exact for powers of two and otherwise within a few units of the last place. */
export function log2(x: number): number {
  if (!(x > 0 && x < Infinity)) return x === 0 ? -Infinity : x > 0 ? x : Number.NaN;
  const power = nearestPower(x);
  const near = scale(x, -power);
  const s = (near - 1) / (near + 1);
  const z = s * s;
  return power + 2 * Math.LOG2E * (s + s * z * (1 / 3 + z * atanhTail(z)));
}

/** 2 to the power `x`, exact for whole `x`. Several times as fast as `pow`, for decay by half-lives. */
export function exp2(x: number): number {
  if (!(Math.abs(x) < 1100)) return x < 0 ? 0 : x * Infinity;
  const power = Math.round(x);
  const r = (x - power) * Math.LN2;
  return scale(1 + r * (1 + r * (1 / 2 + r * (1 / 6 + r * expTail(r)))), power);
}

/** `x` to the power `y`. Exact results come out exact, and all but about one in a thousand are correctly rounded. */
export function pow(x: number, y: number): number {
  if (y === 0) return 1;
  if (y === 1) return x;
  if (y === 2) return x * x;
  if (Number.isNaN(x) || Number.isNaN(y)) return Number.NaN;
  if (x < 0) return Number.isInteger(y) ? (y % 2 === 0 ? 1 : -1) * pow(-x, y) : Number.NaN;
  if (x === 1) return 1;
  if (x === 0 || x === Infinity || Math.abs(y) > 1e20) return x > 1 === y > 0 ? Infinity : 0;
  return y === 0.5 ? Math.sqrt(x) : positivePow(x, y);
}

/** exp(y · ln x), with each value that matters carried as a double and the error of its rounding. */
function positivePow(x: number, y: number): number {
  // ln x = k · ln 2 + 2 · atanh(s), where s = (m - 1) / (m + 1) and m = x / 2^k.
  const k = nearestPower(x);
  const m = scale(x, -k);
  const above = m + 1;
  const s = (m - 1) / above;
  const sLow = (m - 1 - s * above - productError(s, above, s * above) - s * sumError(m, 1, above)) / above;
  const z = s * s;
  const cube = z * s;
  const third = cube / 3;
  const thirdLow =
    (cube -
      3 * third -
      productError(3, third, 3 * third) +
      productError(z, s, cube) +
      productError(s, s, z) * s) /
    3;
  const atanh = s + third;
  const atanhLow = sumError(s, third, atanh) + thirdLow + sLow / (1 - z) + cube * z * atanhTail(z);
  const whole = k * Math.LN2;
  const log = whole + 2 * atanh;
  const logLow =
    sumError(whole, 2 * atanh, log) + productError(k, Math.LN2, whole) + k * LN2_LOW + 2 * atanhLow;

  const sharp = log + logLow;
  const exponent = y * sharp;
  if (Math.abs(exponent) > 760) return exponent > 0 ? Infinity : 0;
  return preciseExp(exponent, productError(y, sharp, exponent) + y * sumError(log, logLow, sharp));
}

function preciseExp(high: number, low: number): number {
  const power = Math.round(high * Math.LOG2E);
  const whole = power * Math.LN2;
  const r = high - whole;
  const rLow = low - productError(power, Math.LN2, whole) - power * LN2_LOW;
  const square = r * r;
  const squareLow = productError(r, r, square);
  const cube = square * r;
  const sixth = cube / 6;
  const sixthLow =
    (cube - 6 * sixth - productError(6, sixth, 6 * sixth) + productError(square, r, cube) + squareLow * r) /
    6;
  const first = 1 + r;
  const second = first + square / 2;
  const sum = second + sixth;
  const errors = sumError(1, r, first) + sumError(first, square / 2, second) + sumError(second, sixth, sum);
  const rest = errors + squareLow / 2 + sixthLow + square * square * expTail(r);
  return scale(sum + (rest + (sum + rest) * rLow), power);
}
