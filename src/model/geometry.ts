// One geometry for every system. Events speak in map coordinates, where the rows of an isometric or hex map are
// staggered. Distances and centres are worked on the *plane*, where plots that share an edge are 1 apart in
// every direction. On a square map, or one without a grid, the two are the same.
import type { GameMap, Grid } from "./header.js";

/** `[x, y]` in the game's own units. */
export type Point = readonly [number, number];

/** A step from a plot to another, and the plot distance that it covers. */
export interface Offset {
  readonly dx: number;
  readonly dy: number;
  readonly distance: number;
}

const ROOT_3 = Math.sqrt(3);

/** How far apart columns and rows lie on the plane. */
const PITCH: Record<Grid, Point> = {
  square: [1, 1],
  iso: [Math.SQRT2, Math.SQRT1_2],
  hex: [1, ROOT_3 / 2],
  "iso-hex": [ROOT_3, 0.5],
};

export class Geometry {
  readonly width: number;
  readonly height: number;
  readonly grid: Grid;
  readonly wrapX: boolean;
  readonly wrapY: boolean;
  readonly staggered: boolean;
  readonly pitchX: number;
  readonly pitchY: number;
  /** The map's size on the plane. */
  readonly spanX: number;
  readonly spanY: number;
  /** The side of a square as large as the map. */
  readonly side: number;

  constructor({ width, height, grid = "square", wrapX = false, wrapY = false }: GameMap) {
    this.width = width;
    this.height = height;
    this.grid = grid;
    this.wrapX = wrapX;
    this.wrapY = wrapY;
    this.staggered = grid !== "square";
    [this.pitchX, this.pitchY] = PITCH[grid];
    this.spanX = width * this.pitchX;
    this.spanY = height * this.pitchY;
    this.side = Math.sqrt(this.spanX * this.spanY);
  }

  planeX(x: number, y: number): number {
    const across = this.staggered ? (x + stagger(y)) * this.pitchX : x;
    return this.wrapX ? wrap(across, this.spanX) : across;
  }

  planeY(y: number): number {
    return (this.wrapY ? wrap(y, this.height) : y) * this.pitchY;
  }

  toPlane([x, y]: Point): Point {
    return [this.planeX(x, y), this.planeY(y)];
  }

  /** The map coordinates of a point of the plane, brought back across any wrapped edge. */
  toMap(planeX: number, planeY: number): Point {
    const y = planeY / this.pitchY;
    const x = this.staggered ? planeX / this.pitchX - stagger(y) : planeX;
    return [this.wrapX ? wrap(x, this.width) : x, this.wrapY ? wrap(y, this.height) : y];
  }

  /** The signed way from one x of the plane to another, the short way round. */
  deltaX(from: number, to: number): number {
    return this.wrapX ? shortest(to - from, this.spanX) : to - from;
  }

  deltaY(from: number, to: number): number {
    return this.wrapY ? shortest(to - from, this.spanY) : to - from;
  }

  /** The straight-line distance between two places of the map. */
  distance(a: Point, b: Point): number {
    const dx = this.deltaX(this.planeX(a[0], a[1]), this.planeX(b[0], b[1]));
    const dy = this.deltaY(this.planeY(a[1]), this.planeY(b[1]));
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** The same, between two points of the plane. */
  gap(a: { readonly x: number; readonly y: number }, b: typeof a): number {
    const dx = this.deltaX(a.x, b.x);
    const dy = this.deltaY(a.y, b.y);
    return Math.sqrt(dx * dx + dy * dy);
  }

  /** The place that lies `share` of the way from `a` to `b`, the short way round. */
  between(a: Point, b: Point, share: number): Point {
    const [[ax, ay], [bx, by]] = [this.toPlane(a), this.toPlane(b)];
    return this.toMap(ax + share * this.deltaX(ax, bx), ay + share * this.deltaY(ay, by));
  }

  /**
   * The steps to every plot within `radius` of a plot in row `y`, itself included. Only the row's parity matters.
   * On a small wrapped map, two steps can arrive at one plot.
   */
  offsets(radius: number, y: number): Offset[] {
    const found: Offset[] = [];
    const rows = this.staggered ? 2 * radius : radius;
    for (let dy = 0 - rows; dy <= rows; dy++) {
      const shift = ((y + dy) & 1) - (y & 1);
      for (let dx = -1 - radius; dx <= radius + 1; dx++) {
        const distance = this.reach(this.staggered ? 2 * dx + shift : dx, dy);
        if (distance <= radius) found.push({ dx, dy, distance });
      }
    }
    return found;
  }

  /** The column of the plot that holds `x`, or -1 beyond an edge that does not wrap. */
  column(x: number): number {
    return plotAlong(x, this.width, this.wrapX);
  }

  row(y: number): number {
    return plotAlong(y, this.height, this.wrapY);
  }

  /**
   * The length of a step in whole plots, with `across` in half columns on a staggered grid. On hexes it counts moves.
   * On squares and diamonds it is Civilization IV's: the longer leg plus half the shorter, so a radius is roughly round.
   */
  reach(across: number, rows: number): number {
    const [a, b] = [Math.abs(across), Math.abs(rows)];
    switch (this.grid) {
      case "square":
        return Math.max(a, b) + Math.floor(Math.min(a, b) / 2);
      case "iso":
        return (a + b) / 2 + Math.floor(Math.abs(a - b) / 4);
      case "hex":
        return Math.max(b, (a + b) / 2);
      case "iso-hex":
        return Math.max(a, (a + b) / 2);
    }
  }
}

/** Half a column on odd rows and none on even ones, sliding in between so that a path across rows is unbroken. */
function stagger(y: number): number {
  return (1 - Math.abs(wrap(y, 2) - 1)) / 2;
}

function wrap(value: number, period: number): number {
  return value >= 0 && value < period ? value : ((value % period) + period) % period;
}

function shortest(delta: number, period: number): number {
  return 2 * Math.abs(delta) <= period ? delta : delta - period * Math.round(delta / period);
}

function plotAlong(value: number, size: number, wraps: boolean): number {
  if (value >= 0 && value < size) return Math.floor(value);
  return wraps ? Math.floor(wrap(value, size)) : -1;
}
