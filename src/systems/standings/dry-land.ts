import type { Point } from "../../model/geometry.js";
import { type GameMap, isWater, VOID } from "../../model/header.js";

/** Those of some places that are no water. It is asked of every plot that changes hands, so water is kept as one bit a tile. */
export function dryLandOf(map: GameMap | undefined): (plots: readonly Point[]) => readonly Point[] {
  if (!map?.terrain) return (plots) => plots;
  const { width, height } = map;
  const { rows, legend } = map.terrain;
  const symbols = Object.keys(legend).filter(
    (symbol) => symbol.length === 1 && (isWater(legend[symbol]) || legend[symbol] === VOID),
  );
  /** Where each row's bits start. Rows may differ in length. */
  const starts = new Int32Array(rows.length + 1);
  for (const [y, row] of rows.entries()) starts[y + 1] = (starts[y] ?? 0) + row.length;
  const tiles = rows.join("");
  const wet = new Uint8Array(Math.ceil(tiles.length / 8));
  for (const code of symbols.map((symbol) => symbol.charCodeAt(0))) {
    for (let tile = 0; tile < tiles.length; tile++)
      if (tiles.charCodeAt(tile) === code) wet[tile >> 3] = (wet[tile >> 3] ?? 0) | (1 << (tile & 7));
  }
  function isDry(at: Point): boolean {
    const y = Math.floor((at[1] * rows.length) / height);
    const start = starts[y] ?? 0;
    const length = (starts[y + 1] ?? 0) - start;
    const tile = start + Math.floor((at[0] * length) / width);
    return length <= 0 || ((wet[tile >> 3] ?? 0) & (1 << (tile & 7))) === 0;
  }
  return (plots) => {
    for (const plot of plots) if (!isDry(plot)) return plots.filter(isDry);
    return plots;
  };
}
