import type { Pipeline } from "../../model/pipeline.js";
import type { Point } from "../../model/geometry.js";

/** A victory cell in use. */
export interface CellHeat {
  /** Its centre, in map units. */
  readonly at: Point;
  readonly size: number;
  /** Whoever is nearest to winning it. */
  readonly player: string;
  /** That score as a share of what wins the cell. */
  readonly progress: number;
}

export interface VictoryCellQueries {
  cells(): CellHeat[];
}

export function victoryCellQueries(pipeline: Pipeline): VictoryCellQueries {
  void pipeline;
  return { cells: () => [] };
}
