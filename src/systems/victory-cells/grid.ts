import type { Geometry, Point } from "../../model/geometry.js";
import { growthBeyond } from "../../model/scale.js";
import type { VictoryCellRules } from "./settings.js";

/** Keeps a cell's number a whole double, however small the cells. */
const MOST_ACROSS = 1e7;

/** A cell that the rules do not size holds one fight. */
const CELL_NEARS = 1.6;

type Axis = ReturnType<typeof axisOf>;

/** Round a wrapped map the cells are stretched to a whole number, so that none is cut short at the seam. */
function axisOf(span: number, side: number, wraps: boolean) {
  const cells = wraps ? Math.max(1, Math.round(span / side)) : Math.ceil(span / side);
  return { cells, side: wraps ? span / cells : side, wraps };
}

function cellOf({ side, cells, wraps }: Axis, place: number, grid: number): number {
  const cell = Math.floor(place / side + grid / 2);
  return wraps ? cell % cells : Math.min(cell, cells - 1 + grid);
}

/** Square cells on the map's plane. Grid 1 starts half a cell before grid 0, and a cell's number tells its grid. */
export class CellGrid {
  /** The match's, when the grid was laid. */
  readonly near: number;
  readonly side: number;
  /** Of the reward circle. */
  readonly radius: number;
  private readonly across: Axis;
  private readonly down: Axis;

  constructor(geometry: Geometry, plotSize: number, rules: VictoryCellRules, near: number) {
    this.near = near;
    const { spanX, spanY, wrapX, wrapY } = geometry;
    const unit =
      (rules.cellUnit === "plots" ? plotSize : 1) * growthBeyond(rules.growBeyondPlots, geometry, plotSize);
    const asked = Math.max(
      rules.cellSize === null ? CELL_NEARS * near : rules.cellSize * unit,
      rules.minCellSize * unit,
    );
    const side = rules.fitToMap ? Math.min(asked, spanX, spanY) : asked;
    this.side = Math.max(side, spanX / MOST_ACROSS, spanY / MOST_ACROSS);
    this.across = axisOf(spanX, this.side, wrapX);
    this.down = axisOf(spanY, this.side, wrapY);
    this.radius = (Math.SQRT2 * rules.bonusRadius * Math.max(this.across.side, this.down.side)) / 2;
  }

  cellAt(x: number, y: number, grid: number): number {
    return 2 * (cellOf(this.down, y, grid) * (this.across.cells + 1) + cellOf(this.across, x, grid)) + grid;
  }

  /** On the plane. The game forgets grid 1's origin when it rewards, which `displaced` repeats. */
  centre(cell: number, displaced: boolean): Point {
    const [number, stride] = [Math.floor(cell / 2), this.across.cells + 1];
    const half = cell % 2 === 0 || displaced ? 0.5 : 0;
    return [
      ((number % stride) + half) * this.across.side,
      (Math.floor(number / stride) + half) * this.down.side,
    ];
  }
}
