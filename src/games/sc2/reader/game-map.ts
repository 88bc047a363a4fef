// The map's size and the part worth drawing. A replay holds no terrain.
import { type Diagnostic, info } from "../../../model/diagnostics.js";
import type { GameMap } from "../../../model/header.js";
import type { MapSize } from "./map-size.js";
import type { TrackerEvent } from "./tracker.js";

/** Room for the ground behind the outermost mineral lines. */
const FRAME_MARGIN = 8;
const MAX_SIDE = 256;

/** Before this build, the tracker stored a quarter of each coordinate. */
export function coordinateScaleOf(baseBuild: number): number {
  return baseBuild < 27950 ? 4 : 1;
}

/** The stated size is trusted only if it holds every unit that the map starts with. */
export function mapOf(
  stated: MapSize | undefined,
  tracker: readonly TrackerEvent[],
  scale: number,
): { map?: GameMap; diagnostics: Diagnostic[] } {
  const births = tracker.filter(({ kind, x, y }) => kind === "born" && x > 0 && y > 0);
  const opening = births.filter(({ loop }) => loop === 0);
  const witnesses = opening.length > 0 ? opening : births;
  if (witnesses.length === 0) {
    if (stated) return { map: { width: stated[0], height: stated[1], yAxis: "up" }, diagnostics: [] };
    return { diagnostics: [info("no-map-size", "The map's size cannot be read from this replay.")] };
  }
  let [left, bottom, right, top] = [Infinity, Infinity, 0, 0];
  for (const { x, y } of witnesses) {
    left = Math.min(left, x * scale);
    bottom = Math.min(bottom, y * scale);
    right = Math.max(right, x * scale);
    top = Math.max(top, y * scale);
  }
  const trusted = stated !== undefined && right <= stated[0] && top <= stated[1];
  // Maps are symmetrical, so the far border is about as wide as the near one.
  const [width, height] = trusted
    ? stated
    : [Math.min(left + right, MAX_SIDE), Math.min(bottom + top, MAX_SIDE)];
  const frame = [
    Math.max(0, Math.min(left, width) - FRAME_MARGIN),
    Math.max(0, Math.min(bottom, height) - FRAME_MARGIN),
    Math.min(width, right + FRAME_MARGIN),
    Math.min(height, top + FRAME_MARGIN),
  ] as const;
  const message = `The map's size cannot be read from this replay; ${width} by ${height} is estimated from where its units stand.`;
  return {
    map: { width, height, yAxis: "up", ...(opening.length > 0 && { frame }) },
    diagnostics: trusted ? [] : [info("estimated-map-size", message)],
  };
}
