// Where to point the camera among weighted spots. A plain centroid can fall between two fronts and show neither.
import type { HotSpot, Screen, Spot } from "../screen.js";

/** Half of the part of the screen that counts as in view. The rest is a margin for drift. */
const REACH = 0.48;
const SHIFTS = [0, -0.2, 0.2, -0.4, 0.4];
/** A spot this much cooler than all in view may slip out of it. */
const SLIGHT_SHARE = 0.02;
/** How far the view leans from the losses towards the armies. */
const LEAN_SHARE = 0.25;

const FIT_SHARE = 0.85;
const ZOOM_STEP = 0.8;

/** Of the views that hold `seed`, takes the one with most heat, and centres on that heat without losing any. */
export function frame(screen: Screen, spots: readonly HotSpot[], seed: Spot, armies?: Spot): HotSpot {
  const { geometry, width, height } = screen;
  const near: HotSpot[] = [];
  let total = 0;
  for (const spot of spots) {
    const x = geometry.deltaX(seed.x, spot.x) / width;
    const y = geometry.deltaY(seed.y, spot.y) / height;
    if (Math.abs(x) >= 2 * REACH || Math.abs(y) >= 2 * REACH) continue;
    near.push({ x, y, heat: spot.heat });
    total += spot.heat;
  }

  let viewX = 0;
  let viewY = 0;
  let most = 0;
  search: for (const x of SHIFTS) {
    for (const y of SHIFTS) {
      let held = 0;
      for (const spot of near) if (inView(spot, x, y)) held += spot.heat;
      if (held > most) {
        viewX = x;
        viewY = y;
        most = held;
      }
      if (most >= (1 - SLIGHT_SHARE) * total) break search;
    }
  }
  if (most === 0) return { x: seed.x, y: seed.y, heat: 0 };

  const held = near.filter((spot) => inView(spot, viewX, viewY));
  const x = seed.x + width * centre(held, most, true, armies && geometry.deltaX(seed.x, armies.x) / width);
  const y = seed.y + height * centre(held, most, false, armies && geometry.deltaY(seed.y, armies.y) / height);
  return { x, y, heat: most };
}

/** The closest zoom, from 1 down to `least`, that shows nearly all the heat that `least` would. */
export function zoomToFit(screen: Screen, spots: readonly HotSpot[], centre: Spot, least: number): number {
  const wanted = FIT_SHARE * heatInView(screen, spots, centre, least);
  let zoom = 1;
  while (zoom > least && heatInView(screen, spots, centre, zoom) < wanted)
    zoom = Math.round(100 * zoom * ZOOM_STEP - 0.5) / 100;
  return Math.max(zoom, least);
}

function heatInView(screen: Screen, spots: readonly HotSpot[], centre: Spot, zoom: number): number {
  let heat = 0;
  for (const spot of spots) if (screen.apart(spot, centre) * zoom <= 0.5) heat += spot.heat;
  return heat;
}

function inView(spot: Spot, x: number, y: number): boolean {
  return Math.abs(spot.x - x) <= REACH && Math.abs(spot.y - y) <= REACH;
}

function centre(held: readonly HotSpot[], total: number, across: boolean, armies?: number): number {
  let mean = 0;
  let least = -Infinity;
  let greatest = Infinity;
  for (const { x, y, heat } of held) {
    const at = across ? x : y;
    mean += at * (heat / total);
    if (heat < SLIGHT_SHARE * total) continue;
    least = Math.max(least, at - REACH);
    greatest = Math.min(greatest, at + REACH);
  }
  if (armies !== undefined) mean += LEAN_SHARE * (armies - mean);
  return Math.min(Math.max(mean, least), greatest);
}
