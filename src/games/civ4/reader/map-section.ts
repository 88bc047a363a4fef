import { type Board, LONGEST_SIDE, PLOT, type Tile } from "./board.js";
import { attempt, Cursor, expectLayout } from "./cursor.js";

export interface SavedTile extends Tile {
  /** A slot, or -1. */
  readonly owner: number;
  readonly hasCity: boolean;
}

export interface SavedMap extends Omit<Board, "tiles"> {
  /** Left out where a mod lays them out in its own way, or the save ends among them. */
  readonly tiles?: readonly SavedTile[] | undefined;
  readonly ownedTiles: number;
  /** Where in the body its width stands, and where the part that was read ends. */
  readonly start: number;
  readonly end: number;
}

const STOCK_RESOURCES = 35;
const MOST_RESOURCES = 1000;
const FRAME_BYTES = 34;
const TILE = { bytes: 85, x: 4, y: 6, owner: 40, plot: 41, terrain: 43, feature: 45, cityOwner: 55 };
/** The size of an element in each of a tile's arrays by player or team. */
const TILE_ARRAYS = [4, 2, 1, 4, 2, 2, 2, 1, 1, 1, 2, 2];

/**
 * Tables that the rules size come before the map, so it is searched for. What looks like its frame counts if tiles
 * follow, or if it has as much land as the score's maximum.
 */
export function findMap(
  body: Uint8Array,
  from: number,
  slots: number,
  maxLand: number,
): SavedMap | undefined {
  const cursor = new Cursor(body);
  const int = (at: number) => cursor.view.getInt32(at, true);
  const isSide = (at: number) => int(at) >= 1 && int(at) <= LONGEST_SIDE;
  for (let start = from; start + FRAME_BYTES <= body.length; start++) {
    if (!isSide(start) || !isSide(start + 4)) continue;
    // AdvCiv states the number of tiles too.
    for (const countsTiles of [false, true]) {
      // Nearly every message of the log looks like two sides. The count or the latitudes spare an attempt at it.
      if (countsTiles ? int(start + 8) !== int(start) * int(start + 4) : int(start + 16) <= int(start + 20))
        continue;
      cursor.offset = start;
      const found = attempt(() => readFrame(cursor, countsTiles));
      if (!found) continue;
      const { land, ...frame } = found;
      const end = cursor.offset;
      const counts =
        land === maxLand ? [STOCK_RESOURCES, ...Array(MOST_RESOURCES).keys()] : [STOCK_RESOURCES];
      for (const resources of counts) {
        cursor.offset = end + 8 * resources;
        let index = 0;
        const tiles = attempt(() =>
          cursor.repeat(frame.width * frame.height, () => readTile(cursor, index++, frame.width, slots)),
        );
        if (tiles) return { ...frame, tiles, start, end: cursor.offset };
        // A whole row in order was no chance: these are the tiles, and they are damaged.
        if (index > frame.width && land === maxLand) break;
      }
      if (land === maxLand) return { ...frame, start, end };
    }
  }
  return undefined;
}

function readFrame(cursor: Cursor, countsTiles: boolean) {
  const [width, height] = [cursor.int32(), cursor.int32()];
  if (countsTiles) expectLayout(cursor.int32() === width * height);
  const [land, ownedTiles] = [cursor.between(1, width * height), cursor.between(0, width * height)];
  // The top and bottom latitudes, and the next river's number.
  cursor.between(-90, cursor.between(-90, 90) - 1);
  cursor.skip(4);
  return { width, height, wrapX: cursor.flag(), wrapY: cursor.flag(), land, ownedTiles };
}

function readTile(cursor: Cursor, index: number, width: number, slots: number): SavedTile {
  const { view } = cursor;
  const start = cursor.skip(TILE.bytes);
  const short = (field: number) => view.getInt16(start + field, true);
  const tile = {
    plot: short(TILE.plot),
    terrain: short(TILE.terrain),
    feature: short(TILE.feature),
    owner: view.getInt8(start + TILE.owner),
    hasCity: view.getInt32(start + TILE.cityOwner, true) >= 0,
  };
  expectLayout(short(TILE.x) === index % width && short(TILE.y) === Math.floor(index / width));
  expectLayout(tile.owner >= -1 && tile.owner < slots && tile.plot >= PLOT.peak && tile.plot <= PLOT.water);
  for (const elementBytes of TILE_ARRAYS) cursor.skip(cursor.int8() * elementBytes);
  // Script data, work in progress, cities in range, sight of hidden units, and units.
  cursor.skipList(1);
  cursor.skipList(2);
  cursor.repeat(cursor.int8(), () => cursor.skipList(1));
  cursor.repeat(cursor.int8(), () => cursor.skipList(2));
  cursor.skipList(8);
  return tile;
}
