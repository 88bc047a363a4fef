import { type Board, LONGEST_SIDE, PLOT, type Tile } from "./board.js";
import { attempt, type Cursor, expectLayout, misread } from "./cursor.js";

export interface SavedTile extends Tile {
  /** A slot, or -1. */
  readonly owner: number;
  readonly hasCity: boolean;
}

export interface SavedBoard extends Board<SavedTile> {
  /** How many kinds of building the rules had. It sizes the teams' records too. */
  readonly buildingTypes: number;
}

const STOCK_BUILDING_TYPES = 159;
const AREA_BYTES = 7953;
const TILE = { bytes: 85, x: 4, y: 6, owner: 40, plot: 41, terrain: 43, feature: 45, cityOwner: 55 };
/** The size of an element in each of a tile's arrays by player or team. */
const TILE_ARRAYS = [4, 2, 1, 4, 2, 2, 2, 1, 1, 1, 2, 2];

/** Tables sized by the number of buildings come first, and saves that name no mod have been seen to differ in it. */
export function readBoard(cursor: Cursor, slots: number): SavedBoard {
  const start = cursor.offset;
  for (let tried = 0; tried < 2 * STOCK_BUILDING_TYPES; tried++) {
    const buildingTypes = STOCK_BUILDING_TYPES + (tried % 2 === 0 ? tried / 2 : -(tried + 1) / 2);
    cursor.offset = start + 12 + 8 * buildingTypes;
    const frame = attempt(() => readFrame(cursor));
    if (!frame) continue;
    let index = 0;
    const tiles = cursor.repeat(frame.width * frame.height, () =>
      readTile(cursor, index++, frame.width, slots),
    );
    cursor.eachInPool(() => cursor.skip(AREA_BYTES));
    return { ...frame, tiles, buildingTypes };
  }
  return misread();
}

function readFrame(cursor: Cursor): Omit<Board, "tiles"> {
  cursor.between(0, 0);
  cursor.skip(4);
  cursor.between(0, 0);
  const [width, height] = [cursor.between(1, LONGEST_SIDE), cursor.between(1, LONGEST_SIDE)];
  // Land, owned tiles, and the top and bottom latitudes.
  cursor.between(1, width * height);
  cursor.between(0, width * height);
  cursor.between(-90, cursor.between(-90, 90) - 1);
  cursor.skip(4);
  const [wrapX, wrapY] = [cursor.flag(), cursor.flag()];
  cursor.skip(280);
  return { width, height, wrapX, wrapY };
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
