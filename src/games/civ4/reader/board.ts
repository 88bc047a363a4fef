// A map's tiles, whether from a save or from WorldBuilder, and what follows from them.
import type { Terrain } from "../../../model/header.js";
import type { Civ4Rules } from "../score/settings.js";

export const PLOT = { peak: 0, hills: 1, flat: 2, water: 3 } as const;
/** In the game's order, as are the features: a save stores the index. */
export const TERRAINS = ["grass", "plains", "desert", "tundra", "snow", "coast", "ocean"] as const;
export const FEATURES = ["ice", "jungle", "oasis", "flood_plains", "forest", "fallout"] as const;
export const LONGEST_SIDE = 999;

const TERRAIN_FOOD = [2, 1, 0, 1, 0, 1, 1];
const FEATURE_FOOD = [0, -1, 3, 3, 0, -3];

export interface Tile {
  readonly plot: number;
  readonly terrain: number;
  /** -1 for none. */
  readonly feature: number;
}

export interface Board<T extends Tile = Tile> {
  readonly width: number;
  readonly height: number;
  readonly wrapX: boolean;
  readonly wrapY: boolean;
  /** Row by row, from the south-west corner. */
  readonly tiles: readonly T[];
}

type Steps = readonly (readonly [number, number])[];
// biome-ignore format: a table
const EDGES: Steps = [[1, 0], [-1, 0], [0, 1], [0, -1]];
// biome-ignore format: a table
const AROUND: Steps = [...EDGES, [1, 1], [1, -1], [-1, 1], [-1, -1]];

function neighbours({ width, height, wrapX, wrapY }: Board, index: number, steps: Steps): number[] {
  const found: number[] = [];
  for (const [dx, dy] of steps) {
    const x = (index % width) + dx;
    const y = Math.floor(index / width) + dy;
    if ((wrapX || (x >= 0 && x < width)) && (wrapY || (y >= 0 && y < height)))
      found.push(((y + height) % height) * width + ((x + width) % width));
  }
  return found;
}

function isWater({ tiles }: Board, index: number): boolean {
  return tiles[index]?.plot === PLOT.water;
}

/** The tiles of every small body of water. Water that meets only at a corner is two bodies. */
function lakesOf(board: Board, lakeMaxPlots: number): Set<number> {
  const lakes = new Set<number>();
  const seen = new Uint8Array(board.tiles.length);
  for (let first = 0; first < seen.length; first++) {
    if (seen[first] || !isWater(board, first)) continue;
    seen[first] = 1;
    const body = [first];
    for (const index of body) {
      for (const next of neighbours(board, index, EDGES)) {
        if (seen[next] || !isWater(board, next)) continue;
        seen[next] = 1;
        body.push(next);
      }
    }
    if (body.length <= lakeMaxPlots) for (const index of body) lakes.add(index);
  }
  return lakes;
}

/** The maxima that the game fixes at the start: all land, and the citizens that land and shore feed unimproved. */
export function maximaOf(
  board: Board,
  rules: Pick<Civ4Rules, "foodPerPopulation" | "lakeMaxPlots">,
): { population: number; land: number } {
  const lakes = lakesOf(board, rules.lakeMaxPlots);
  let food = 0;
  let land = 0;
  for (const [index, { plot, terrain, feature }] of board.tiles.entries()) {
    if (plot !== PLOT.water) land++;
    else if (neighbours(board, index, AROUND).every((next) => isWater(board, next))) continue;
    if (plot === PLOT.peak || FEATURES[feature] === "ice") continue;
    const bare = (TERRAIN_FOOD[terrain] ?? 0) - Number(plot === PLOT.hills) + Number(lakes.has(index));
    // A feature that costs food can be cleared.
    food += Math.max(0, bare, bare + (FEATURE_FOOD[feature] ?? 0));
  }
  return { population: Math.floor(food / Math.max(1, rules.foodPerPopulation)), land };
}

// biome-ignore format: a table
const SYMBOLS = {
  ocean: "~", coast: "-", lake: "o", ice: "*", grass: "g", plains: "p", desert: "d", tundra: "t", snow: "s",
  forest: "f", jungle: "j", hills: "h", mountains: "m",
};

function kindOf({ plot, terrain, feature }: Tile, isLake: boolean): keyof typeof SYMBOLS {
  const cover = FEATURES[feature];
  if (plot === PLOT.water)
    return cover === "ice" ? cover : isLake ? "lake" : TERRAINS[terrain] === "coast" ? "coast" : "ocean";
  if (plot === PLOT.peak) return "mountains";
  if (plot === PLOT.hills) return "hills";
  return cover === "forest" || cover === "jungle" ? cover : (TERRAINS[terrain] ?? "plains");
}

/** The board for drawing. */
export function terrainOf(board: Board, lakeMaxPlots: number): Terrain {
  const lakes = lakesOf(board, lakeMaxPlots);
  const symbols = board.tiles.map((tile, index) => SYMBOLS[kindOf(tile, lakes.has(index))]).join("");
  return {
    legend: Object.fromEntries(Object.entries(SYMBOLS).map(([kind, symbol]) => [symbol, kind])),
    rows: Array.from({ length: board.height }, (_, y) =>
      symbols.slice(y * board.width, (y + 1) * board.width),
    ),
  };
}
