// Turns single units into the groups of a `forces` event.
import type { Group } from "./events.js";
import type { Point } from "./geometry.js";

/**
 * In turn, each unit joins the group whose centre is nearest, if that is within `reach`, or else starts one. Give the
 * oldest units first, so that groups hold together from one call to the next. Centres are rounded to a tenth.
 */
export function groupsOf(
  units: Iterable<{ readonly at: Point; readonly value: number }>,
  reach: number,
): Required<Group>[] {
  const groups: { x: number; y: number; value: number; units: number }[] = [];
  for (const { at, value } of units) {
    let nearest: (typeof groups)[number] | undefined;
    let least = reach * reach;
    for (const group of groups) {
      const dx = group.x - at[0];
      const dy = group.y - at[1];
      if (dx * dx + dy * dy > least) continue;
      nearest = group;
      least = dx * dx + dy * dy;
    }
    if (!nearest) groups.push((nearest = { x: 0, y: 0, value: 0, units: 0 }));
    nearest.units++;
    nearest.value += value;
    nearest.x += (at[0] - nearest.x) / nearest.units;
    nearest.y += (at[1] - nearest.y) / nearest.units;
  }
  return groups.map(({ x, y, ...size }) => ({
    at: [Math.round(10 * x) / 10, Math.round(10 * y) / 10],
    ...size,
  }));
}
