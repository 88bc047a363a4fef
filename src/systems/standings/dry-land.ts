import type { Point } from "../../model/geometry.js";
import { type GameMap, isWater, VOID } from "../../model/header.js";

/** The map is cut into this many regions each way. Most have no water, which spares a look at the terrain's long rows. */
const REGIONS = 128;
const [UNKNOWN, DRY, SOME_WATER] = [0, 1, 2];

/** Tells a plot of land from one that is water, or no part of the map. There is no test if the map has no terrain. */
export function dryLandOf(map: GameMap | undefined): ((at: Point) => boolean) | undefined {
  if (!map?.terrain) return undefined;
  const { width, height } = map;
  const { rows, legend } = map.terrain;
  /** By the character code of a tile. */
  const wet = new Uint8Array(0x10000);
  for (const [symbol, kind] of Object.entries(legend))
    if (symbol.length === 1 && (isWater(kind) || kind === VOID)) wet[symbol.charCodeAt(0)] = 1;
  const regions = new Uint8Array(REGIONS * REGIONS);

  /** It takes in a tile more on each side, so that no rounding matters. */
  function survey(across: number, down: number): number {
    const first = (region: number, tiles: number) => Math.max(0, Math.floor((region * tiles) / REGIONS) - 1);
    for (const row of rows.slice(first(down, rows.length), first(down + 1, rows.length) + 3))
      for (let tile = first(across, row.length); tile < first(across + 1, row.length) + 3; tile++)
        if (tile < row.length && wet[row.charCodeAt(tile)]) return SOME_WATER;
    return DRY;
  }

  return (at) => {
    const across = Math.floor((at[0] * REGIONS) / width);
    const down = Math.floor((at[1] * REGIONS) / height);
    const region = down * REGIONS + across;
    if (regions[region] === UNKNOWN) regions[region] = survey(across, down);
    if (regions[region] === DRY) return true;
    const row = rows[Math.floor((at[1] * rows.length) / height)] ?? "";
    return !wet[row.charCodeAt(Math.floor((at[0] * row.length) / width))];
  };
}
