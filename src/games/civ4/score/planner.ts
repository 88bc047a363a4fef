// When to take a win. Waiting raises what a winner is measured against, so growth has to outrun it.
import * as z from "zod/mini";
import { parseOrRefuse } from "../../../model/schema-errors.js";
import { numberIn } from "../../../model/settings.js";
import { type Civ4Points, type Civ4Position, checkPosition, pointsBy } from "./calculator.js";
import { dominationTiles, FEWEST_TEAMS } from "./domination.js";
import { CIV4_ERAS } from "./editions.js";
import {
  type Civ4Component,
  type Civ4Components,
  eachComponent,
  scoreboardPoints,
  scoreboardTotal,
  type Scoring,
  totalOf,
  unroundedWinPoints,
  winPoints,
} from "./formula.js";

const POINTS_PER_WONDER = 5;
/** Over six times the longest game. */
const MOST_TURNS_AHEAD = 10_000;

export interface Civ4PlanOptions {
  /** Raw values gained each turn: citizens, plots that score, technology points and wonder points. 0 unless given. */
  readonly growth?: Partial<Civ4Components> | undefined;
  /** How far to look: to the end turn unless given. */
  readonly turnsAhead?: number | undefined;
  /** How many the game began with. More of them bring domination nearer. 2 unless given. */
  readonly teams?: number | undefined;
  /** Whether that victory is on, as it is unless given. */
  readonly domination?: boolean | undefined;
  /** The tiles that the rest of the team brings to a domination. 0 unless given. */
  readonly teamMatesLand?: number | undefined;
}

/** The points that one more of each would add today. */
export interface Civ4Worth {
  readonly citizen: number;
  readonly tile: number;
  /** One technology of each era, from Ancient to Future. */
  readonly techByEra: readonly number[];
  readonly wonder: number;
}

export interface Civ4PlanRow {
  readonly turn: number;
  readonly raw: Civ4Components;
  readonly scoreboard: number;
  readonly win: Civ4Points;
}

export interface Civ4Plan {
  /** What a win loses by waiting one turn with no growth. */
  readonly turnCost: Civ4Points;
  readonly worth: { readonly scoreboard: Civ4Worth; readonly win: Civ4Worth };
  /** Growth in one turn that pays for that turn, or `null` where growth earns nothing. */
  readonly breakEven: {
    /** For each component to keep its own points. */
    readonly each: Civ4Components<number | null>;
    /** For one component to keep the total while the other three stand still. */
    readonly alone: Civ4Components<number | null>;
  };
  readonly growth: Civ4Components;
  readonly teams: number;
  readonly teamMatesLand: number;
  /** The team's tiles at which domination would end the game, or `null` where it is off. */
  readonly landLimit: number | null;
  /** Where the plan stops gaining land: one tile short of that, or with all there is. It gives none up. */
  readonly mostLand: number;
  /** The earliest of the rows with the highest win. */
  readonly best: Civ4PlanRow;
  /** One for each turn, from the present one. */
  readonly rows: readonly Civ4PlanRow[];
}

const optionsSchema = z.strictObject({
  growth: z.prefault(
    z.strictObject(eachComponent(() => z._default(numberIn({ min: -1e6, max: 1e6 }), 0))),
    {},
  ),
  turnsAhead: z.optional(numberIn({ whole: true, max: MOST_TURNS_AHEAD })),
  teams: z._default(numberIn({ whole: true, min: 1, max: 1000 }), FEWEST_TEAMS),
  domination: z._default(z.boolean(), true),
  teamMatesLand: z._default(numberIn({ whole: true }), 0),
});

export function planCiv4(position: Civ4Position, options: Civ4PlanOptions = {}): Civ4Plan {
  const { raw, turn, rules } = checkPosition(position);
  const {
    growth,
    teams,
    domination,
    teamMatesLand,
    turnsAhead = Math.min(MOST_TURNS_AHEAD, Math.max(0, rules.endTurn - turn)),
  } = parseOrRefuse(optionsSchema, options, "The plan");
  const landLimit = domination ? dominationTiles(rules.max.land, teams) : null;
  const mostLand = Math.max(raw.land, (landLimit === null ? rules.max.land : landLimit - 1) - teamMatesLand);
  // Corporations and Future Techs carry population and technology past their maxima.
  const most = {
    population: Infinity,
    land: mostLand,
    tech: Infinity,
    wonders: Math.max(raw.wonders, rules.max.wonders),
  };
  const rows = Array.from({ length: turnsAhead + 1 }, (_, ahead) =>
    rowAt(
      rules,
      eachComponent((component) => grown(raw[component], growth[component] * ahead, most[component])),
      turn + ahead,
    ),
  );
  const win = (component: Civ4Component, more: number, later = 0) =>
    winPoints(rules, component, raw[component] + more, turn + later);
  return {
    turnCost: pointsBy((component) => win(component, 0) - win(component, 0, 1)),
    worth: {
      scoreboard: worthBy((component, more) => scoreboardPoints(rules, component, raw[component] + more)),
      win: worthBy(win),
    },
    breakEven: breakEven(rules, raw, turn),
    growth,
    teams,
    teamMatesLand,
    landLimit,
    mostLand,
    best: rows.reduce((best, row) => (row.win.total > best.win.total ? row : best)),
    rows,
  };
}

function grown(raw: number, gain: number, most: number): number {
  // A part of a citizen is neither gained nor lost. The nudge keeps 100 turns of 0.29 from coming to 28.
  return Math.max(0, Math.min(most, raw + Math.trunc(gain + Math.sign(gain) * 1e-9)));
}

function rowAt(rules: Scoring, raw: Civ4Components, turn: number): Civ4PlanRow {
  return {
    turn,
    raw,
    scoreboard: scoreboardTotal(rules, raw),
    win: pointsBy((component) => winPoints(rules, component, raw[component], turn)),
  };
}

function worthBy(pointsWith: (component: Civ4Component, more: number) => number): Civ4Worth {
  const gain = (component: Civ4Component, more: number) =>
    pointsWith(component, more) - pointsWith(component, 0);
  return {
    citizen: gain("population", 1),
    tile: gain("land", 1),
    techByEra: CIV4_ERAS.map((_, era) => gain("tech", era + 1)),
    wonder: gain("wonders", POINTS_PER_WONDER),
  };
}

/** Before rounding, a win's points are linear in each raw value, so a cost divided by a slope is exact. */
function breakEven(rules: Scoring, raw: Civ4Components, turn: number): Civ4Plan["breakEven"] {
  const win = (component: Civ4Component, more: number, later: number) =>
    unroundedWinPoints(rules, component, raw[component] + more, turn + later);
  const costs = eachComponent((component) => win(component, 0, 0) - win(component, 0, 1));
  const toEarn = (component: Civ4Component, cost: number) => {
    const slope = win(component, 1, 1) - win(component, 0, 1);
    return slope > 0 ? cost / slope : null;
  };
  return {
    each: eachComponent((component) => toEarn(component, costs[component])),
    alone: eachComponent((component) => toEarn(component, totalOf(costs))),
  };
}
