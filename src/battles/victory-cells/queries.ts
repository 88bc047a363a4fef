import type { Pipeline } from "../../pipeline/pipeline.js";
import { victoryCellsKind } from "./kind.js";
import type { CellHeat } from "../../systems/victory-cells/victory-cells.js";

export type { CellHeat };

export interface VictoryCellQueries {
  /** The victory cells in which someone is ahead, row by row. */
  cells(): CellHeat[];
}

export function victoryCellQueries(pipeline: Pipeline): VictoryCellQueries {
  return { cells: () => pipeline.system(victoryCellsKind)?.cells(pipeline.now) ?? [] };
}
