// The shapes of plots, and the outlines of regions made of them.
import type { Point } from "../../model/geometry.js";
import type { Grid } from "../../model/header.js";
import type { Projection } from "./projection.js";

/** A plot's corners about its middle, in columns and rows. The sum of two in a row is the step to a neighbour. */
// biome-ignore format: one shape to a line
const CORNERS: Record<Grid, readonly Point[]> = {
  square: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]],
  iso: [[0, -1], [0.5, 0], [0, 1], [-0.5, 0]],
  hex: [[0, -2 / 3], [0.5, -1 / 3], [0.5, 1 / 3], [0, 2 / 3], [-0.5, 1 / 3], [-0.5, -1 / 3]],
  "iso-hex": [[-1 / 6, -1], [1 / 6, -1], [1 / 3, 0], [1 / 6, 1], [-1 / 6, 1], [-1 / 3, 0]],
};

/** Regions are carried this many plots past a wrapped edge, so that no border shows at the seam. */
const OVERLAP = 4;

export interface Plots {
  readonly columns: number;
  readonly rows: number;
}

export class Tiling {
  readonly columns: number;
  readonly rows: number;
  /** Roughly a plot's side on the plane. */
  readonly side: number;
  private readonly projection: Projection;
  private readonly plotSize: Point;
  private readonly staggered: boolean;
  private readonly edges: readonly { from: Point; to: Point }[];

  /** Plots of any size but the grid's own are rectangles. */
  constructor(projection: Projection, { columns, rows }: Plots, plotSize: Point) {
    const grid = plotSize[0] === 1 && plotSize[1] === 1 ? projection.geometry.grid : "square";
    this.projection = projection;
    this.columns = columns;
    this.rows = rows;
    this.plotSize = plotSize;
    this.side = Math.min(...plotSize);
    this.staggered = grid !== "square";
    this.edges = CORNERS[grid].map((from, index, all) => ({
      from,
      to: all[(index + 1) % all.length] ?? from,
    }));
  }

  middle(column: number, row: number): Point {
    return this.toPlane(column + this.shift(row), row);
  }

  /**
   * The closed outlines of each kind's plots, as points of the plane. Holes wind the other way.
   * `kinds` holds the kind of each `row * columns + column` that has one.
   */
  outlines<Kind>(kinds: ReadonlyMap<number, Kind>): Map<Kind, Point[][]> {
    const borders = new Map<Kind, Border>();
    const { wrapX, wrapY } = this.projection.geometry;
    for (const [plot, kind] of kinds) {
      const border = borders.get(kind) ?? new Border();
      borders.set(kind, border);
      for (const row of repeats(Math.floor(plot / this.columns), this.rows, wrapY)) {
        for (const column of repeats(plot % this.columns, this.columns, wrapX)) {
          const x = column + this.shift(row);
          for (const { from, to } of this.edges) {
            const nextRow = Math.round(row + from[1] + to[1]);
            const nextColumn = Math.round(x + from[0] + to[0] - this.shift(nextRow));
            const [across, down] = [
              within(nextColumn, this.columns, wrapX),
              within(nextRow, this.rows, wrapY),
            ];
            if (across >= 0 && down >= 0 && kinds.get(down * this.columns + across) === kind) continue;
            border.add([x + from[0], row + from[1]], [x + to[0], row + to[1]]);
          }
        }
      }
    }
    const onPlane = (loop: Point[]) => loop.map(([x, y]) => this.toPlane(x, y));
    return new Map([...borders].map(([kind, border]) => [kind, border.loops().map(onPlane)]));
  }

  private shift(row: number): number {
    return this.staggered ? (row & 1) / 2 : 0;
  }

  private toPlane(x: number, y: number): Point {
    const { map, geometry, flip } = this.projection;
    const half = map.grid ? 0.5 : 0;
    return [
      ((x + 0.5) * this.plotSize[0] - half) * geometry.pitchX,
      ((y + 0.5) * this.plotSize[1] - half) * geometry.pitchY * flip,
    ];
  }
}

/** Directed edges, which join into loops because as many leave each corner as arrive. */
class Border {
  private readonly leaving = new Map<number, Point[]>();

  add(from: Point, to: Point): void {
    const ends = this.leaving.get(keyOf(from));
    if (ends) ends.push(to);
    else this.leaving.set(keyOf(from), [to]);
  }

  loops(): Point[][] {
    const loops: Point[][] = [];
    for (const ends of this.leaving.values()) {
      const loop: Point[] = [];
      for (let next = ends.pop(); next; next = this.leaving.get(keyOf(next))?.pop()) loop.push(next);
      if (loop.length > 0) loops.push(loop);
    }
    return loops;
  }
}

/** Every corner lies on a sixth of a column and of a row. */
function keyOf([x, y]: Point): number {
  return Math.round(y * 6) * 2 ** 26 + Math.round(x * 6);
}

/** A column or row, and its copies just past a wrapped edge. */
function repeats(index: number, count: number, wraps: boolean): number[] {
  if (!wraps) return [index];
  return [index - count, index, index + count].filter((copy) => within(copy, count, true) >= 0);
}

function within(index: number, count: number, wraps: boolean): number {
  const overlap = wraps ? Math.min(OVERLAP, count) : 0;
  return index < -overlap || index >= count + overlap ? -1 : (index + count) % count;
}

/** Loops as one path, with their corners rounded off. */
export function roundedPath(loops: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const loop of loops) {
    // A gentle average first, so that a staircase of plots becomes a slope.
    const eased = loop.map(([x, y], index): Point => {
      const [before, after] = [loop.at(index - 1) ?? [x, y], loop[(index + 1) % loop.length] ?? [x, y]];
      const pull = loop.length > 8 ? 0.2 : 0;
      return [x + pull * (before[0] + after[0] - 2 * x), y + pull * (before[1] + after[1] - 2 * y)];
    });
    for (const [index, [x, y]] of eased.entries()) {
      const [before, after] = [eased.at(index - 1) ?? [x, y], eased[(index + 1) % eased.length] ?? [x, y]];
      if (index === 0) path.moveTo((before[0] + x) / 2, (before[1] + y) / 2);
      path.quadraticCurveTo(x, y, (x + after[0]) / 2, (y + after[1]) / 2);
    }
    path.closePath();
  }
  return path;
}
