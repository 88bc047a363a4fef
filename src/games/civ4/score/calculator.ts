import * as z from "zod/mini";
import { error, InputError } from "../../../model/diagnostics.js";
import { parseOrRefuse } from "../../../model/schema-errors.js";
import { type Layer, numberIn } from "../../../model/settings.js";
import {
  type Civ4Component,
  type Civ4Components,
  eachComponent,
  expectedValue,
  lossPoints,
  type Scoring,
  scoreboardPoints,
  totalOf,
  winPoints,
} from "./formula.js";
import { type Civ4Leader, civ4Leader } from "./leaders.js";
import { Civ4Rules } from "./settings.js";

/** One player on one turn. */
export interface Civ4Position {
  /** The first number of each pair in the game's score tooltip, which already counts vassals. */
  readonly raw: Civ4Components;
  /** The first turn is 0. */
  readonly turn: number;
  /** As in `standings.civ4`. `max.population` and `max.land` are required. */
  readonly rules: Layer<Civ4Rules>;
}

export interface Civ4Points extends Civ4Components {
  readonly total: number;
}

export interface Civ4Scores {
  readonly scoreboard: Civ4Points;
  /** The final score for a win on this turn, of any kind. */
  readonly win: Civ4Points;
  /** The final score of anyone else. */
  readonly loss: Civ4Points;
  readonly max: Civ4Components;
  /** What a winner on this turn is measured against, in place of `max`. */
  readonly expected: Civ4Components;
  readonly leader: { readonly win: Civ4Leader; readonly loss: Civ4Leader };
}

const count = numberIn({ whole: true });
const positionSchema = z.object({ raw: z.object(eachComponent(() => count)), turn: count, rules: Civ4Rules });

export function checkPosition(position: Civ4Position): { raw: Civ4Components; turn: number; rules: Scoring } {
  const { raw, turn, rules } = parseOrRefuse(positionSchema, position, "The position");
  const { population, land } = rules.max;
  if (population !== null && land !== null)
    return { raw, turn, rules: { ...rules, max: { ...rules.max, population, land } } };
  const missing = (["population", "land"] as const).filter((component) => rules.max[component] === null);
  throw new InputError(
    missing.map((component) => {
      const path = `rules.max.${component}`;
      return error(
        "bad-value",
        `${path} is missing. It depends on the map: the game's score tooltip shows it.`,
        { path },
      );
    }),
  );
}

export function pointsBy(points: (component: Civ4Component) => number): Civ4Points {
  const components = eachComponent(points);
  return { ...components, total: totalOf(components) };
}

/** The three scores that the game would give. Throws an `InputError` for a number that it could not hold. */
export function scoreCiv4(position: Civ4Position): Civ4Scores {
  const { raw, turn, rules } = checkPosition(position);
  const win = pointsBy((component) => winPoints(rules, component, raw[component], turn));
  const loss = pointsBy((component) => lossPoints(rules, component, raw[component]));
  return {
    scoreboard: pointsBy((component) => scoreboardPoints(rules, component, raw[component])),
    win,
    loss,
    max: rules.max,
    expected: eachComponent((component) =>
      rules.endTurn === 0 ? 0 : Math.min(Number.MAX_VALUE, expectedValue(rules, component, turn)),
    ),
    leader: { win: civ4Leader(win.total, rules), loss: civ4Leader(loss.total, rules) },
  };
}
