// The shapes of plots, and the outlines of regions made of them.
import type { Point } from "../../model/geometry.js";
import { plotSides, type Side } from "../../systems/wars/front-lines.js";
import type { Projection } from "./projection.js";

/** Regions are carried this many plots past a wrapped edge, so that no border shows at the seam. */
const OVERLAP = 4;

export class Tiling {
  readonly columns: number;
  readonly rows: number;
  /** Roughly a plot's side on the plane. */
  readonly side: number;
  private readonly projection: Projection;
  private readonly plotSize: Point;
  private readonly staggered: boolean;
  private readonly sidesIn: (row: number) => readonly Side[];

  /** Plots of any size but the grid's own are rectangles. */
  constructor(projection: Projection, { columns, rows }: { columns: number; rows: number }, plotSize: Point) {
    const grid = plotSize[0] === 1 && plotSize[1] === 1 ? projection.geometry.grid : "square";
    this.projection = projection;
    this.columns = columns;
    this.rows = rows;
    this.plotSize = plotSize;
    this.side = Math.min(...plotSize);
    this.staggered = grid !== "square";
    this.sidesIn = plotSides(grid);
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
          const [x, y] = [6 * (column + this.shift(row)), 6 * row];
          for (const { dx, dy, from, to } of this.sidesIn(row)) {
            const across = within(column + dx, this.columns, wrapX);
            const down = within(row + dy, this.rows, wrapY);
            if (across >= 0 && down >= 0 && kinds.get(down * this.columns + across) === kind) continue;
            border.add([x + from[0], y + from[1]], [x + to[0], y + to[1]]);
          }
        }
      }
    }
    const onPlane = (loop: Point[]) => loop.map(([x, y]) => this.toPlane(x / 6, y / 6));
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

/** Directed edges, in sixths of a column and a row. They join into loops because as many leave each corner as arrive. */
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

function keyOf([x, y]: Point): number {
  return y * 2 ** 26 + x;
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
