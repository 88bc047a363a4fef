// What the three unmodded editions set for a game's speed, starting era and difficulty.
import * as z from "zod/mini";
import { parseOrRefuse } from "../../../model/schema-errors.js";
import type { Civ4Components } from "./formula.js";

export const CIV4_EDITIONS = ["bts", "warlords", "original"] as const;
export type Civ4Edition = (typeof CIV4_EDITIONS)[number];

/** In the game's order, as are the eras and difficulties: a save stores the index. */
export const CIV4_SPEEDS = ["marathon", "epic", "normal", "quick"] as const;
export type Civ4Speed = (typeof CIV4_SPEEDS)[number];

export const CIV4_ERAS = [
  "ancient",
  "classical",
  "medieval",
  "renaissance",
  "industrial",
  "modern",
  "future",
] as const;
export type Civ4Era = (typeof CIV4_ERAS)[number];

export const CIV4_DIFFICULTIES = [
  "settler",
  "chieftain",
  "warlord",
  "noble",
  "prince",
  "monarch",
  "emperor",
  "immortal",
  "deity",
] as const;
export type Civ4Difficulty = (typeof CIV4_DIFFICULTIES)[number];

/** A stretch of the calendar: so many turns of so many months. */
export type Step = readonly [turns: number, months: number];

interface Edition {
  readonly maxTech: number;
  readonly maxWonders: number;
  /** By starting era. */
  readonly initialTech: readonly number[];
  readonly startPercent: readonly number[];
  readonly steps: Readonly<Record<Civ4Speed, readonly Step[]>>;
}

// biome-ignore format: a table
const WARLORDS: Edition = {
  maxTech: 301,
  maxWonders: 245,
  initialTech: [6, 17, 43, 79, 135, 210, 294],
  startPercent: [0, 10, 20, 30, 40, 50, 60],
  steps: {
    marathon: [[200, 180], [150, 120], [40, 96], [90, 60], [60, 24], [660, 12]],
    epic: [[100, 360], [140, 180], [70, 72], [70, 36], [40, 24], [240, 12]],
    normal: [[75, 480], [60, 300], [25, 240], [50, 120], [60, 60], [60, 24], [130, 12]],
    quick: [[50, 720], [30, 420], [30, 360], [25, 180], [30, 120], [55, 60], [50, 24], [50, 12]],
  },
};

// biome-ignore format: a table
const BTS: Edition = {
  maxTech: 334,
  maxWonders: 310,
  initialTech: [6, 17, 45, 81, 141, 216, 306],
  startPercent: [0, 10, 25, 37, 50, 65, 80],
  steps: {
    marathon: [[100, 180], [300, 120], [170, 60], [201, 24], [129, 12], [180, 6], [264, 3], [156, 1]],
    epic: [[140, 300], [90, 180], [40, 120], [90, 60], [70, 24], [100, 12], [220, 6]],
    normal: [[75, 480], [60, 300], [25, 240], [50, 120], [60, 60], [50, 24], [120, 12], [60, 6]],
    quick: [[50, 720], [30, 480], [20, 360], [30, 240], [25, 120], [40, 60], [65, 24], [70, 12]],
  },
};

export const EDITIONS: Readonly<Record<Civ4Edition, Edition>> = {
  bts: BTS,
  warlords: WARLORDS,
  original: { ...WARLORDS, maxWonders: 230 },
};

const INITIAL_POPULATION = [1, 1, 2, 4, 9, 12, 15];
const INITIAL_LAND = [21, 21, 42, 42, 63, 63, 63];

/** The choices on the game's setup screen. Left out, they are Beyond the Sword, Normal, Ancient and Noble. */
export interface Civ4Choices {
  readonly edition?: Civ4Edition | undefined;
  readonly speed?: Civ4Speed | undefined;
  readonly era?: Civ4Era | undefined;
  readonly difficulty?: Civ4Difficulty | undefined;
}

export interface Civ4Setup {
  readonly startTurn: number;
  /** Everything but the maxima of population and land, which come from the map. */
  readonly rules: {
    readonly max: { readonly tech: number; readonly wonders: number };
    readonly initial: Civ4Components;
    readonly endTurn: number;
    readonly difficulty: number;
  };
}

export const editionSchema = z._default(z.enum(CIV4_EDITIONS), "bts");
export const speedSchema = z._default(z.enum(CIV4_SPEEDS), "normal");

const choicesSchema = z.strictObject({
  edition: editionSchema,
  speed: speedSchema,
  era: z._default(z.enum(CIV4_ERAS), "ancient"),
  difficulty: z._default(z.enum(CIV4_DIFFICULTIES), "noble"),
});

/** The settings that follow from a game's setup. */
export function civ4Setup(choices: Civ4Choices = {}): Civ4Setup {
  const { edition, speed, era, difficulty } = parseOrRefuse(choicesSchema, choices, "The setup");
  const { maxTech, maxWonders, initialTech, startPercent, steps } = EDITIONS[edition];
  const forEra = (values: readonly number[]) => values[CIV4_ERAS.indexOf(era)] ?? 0;
  const endTurn = steps[speed].reduce((sum, [turns]) => sum + turns, 0);
  return {
    startTurn: Math.floor((endTurn * forEra(startPercent)) / 100),
    rules: {
      max: { tech: maxTech, wonders: maxWonders },
      initial: {
        population: forEra(INITIAL_POPULATION),
        land: forEra(INITIAL_LAND),
        tech: forEra(initialTech),
        wonders: 0,
      },
      endTurn,
      difficulty: CIV4_DIFFICULTIES.indexOf(difficulty),
    },
  };
}
