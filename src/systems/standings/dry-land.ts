import type { Point } from "../../model/geometry.js";
import { type GameMap, isWater, VOID } from "../../model/header.js";

/** Tells a plot of land from one that is water, or no part of the map. There is no test if every plot is land. */
export function dryLandOf(map: GameMap | undefined): ((at: Point) => boolean) | undefined {
  if (!map?.terrain) return undefined;
  const { width, height } = map;
  const { rows, legend } = map.terrain;
  const wetCodes = new Uint8Array(0x10000);
  for (const [symbol, kind] of Object.entries(legend))
    if (symbol.length === 1 && (isWater(kind) || kind === VOID)) wetCodes[symbol.charCodeAt(0)] = 1;
  /** By row, a bit for each tile, made on first use. Unlike the rows' text, these stay in the processor's cache. */
  const wet = rows.map((): Uint16Array | undefined => undefined);
  const lengths = rows.map(({ length }) => length);

  function bitsOf(text = ""): Uint16Array {
    const bits = new Uint16Array(Math.ceil(text.length / 16));
    for (let column = 0; column < text.length; column++)
      bits[column >> 4] =
        (bits[column >> 4] ?? 0) | ((wetCodes[text.charCodeAt(column)] ?? 0) << (column & 15));
    return bits;
  }

  return (at) => {
    const row = Math.floor((at[1] * rows.length) / height);
    const column = Math.floor((at[0] * (lengths[row] ?? 0)) / width);
    const bits = (wet[row] ??= bitsOf(rows[row]));
    return ((bits[column >> 4] ?? 0) & (1 << (column & 15))) === 0;
  };
}
