// What a video shows when. A highlight's caption tells how its clip ends, so it is never shown before then.
import type { Point } from "../../model/geometry.js";
import type { Camera } from "../../systems/director/camera/playback.js";
import type { Highlight } from "../../systems/director/highlights/reel.js";
import { Screen } from "../../systems/director/screen.js";
import type { Projection } from "../map/projection.js";
import type { Span } from "../watch/playhead.js";

/** A stretch of the match, played evenly in `seconds`. One that ends where it starts stands still. */
export interface Scene extends Span {
  readonly seconds: number;
  readonly caption: string;
  /** The tick that the caption tells of, where the match has moved on since. */
  readonly dated?: number;
  /** The clip that the camera is on. Without one, the whole map is shown. */
  readonly clip?: Highlight;
}

const TIMELAPSE_SECONDS = 30;
const LETTERS_A_SECOND = 25;
const LEAST_READING_SECONDS = 2;
/** A player that loops would otherwise be back at the start before the ending had sunk in. */
const CLOSING_SECONDS = 2;
/** In screens from the middle. */
const WELL_IN_VIEW = 0.4;

function readingSeconds(caption: string): number {
  return Math.max(LEAST_READING_SECONDS, Math.min(5, caption.length / LETTERS_A_SECOND));
}

/** Each clip in real time, and then its last moment for as long as its caption takes to read. */
export function reelScenes(highlights: readonly Highlight[], ticksPerSecond: number): Scene[] {
  return highlights.flatMap((clip) => {
    const { start, end, caption, neutralCaption } = clip;
    return [
      { start, end, seconds: (end - start) / ticksPerSecond, caption: neutralCaption, clip },
      { start: end, end, seconds: readingSeconds(caption), caption, clip },
    ];
  });
}

/** The director's camera while it has a clip's place in view, and otherwise one on that place. */
export function cameraOn(at: Point, camera: Camera, projection: Projection): Camera {
  const screen = new Screen(projection.geometry, projection.extent(camera.size));
  return screen.apart(screen.spotOf(camera.at), screen.spotOf(at)) < WELL_IN_VIEW
    ? camera
    : { ...camera, at };
}

interface Timelapse extends Span {
  readonly ticksPerSecond: number;
  readonly highlights: readonly Highlight[];
  /** The captions before the first highlight, and on the end. */
  readonly opening: string;
  readonly closing: string;
}

/** The whole span at one pace, but slower where the next highlight would come before the last one had been read. */
export function timelapseScenes({
  start,
  end,
  ticksPerSecond,
  highlights,
  opening,
  closing,
}: Timelapse): Scene[] {
  const pace = Math.max(ticksPerSecond, (end - start) / TIMELAPSE_SECONDS);
  const told = highlights
    .filter((clip) => clip.end < end)
    .map((clip) => ({ start: clip.end, caption: clip.caption, dated: clip.peak }));
  const scenes = [{ start, caption: opening }, ...told].map((scene, index) => {
    const next = told[index]?.start ?? end;
    return {
      ...scene,
      end: next,
      seconds: Math.max((next - scene.start) / pace, readingSeconds(scene.caption)),
    };
  });
  return [
    ...scenes,
    { start: end, end, seconds: readingSeconds(closing) + CLOSING_SECONDS, caption: closing },
  ];
}
