import type { Pipeline } from "../model/pipeline.js";
import type { Camera } from "./playback.js";

export type { Camera };

export interface DirectorQueries {
  camera(): Camera;
}

export function directorQueries(pipeline: Pipeline): DirectorQueries {
  return {
    camera: () => ({ t: pipeline.now, at: [0, 0], zoom: 1, size: [0, 0], caption: "", mode: "park" }),
  };
}
