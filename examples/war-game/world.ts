// The game's own data: an island, four realms, and dice. Nothing here knows about scoring.
import type { GameMap, Point } from "warscore";

export interface Realm {
  readonly id: string;
  readonly name: string;
  readonly color: string;
  readonly heroes: readonly string[];
  readonly cities: readonly string[];
  readonly fort: string;
}

/** A city or a fort. */
export interface Post {
  readonly id: string;
  readonly site: "city" | "fort";
  readonly name: string;
  readonly at: Point;
  owner: string;
  population: number;
  /** Turns of anger over a draft, during which it musters nobody. */
  anger: number;
}

export interface Unit {
  readonly id: string;
  readonly type: keyof typeof UNIT_TYPES;
  readonly owner: string;
  readonly name?: string;
  at: Point;
  health: number;
  level: number;
  /** The post that it guards or marches on. */
  goal: Post;
  /** The tick until which no enemy is expected in sight. */
  calmUntil: number;
  /** The id of the champion that it has ridden out to duel. */
  quarry?: string;
}

export const UNIT_TYPES = {
  Militia: { value: 1, strength: 0.6 },
  Spearman: { value: 2, strength: 1 },
  Knight: { value: 4, strength: 1.5 },
  Hero: { value: 10, strength: 3 },
};

export const REALMS: readonly Realm[] = [
  {
    id: "ember",
    name: "Ember",
    color: "#d9482b",
    heroes: ["Ironhand", "Red Fox"],
    cities: ["Cinder", "Forge", "Ashford", "Kiln"],
    fort: "Flint Keep",
  },
  {
    id: "tide",
    name: "Tide",
    color: "#2b7bd9",
    heroes: ["Grey Heron", "Saltbeard"],
    cities: ["Haven", "Brine", "Weir", "Shoal"],
    fort: "Gull Tower",
  },
  {
    id: "dusk",
    name: "Dusk",
    color: "#9150c8",
    heroes: ["Night Owl", "Longshadow"],
    cities: ["Vesper", "Gloam", "Umber", "Wane"],
    fort: "Raven Hold",
  },
  {
    id: "dawn",
    name: "Dawn",
    color: "#e0a412",
    heroes: ["Goldmane", "Skylark"],
    cities: ["Aurora", "Matins", "Dew", "Gleam"],
    fort: "Lark Gate",
  },
];

const [WIDTH, HEIGHT] = [52, 36];

/** Numbers from 0 up to 1. The same seed gives the same game on every JavaScript engine. */
export function createDice(seed: number): () => number {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    const once = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
    return ((twice ^ (twice >>> 15)) >>> 0) / 0x100000000;
  };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]));
}

/** The nearest unit or post, leaving out those of `except`. */
export function nearest<T extends Unit | Post>(
  place: Point,
  things: Iterable<T>,
  except?: string,
): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const thing of things) {
    const gap = thing.owner === except ? Infinity : distance(place, thing.at);
    if (gap >= least) continue;
    best = thing;
    least = gap;
  }
  return best;
}

export function plotOf([x, y]: Point): Point {
  return [Math.round(x), Math.round(y)];
}

export function generateIsland(dice: () => number): GameMap {
  const [height, damp] = [rollingField(dice), rollingField(dice)];
  function symbolAt(x: number, y: number): string {
    const [across, down] = [(2 * x + 1) / WIDTH - 1, (2 * y + 1) / HEIGHT - 1];
    const shore = distance([across * across, down * down], [0, 0]) + 0.45 * height(x, y);
    if (shore > 0.92) return shore > 1.02 ? "~" : "-";
    if (height(x, y) < 0.24) return height(x, y) < 0.13 ? "^" : "n";
    return damp(x, y) > 0.66 ? "f" : damp(x, y) > 0.4 ? "g" : "p";
  }
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => symbolAt(x, y)).join(""),
  );
  const legend = {
    "~": "ocean",
    "-": "coast",
    "^": "mountains",
    n: "hills",
    f: "forest",
    g: "grass",
    p: "plains",
  };
  return { width: WIDTH, height: HEIGHT, grid: "square", terrain: { legend, rows } };
}

/**
 * Where a realm builds, in order: its capital, three cities, then a fort. Each realm has a quarter of the island,
 * and its sites lie further in than the sea ever comes.
 */
export function sitesOf(seat: number, dice: () => number): Point[] {
  const plan: Point[] = [
    [15, 9],
    [5, 10],
    [16, 3],
    [8, 4],
    [2.5, 2.5],
  ];
  return plan.map(([x, y]) => {
    const [dx, dy] = [x + 1.6 * dice() - 0.8, y + 1.6 * dice() - 0.8];
    return plotOf([(WIDTH - 1) / 2 + (seat % 2 ? dx : -dx), (HEIGHT - 1) / 2 + (seat < 2 ? -dy : dy)]);
  });
}

/** Smooth noise: random heights on a coarse lattice, blended in between. */
function rollingField(dice: () => number): (x: number, y: number) => number {
  const STEP = 4;
  const lattice = Array.from({ length: WIDTH * HEIGHT }, dice);
  const blend = (a: number, b: number, along: number) => a + ((b - a) * (along % STEP)) / STEP;
  return (x, y) => {
    const corner = (dx: number, dy: number) =>
      lattice[(Math.floor(y / STEP) + dy) * WIDTH + Math.floor(x / STEP) + dx] ?? 0;
    return blend(blend(corner(0, 0), corner(1, 0), x), blend(corner(0, 1), corner(1, 1), x), y);
  };
}
