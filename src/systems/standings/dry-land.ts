import type { Point } from "../../model/geometry.js";
import { type GameMap, isWater, VOID } from "../../model/header.js";

/** A filter that drops the plots which are water, or no part of the map. */
export function dryLandOf(map: GameMap | undefined): (plots: readonly Point[]) => readonly Point[] {
  if (!map?.terrain) return (plots) => plots;
  const { width, height } = map;
  const { rows, legend } = map.terrain;
  /** By the character code of a tile. */
  const wet = new Uint8Array(0x10000);
  for (const [symbol, kind] of Object.entries(legend))
    if (symbol.length === 1 && (isWater(kind) || kind === VOID)) wet[symbol.charCodeAt(0)] = 1;
  function isDry(at: Point): boolean {
    const row = rows[Math.floor((at[1] * rows.length) / height)] ?? "";
    return !wet[row.charCodeAt(Math.floor((at[0] * row.length) / width))];
  }
  return (plots) => (plots.every(isDry) ? plots : plots.filter(isDry));
}
