import type { Pipeline } from "../model/pipeline.js";
import type { Point } from "../model/geometry.js";

export interface InfluenceQueries {
  cultureAt(at: Point, player: string): number;
  ownerAt(at: Point): string | null;
}

export function influenceQueries(pipeline: Pipeline): InfluenceQueries {
  void pipeline;
  return { cultureAt: () => 0, ownerAt: () => null };
}
