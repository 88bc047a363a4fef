// How much of the map the camera sees: what the rules give, or else what fits the match's fights.
import type { Geometry, Point } from "../../model/geometry.js";
import { growthBeyond } from "../../model/scale.js";
import type { SystemContext } from "../../pipeline/system.js";
import { scaleOf } from "../scale/scale.js";
import type { Screen } from "./screen.js";
import type { DirectorRules } from "./settings.js";

const WIDTH_NEARS = 1.5;
const ASPECT = 1.4;
/** Fewer do not read as a map. */
const LEAST_PLOTS = 12;
/** Of the map's side. Losses along a front lie close together, however long it is. */
const FRONT_SHARE = 1 / 5;
/** Shares of the map's area. A view of more is no camera. */
const [MOST_SHARE, MOST_ZOOMED_OUT] = [1 / 5, 1 / 4];

/** On the plane, as the match now measures. */
export function viewportOf(context: SystemContext, geometry: Geometry, rules: DirectorRules): Point {
  const { plotSize, header } = context;
  const { viewport } = rules.camera;
  const unit = plotSize * growthBeyond(rules.growBeyondPlots, geometry, plotSize);
  if (viewport) return [viewport[0] * unit, viewport[1] * unit];
  const least = header.map?.grid ? LEAST_PLOTS * plotSize : 0;
  const most = Math.sqrt(MOST_SHARE * geometry.spanX * geometry.spanY * ASPECT);
  const { near, ground, side } = scaleOf(context);
  const front = ground ? FRONT_SHARE * side : 0;
  const width = Math.min(most, Math.max(least, front, WIDTH_NEARS * near));
  return [width, width / ASPECT];
}

/** How far the camera may zoom out to fit a fight. */
export function leastZoomOf({ width, height, geometry }: Screen, { camera }: DirectorRules): number {
  if (camera.viewport) return camera.leastZoom;
  const share = (width / geometry.spanX) * (height / geometry.spanY);
  return Math.max(camera.leastZoom, Math.ceil(100 * Math.sqrt(share / MOST_ZOOMED_OUT)) / 100);
}
