// The camera at any time of a finished list of shots, for whatever plays an analysis back.
import { Geometry, type Point } from "../../../model/geometry.js";
import type { GameMap } from "../../../model/header.js";
import type { Keyframe, Shot, ShotMode } from "../../../model/shots.js";

export interface Camera {
  /** The tick on screen. */
  readonly t: number;
  /** The centre of the view. */
  readonly at: Point;
  readonly zoom: number;
  /** The width and height in view at this zoom, in map units. */
  readonly size: Point;
  readonly caption: string;
  /** The caption's id in the catalogue, and the players that it is about, those who act first. */
  readonly entry: string;
  readonly players: readonly string[];
  readonly mode: ShotMode;
}

/** An analysis that the first release stored has no entries. */
type PlayedShot = Pick<
  Shot,
  "start" | "path" | "viewport" | "caption" | "earlierCaptions" | "players" | "mode"
> &
  Partial<Pick<Shot, "entry" | "earlierEntries">>;

/**
 * Where the camera is at tick `t`, or `undefined` if there are no shots. Before the first shot and after the last,
 * it stands still. Pass the match's `map`, so that a pan can cross a wrapped edge.
 */
export function cameraAt(shots: readonly PlayedShot[], t: number, map?: GameMap | null): Camera | undefined {
  const shot = shots[lastReached(shots, ({ start }) => start <= t)];
  if (!shot) return undefined;
  const index = shot.earlierCaptions.findIndex(([until]) => t < until);
  const [entry = shot.entry ?? "", players = shot.players] = shot.earlierEntries?.[index] ?? [];
  const caption = shot.earlierCaptions[index]?.[1] ?? shot.caption;
  return cameraIn({ ...shot, caption, entry, players }, t, new Geometry(map ?? { width: 1, height: 1 }));
}

export function cameraIn(
  shot: Pick<Shot, "path" | "viewport" | "caption" | "entry" | "players" | "mode">,
  t: number,
  geometry: Geometry,
): Camera {
  const [, x, y, zoom] = keyframeAt(shot.path, t, geometry);
  const { caption, entry, players } = shot;
  const size: Point = [shot.viewport[0] / zoom, shot.viewport[1] / zoom];
  return { t, at: [x, y], zoom, size, caption, entry, players, mode: shot.mode };
}

export function keyframeAt(path: readonly Keyframe[], t: number, geometry: Geometry): Keyframe {
  const index = lastReached(path, ([time]) => time <= t);
  const [since, x, y, zoom] = path[index] ?? [t, 0, 0, 1];
  const next = path[index + 1];
  if (!next || t <= since) return [t, x, y, zoom];
  const share = (t - since) / (next[0] - since);
  return [t, ...geometry.between([x, y], [next[1], next[2]], share), zoom + share * (next[3] - zoom)];
}

/** The index of the last item that has been reached, or 0. */
function lastReached<T>(items: readonly T[], reached: (item: T) => boolean): number {
  let low = 0;
  for (let high = items.length - 1; low < high; ) {
    const middle = (low + high + 1) >> 1;
    if (reached(items[middle] as T)) low = middle;
    else high = middle - 1;
  }
  return low;
}
