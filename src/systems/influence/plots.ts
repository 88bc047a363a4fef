// Influence's own grid of plots. They are stored in chunks of 8 by 8, and a plot's id is its chunk's key times 64
// plus its cell there.
import { Geometry, type Offset, type Point } from "../../model/geometry.js";

export const CHUNK_SIDE = 8;
export const CELLS = CHUNK_SIDE * CHUNK_SIDE;
export const OFF_MAP = -1;
/** Keeps every id an exact integer, however small the rules make a plot. */
const MOST_ACROSS = 1 << 24;
/** Over twice the longest step that the settings allow. */
const STEP_STRIDE = 2048;
/** Keeps a plot's own corner, which a division can miss by a hair, inside the plot. */
const NUDGE = 1e-7;
/** Plots that share an edge are 1 apart on the plane, and those that share a corner at least the root of 2. */
const EDGE_TO_EDGE = 1.2;

/** The plots of an area that lie in one chunk, each with a weight. */
export interface Patch {
  /** The chunk's key, less the origin that the area was cut with. */
  readonly key: number;
  readonly cells: number[];
  readonly weights: number[];
}

/** An area as weighted steps from its centre. It is the same wherever it is laid, among rows of one parity. */
export type Stencil = readonly { readonly dx: number; readonly dy: number; readonly weight: number }[];

export class Plots {
  /** A plot's side, in map units. */
  readonly size: number;
  /** The map with one unit to a plot. */
  readonly grid: Geometry;
  private readonly map: Geometry;
  private readonly chunksAcross: number;
  /** For even and odd rows, the steps to the plots that share an edge. */
  private readonly sideSteps: readonly (readonly Offset[])[];
  private readonly steps = new Map<number, Offset[]>();

  constructor(map: Geometry, size: number) {
    const { width, height, grid, wrapX, wrapY } = map;
    this.map = map;
    this.size = size * Math.ceil(Math.max(width, height) / size / MOST_ACROSS);
    const across = (side: number) => Math.ceil(side / this.size);
    this.grid = new Geometry({ width: across(width), height: across(height), grid, wrapX, wrapY });
    this.chunksAcross = Math.ceil(this.grid.width / CHUNK_SIDE);
    const flat = new Geometry({ width, height, grid });
    this.sideSteps = [0, 1].map((row) =>
      flat
        .offsets(1, row)
        .filter(
          ({ dx, dy, distance }) => distance > 0 && flat.distance([0, row], [dx, row + dy]) < EDGE_TO_EDGE,
        ),
    );
  }

  /** The column of a map's x. It may lie beyond an edge that does not wrap, where a fight can still reach the map. */
  column(x: number): number {
    return this.along(x, this.map.width, this.grid.width, this.map.wrapX);
  }

  row(y: number): number {
    return this.along(y, this.map.height, this.grid.height, this.map.wrapY);
  }

  keyOf(column: number, row: number): number {
    return (row >> 3) * this.chunksAcross + (column >> 3);
  }

  idOf(anyColumn: number, anyRow: number): number {
    const column = this.grid.column(anyColumn);
    const row = this.grid.row(anyRow);
    return column >= 0 && row >= 0 ? this.keyOf(column, row) * CELLS + (row & 7) * 8 + (column & 7) : OFF_MAP;
  }

  idAt(at: Point): number {
    return this.idOf(this.column(at[0]), this.row(at[1]));
  }

  /** A plot's column and row. */
  placeOf(id: number): Point {
    const key = Math.floor(id / CELLS);
    return [
      (key % this.chunksAcross) * 8 + (id & 7),
      Math.floor(key / this.chunksAcross) * 8 + ((id & 63) >> 3),
    ];
  }

  /** The steps from a plot in `row` to each plot within `radius`, once, by the shortest way. */
  stepsWithin(radius: number, row: number): readonly Offset[] {
    const kind = 2 * radius + (this.grid.staggered ? row & 1 : 0);
    let steps = this.steps.get(kind);
    if (!steps) {
      steps = this.grid.offsets(radius, row);
      if (this.grid.wrapX || this.grid.wrapY) steps = this.shortestOf(steps);
      this.steps.set(kind, steps);
    }
    return steps;
  }

  /** The same for two short steps only if they arrive at one plot, as they can on a small wrapped map. */
  keyOfStep(dx: number, dy: number): number {
    const { grid } = this;
    const rows = grid.wrapY && grid.height < STEP_STRIDE / 2 ? grid.row(dy) : dy;
    return rows * STEP_STRIDE + (grid.wrapX && grid.width < STEP_STRIDE / 2 ? grid.column(dx) : dx);
  }

  /** Each plot within `radius`, with its distance. */
  around([column, row]: Point, radius: number): Map<number, number> {
    const found = new Map<number, number>();
    for (const { dx, dy, distance } of this.stepsWithin(radius, row))
      found.set(this.idOf(column + dx, row + dy), distance);
    found.delete(OFF_MAP);
    return found;
  }

  /** Lays a stencil about a plot and sorts it into chunks, so that a loop over it looks each chunk up once. */
  patchesOf(stencil: Stencil, centreColumn: number, centreRow: number, origin = 0): Patch[] {
    const patches: Patch[] = [];
    let patch: Patch | undefined;
    for (const { dx, dy, weight } of stencil) {
      const column = this.grid.column(centreColumn + dx);
      const row = this.grid.row(centreRow + dy);
      if (column < 0 || row < 0 || !(weight > 0)) continue;
      const key = this.keyOf(column, row) - origin;
      if (patch?.key !== key) patch = patchFor(patches, key);
      patch.cells.push((row & 7) * 8 + (column & 7));
      patch.weights.push(weight);
    }
    return patches;
  }

  /** The plots that share an edge with this one. */
  sidesOf(id: number): number[] {
    const [column, row] = this.placeOf(id);
    const sides: number[] = [];
    for (const { dx, dy } of this.sideSteps[row & 1] ?? []) {
      const side = this.idOf(column + dx, row + dy);
      if (side !== OFF_MAP && side !== id) sides.push(side);
    }
    return sides;
  }

  private shortestOf(steps: readonly Offset[]): Offset[] {
    const shortest = new Map<number, Offset>();
    for (const step of steps) {
      const key = this.keyOfStep(step.dx, step.dy);
      if (step.distance < (shortest.get(key)?.distance ?? Infinity)) shortest.set(key, step);
    }
    return [...shortest.values()];
  }

  private along(value: number, side: number, count: number, wraps: boolean): number {
    const inside = value >= 0 && value < side;
    if (inside && this.size === 1 && value === (value | 0)) return value | 0;
    if (!inside && wraps) return Math.floor((((value % side) + side) % side) / this.size + NUDGE) % count;
    const plot = Math.floor(value / this.size + NUDGE);
    return inside ? Math.min(plot, count - 1) : plot;
  }
}

function patchFor(patches: Patch[], key: number): Patch {
  for (const patch of patches) if (patch.key === key) return patch;
  const patch = { key, cells: [], weights: [] };
  patches.push(patch);
  return patch;
}
