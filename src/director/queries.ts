import type { Pipeline } from "../model/pipeline.js";
import type { Point } from "../model/geometry.js";

export interface Camera {
  readonly at: Point;
  readonly zoom: number;
  readonly caption: string;
}

export interface DirectorQueries {
  camera(): Camera;
}

export function directorQueries(pipeline: Pipeline): DirectorQueries {
  void pipeline;
  return { camera: () => ({ at: [0, 0], zoom: 1, caption: "" }) };
}
