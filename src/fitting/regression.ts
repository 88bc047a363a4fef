// Conditional logistic regression with a ridge: the weights under which the winners were the likeliest sides.
//
// Validation fits the same columns a hundred times or more, and a Hessian costs as much as dozens of gradients. So it is
// worked out once, at weights of 0, where it knows no result, and L-BFGS corrects it along the way.
import { CholeskyDecomposition, Matrix } from "ml-matrix";

/** Adds `share * values[term] * weights[column + term]`, over all terms, to a side's strength. */
export interface Part {
  readonly side: number;
  readonly column: number;
  readonly share: number;
  readonly values: Float64Array;
}

/** Sides, of which side 0 won. */
export interface Contest {
  readonly sides: number;
  readonly parts: readonly Part[];
}

const MOST_STEPS = 200;
const REMEMBERED_STEPS = 10;
/** It stops when a step promises to lower the mean loss by less than this. */
const TOLERANCE = 1e-7;
/** A sample of about this many rows stands for all in a Hessian. */
const HESSIAN_ROWS = 8000;

export function strengthsIn({ sides, parts }: Contest, weights: Float64Array): number[] {
  const strengths = new Array<number>(sides).fill(0);
  for (const { side, column, share, values } of parts)
    strengths[side] = (strengths[side] ?? 0) + share * dot(values, weights, column);
  return strengths;
}

export function chancesIn(contest: Contest, weights: Float64Array): number[] {
  return softmax(strengthsIn(contest, weights));
}

export function softmax(strengths: readonly number[], scale = 1): number[] {
  const most = strengths.reduce((a, b) => Math.max(a, b));
  const odds = strengths.map((strength) => Math.exp(scale * (strength - most)));
  const all = odds.reduce((a, b) => a + b);
  return odds.map((own) => own / all);
}

/** The mean of minus the logarithm of the winner's chance. Its gradient is added to `slope`. */
function lossOf(contests: readonly Contest[], weights: Float64Array, slope: Float64Array): number {
  let loss = 0;
  for (const contest of contests) {
    const chances = chancesIn(contest, weights);
    loss -= Math.log(Math.max(chances[0] ?? 0, Number.MIN_VALUE));
    for (const { side, column, share, values } of contest.parts)
      addTo(slope, (share * ((chances[side] ?? 0) - Number(side === 0))) / contests.length, values, column);
  }
  return loss / contests.length;
}

/** What weights pay for being large, and for the steps that they make the strengths take. */
export interface Prices {
  readonly ridge: number;
  readonly steps: number;
}

export class Regression {
  private readonly penalties: Float64Array;
  private readonly roughness: Matrix;
  private readonly hessian: Matrix;
  private readonly priced = new Map<string, { costs: Float64Array[]; guide: CholeskyDecomposition }>();

  /** A weight costs `ridge * penalty * weight² / 2`, and each penalty is above 0. `steps` hold changes of values. */
  constructor(contests: readonly Contest[], penalties: Float64Array, steps: readonly Contest[] = []) {
    const width = penalties.length;
    this.penalties = penalties;
    this.roughness = steps.length > 0 ? hessianOf(steps, width) : Matrix.zeros(width, width);
    this.hessian = hessianOf(contests, width);
  }

  fit(contests: readonly Contest[], prices: Prices, start?: Float64Array): Float64Array {
    const { costs, guide } = this.under(prices);
    const at = (weights: Float64Array) => {
      const slope = Float64Array.from(costs, (row) => dot(row, weights));
      const cost = dot(slope, weights) / 2;
      return { weights, slope, loss: cost + lossOf(contests, weights, slope) };
    };
    let here = at(start ?? new Float64Array(costs.length));
    const past: Step[] = [];
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const direction = searchDirection(here.slope, past, guide);
      const promise = dot(direction, here.slope);
      if (!(promise > TOLERANCE)) break;
      let size = 1;
      let next = at(plus(here.weights, -size, direction));
      while (!(next.loss <= here.loss - (size * promise) / 1e4)) {
        if ((size /= 2) < TOLERANCE) return here.weights;
        next = at(plus(here.weights, -size, direction));
      }
      past.unshift({ moved: plus(next.weights, -1, here.weights), bent: plus(next.slope, -1, here.slope) });
      past.splice(REMEMBERED_STEPS);
      here = next;
    }
    return here.weights;
  }

  private under({ ridge, steps }: Prices) {
    const key = `${ridge} ${steps}`;
    const known = this.priced.get(key);
    if (known) return known;
    const costs = Matrix.diag([...this.penalties])
      .mul(ridge)
      .add(Matrix.mul(this.roughness, steps));
    const made = {
      costs: costs.to2DArray().map((row) => Float64Array.from(row)),
      guide: new CholeskyDecomposition(costs.add(this.hessian)),
    };
    this.priced.set(key, made);
    return made;
  }
}

/** The two loops of L-BFGS, around a solve with the Hessian. */
function searchDirection(
  slope: Float64Array,
  past: readonly Step[],
  guide: CholeskyDecomposition,
): Float64Array {
  const rest = slope.slice();
  const taken = past.map(({ moved, bent }) => {
    const share = dot(moved, rest) / dot(moved, bent);
    addTo(rest, -share, bent);
    return { moved, bent, share };
  });
  const direction = Float64Array.from(guide.solve(Matrix.columnVector([...rest])).getColumn(0));
  for (const { moved, bent, share } of taken.reverse())
    addTo(direction, share - dot(bent, direction) / dot(moved, bent), moved);
  return direction;
}

/** How the weights changed in a step, and how the gradient did. */
interface Step {
  readonly moved: Float64Array;
  readonly bent: Float64Array;
}

function hessianOf(contests: readonly Contest[], width: number): Matrix {
  const stride = Math.ceil(contests.reduce((rows, { sides }) => rows + sides, 0) / HESSIAN_ROWS);
  // Shuffled by a prime, so that the sample does not fall on the same tenth of every match.
  const sample = contests.filter((_, index) => (index * 7919) % contests.length < contests.length / stride);
  return new Matrix(sample.flatMap((contest) => rowsOf(contest, width))).gram().div(sample.length);
}

/** Each side's columns less the mean of all sides, scaled so that their products add up to the contest's Hessian. */
function rowsOf({ sides, parts }: Contest, width: number): Float64Array[] {
  const rows = Array.from({ length: sides }, () => new Float64Array(width));
  const centre = new Float64Array(width);
  for (const { side, column, share, values } of parts) {
    addTo(rows[side] ?? centre, share / Math.sqrt(sides), values, column);
    addTo(centre, share / Math.sqrt(sides) / sides, values, column);
  }
  return rows.map((row) => plus(row, -1, centre));
}

function dot(a: Float64Array, b: Float64Array, from = 0): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] ?? 0) * (b[from + i] ?? 0);
  return total;
}

function addTo(total: Float64Array, times: number, more: Float64Array, from = 0): void {
  for (let i = 0; i < more.length; i++) total[from + i] = (total[from + i] ?? 0) + times * (more[i] ?? 0);
}

export function plus(a: Float64Array, times: number, b: Float64Array): Float64Array {
  return a.map((value, i) => value + times * (b[i] ?? 0));
}
