// Traces where enemies' land meets, along the edges of plots.
import { Geometry, type Point } from "../../model/geometry.js";
import type { GameMap, Grid } from "../../model/header.js";
import { LIMITS } from "../../model/limits.js";

/** Who holds each plot. */
export interface Holdings {
  /** A plot may lie beyond any edge of the map, wrapped or not. */
  ownerAt(column: number, row: number): number;
  forEachOwned(visit: (column: number, row: number, seat: number) => void): void;
}

export interface FrontLines {
  /** The lower first. */
  readonly seats: readonly [number, number];
  readonly lines: Point[][];
}

/** The step to a neighbour, and the ends of the edge on the way, in sixths of a column and a row from the plot's middle. */
export interface Side {
  readonly dx: number;
  readonly dy: number;
  readonly from: Point;
  readonly to: Point;
}

type Edge = readonly [from: Point, to: Point];

/** A plot's corners, clockwise. Two in a row add up to the way to the neighbour between them. */
// biome-ignore format: one shape to a line
const CORNERS: Record<Grid, readonly Point[]> = {
  square: [[-3, -3], [3, -3], [3, 3], [-3, 3]],
  iso: [[0, -6], [3, 0], [0, 6], [-3, 0]],
  hex: [[0, -4], [3, -2], [3, 2], [0, 4], [-3, 2], [-3, -2]],
  "iso-hex": [[-1, -6], [1, -6], [2, 0], [1, 6], [-1, 6], [-2, 0]],
};

/**
 * In order of seats. A line runs with the lower seat's land on its right, where y grows downwards. It ends where it
 * began if it is a ring, and it breaks at a wrapped edge. Plots of any size but the grid's own are squares.
 */
export function traceFronts(
  map: GameMap,
  plotSize: number,
  holdings: Holdings,
  areEnemies: (one: number, other: number) => boolean,
): FrontLines[] {
  const grid = plotSize === 1 ? map.grid : "square";
  const plane = new Geometry({ width: map.width, height: map.height, grid });
  const sidesIn = plotSides(plane.grid);
  const edges = new Map<number, Edge[]>();
  holdings.forEachOwned((column, row, seat) => {
    for (const { dx, dy, from, to } of sidesIn(row)) {
      const other = holdings.ownerAt(column + dx, row + dy);
      if (other <= seat || !areEnemies(seat, other)) continue;
      const [x, y, pair] = [6 * column + shiftOf(plane.grid, row), 6 * row, seat * LIMITS.players + other];
      if (!edges.has(pair)) edges.set(pair, []);
      edges.get(pair)?.push([
        [x + from[0], y + from[1]],
        [x + to[0], y + to[1]],
      ]);
    }
  });
  // On a grid a whole coordinate is the middle of a plot, and elsewhere it is the corner.
  const offset = (plotSize - (map.grid ? 1 : 0)) / 2;
  const placeOf = ([x, y]: Point): Point => {
    const [column, row] = plane.toMap((x / 6) * plane.pitchX, (y / 6) * plane.pitchY);
    return [rounded(column * plotSize + offset), rounded(row * plotSize + offset)];
  };
  return [...edges]
    .sort(([a], [b]) => a - b)
    .map(([pair, ofPair]) => ({
      seats: [Math.floor(pair / LIMITS.players), pair % LIMITS.players],
      lines: join(ofPair).map((line) => line.map(placeOf)),
    }));
}

/** The sides of a plot, by its row. */
export function plotSides(grid: Grid): (row: number) => readonly Side[] {
  const [even = [], odd = []] = [0, 1].map((row) =>
    CORNERS[grid].map((from, index, corners) => {
      const to = corners[(index + 1) % corners.length] ?? from;
      const dy = (from[1] + to[1]) / 6;
      return { dx: (from[0] + to[0] + shiftOf(grid, row) - shiftOf(grid, row + dy)) / 6, dy, from, to };
    }),
  );
  return (row) => (row & 1 ? odd : even);
}

function shiftOf(grid: Grid, row: number): number {
  return grid === "square" ? 0 : 3 * (row & 1);
}

/** Joins edges end to start, keeping only the corners at which a line turns. */
function join(edges: Edge[]): Point[][] {
  const byPlace = (a: Point, b: Point) => a[1] - b[1] || a[0] - b[0];
  edges.sort((a, b) => byPlace(a[0], b[0]) || byPlace(a[1], b[1]));
  const corners = new Map<string, { readonly at: Point; readonly ways: Point[]; arrivals: number }>();
  const cornerAt = (at: Point) => {
    const key = `${at[0]} ${at[1]}`;
    const corner = corners.get(key) ?? { at, ways: [], arrivals: 0 };
    corners.set(key, corner);
    return corner;
  };
  for (const [from, to] of edges) {
    cornerAt(from).ways.push(to);
    cornerAt(to).arrivals++;
  }
  const lines: Point[][] = [];
  // Lines with two ends first, so that none is begun in its middle. What is left are rings.
  const loose = [...corners.values()].filter(({ ways, arrivals }) => ways.length > arrivals);
  for (const { at, ways } of [...loose, ...corners.values()]) {
    while (ways.length > 0) {
      const line = [at];
      for (let next = ways.pop(); next; next = cornerAt(next).ways.pop()) {
        if (isStraight(line.at(-2), line.at(-1), next)) line.pop();
        line.push(next);
      }
      lines.push(line);
    }
  }
  return lines;
}

function isStraight(a: Point | undefined, b: Point | undefined, c: Point): boolean {
  return !!a && !!b && (b[0] - a[0]) * (c[1] - b[1]) === (b[1] - a[1]) * (c[0] - b[0]);
}

function rounded(coordinate: number): number {
  return Math.round(coordinate * 1e4) / 1e4 + 0;
}
