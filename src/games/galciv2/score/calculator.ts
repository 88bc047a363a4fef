// The GalCiv II model for one player's curves. The game's own formula is not public.
import * as z from "zod/mini";
import { refuse } from "../../../model/diagnostics.js";
import { LIMITS } from "../../../model/limits.js";
import { parseOrRefuse } from "../../../model/schema-errors.js";
import { type Layer, numberIn } from "../../../model/settings.js";
import { sum } from "../../../systems/standings/scorer.js";
import {
  GALCIV2_CURVES,
  GALCIV2_VICTORIES,
  type GalCiv2Curve,
  type GalCiv2Victory,
  strength,
  victoryMultiplierOf,
} from "./rules.js";
import { GalCiv2Rules } from "./settings.js";
import { turnSum } from "./turn-sum.js";

type ByCurve = Readonly<Record<GalCiv2Curve, number>>;

/** A value holds until another replaces it, and is 0 before the first. Population is in millions. */
export interface GalCiv2Turn extends Partial<ByCurve> {
  /** From 1. */
  readonly turn: number;
}

export interface GalCiv2Options {
  /** Left out for a game that is lost or unfinished. */
  readonly victory?: GalCiv2Victory;
  /** As under `standings.galciv2`. Spread one of `GALCIV2_READINGS` into it for that preset. */
  readonly rules?: Layer<GalCiv2Rules>;
}

/** Turns over which the curves are level: a single turn, unless the next one given is further on. */
export interface GalCiv2Stretch {
  readonly turn: number;
  readonly lastTurn: number;
  /** What these turns add to the total. */
  readonly earned: number;
  readonly shares: ByCurve;
  /** The total up to `lastTurn`. */
  readonly total: number;
}

export interface GalCiv2Score {
  readonly total: number;
  /** What the game is thought to show for each curve. They do not add up to the total. */
  readonly components: ByCurve;
  /** What each curve earned. They add up to the total. */
  readonly shares: ByCurve;
  /** Less than the victory's own where `technologyCap` holds the total down. */
  readonly victoryMultiplier: number;
  readonly lastTurn: number;
  /** The turn by which half the total was earned, or `null` for a total of 0. */
  readonly halfTurn: number | null;
  /** The total without the victory, over the components' sum. Compare it only between games of one length. */
  readonly frontLoading: number | null;
  readonly turns: readonly GalCiv2Stretch[];
}

export interface GalCiv2Sooner {
  readonly turnsSooner: number;
  /** With the end as much sooner as the rest. */
  readonly total: number;
  /** With the last values held until the turn on which the real game ended. */
  readonly totalAtSameEnd: number;
}

const value = z.optional(numberIn({ max: LIMITS.amount }));
const Input = z.object({
  turns: z
    .array(
      z.object({
        turn: numberIn({ min: 1, max: LIMITS.ticks, whole: true }),
        population: value,
        income: value,
        military: value,
        research: value,
      }),
    )
    .check(z.minLength(1)),
  victory: z.optional(z.enum(GALCIV2_VICTORIES)),
  rules: GalCiv2Rules,
});

/** Throws an `InputError` for a negative value, a turn given twice or bad rules. The turns may be in any order. */
export function scoreGalCiv2(turns: readonly GalCiv2Turn[], options: GalCiv2Options = {}): GalCiv2Score {
  const { levels, rules, victory } = check(turns, options);
  return score(levels, rules, victory);
}

/** What the same curves would have scored had every value been reached `turnsSooner` turns earlier. */
export function scoreGalCiv2Sooner(
  turns: readonly GalCiv2Turn[],
  turnsSooner: number,
  options: GalCiv2Options = {},
): GalCiv2Sooner {
  const { levels, rules, victory } = check(turns, options);
  const end = levels.at(-1)?.turn ?? 1;
  if (!Number.isInteger(turnsSooner) || turnsSooner < 0 || turnsSooner >= end)
    refuse(
      "bad-value",
      `A game of ${end} turns can be from 0 to ${end - 1} whole turns sooner, not ${turnsSooner}.`,
    );
  // Of the turns pushed to turn 1 or before it, only the last is left.
  const shifted = levels
    .map((level) => ({ ...level, turn: Math.max(1, level.turn - turnsSooner) }))
    .filter(({ turn }, index, all) => turn !== all[index + 1]?.turn);
  return {
    turnsSooner,
    total: score(shifted, rules, victory).total,
    totalAtSameEnd: score(shifted, rules, victory, end).total,
  };
}

type Level = ByCurve & { readonly turn: number };

function byCurve(of: (curve: GalCiv2Curve) => number): ByCurve {
  return Object.fromEntries(GALCIV2_CURVES.map((curve) => [curve, of(curve)])) as ByCurve;
}

function check(given: readonly GalCiv2Turn[], options: GalCiv2Options) {
  const { turns, rules, victory } = parseOrRefuse(Input, { ...options, turns: given }, "The curves");
  const levels: Level[] = [];
  for (const row of turns.sort((a, b) => a.turn - b.turn)) {
    const before = levels.at(-1);
    if (before?.turn === row.turn) refuse("duplicate-turn", `Turn ${row.turn} is given twice.`);
    levels.push({ turn: row.turn, ...byCurve((curve) => row[curve] ?? before?.[curve] ?? 0) });
  }
  return { levels, rules, victory };
}

function score(
  levels: readonly Level[],
  rules: GalCiv2Rules,
  victory: GalCiv2Victory | undefined,
  end = levels.at(-1)?.turn ?? 1,
): GalCiv2Score {
  const plain = multiplied(levels, rules, 1, end);
  const multiplier = victoryMultiplierOf(rules, victory, plain.total);
  return multiplier === 1 ? plain : multiplied(levels, rules, multiplier, end);
}

function multiplied(
  levels: readonly Level[],
  rules: GalCiv2Rules,
  victoryMultiplier: number,
  end: number,
): GalCiv2Score {
  const exponent = rules.power * rules.root;
  const turns: GalCiv2Stretch[] = [];
  let components = byCurve(() => 0);
  let total = 0;
  for (const [index, level] of levels.entries()) {
    const { turn } = level;
    const lastTurn = (levels[index + 1]?.turn ?? end + 1) - 1;
    const strengths = byCurve((curve) => strength(rules, curve, level[curve]));
    const weight = turnSum(turn, lastTurn, exponent) * rules.scale * victoryMultiplier;
    const shown = turnSum(turn, lastTurn, rules.root);
    const shares = byCurve((curve) => strengths[curve] * weight);
    const earned = sum(Object.values(shares));
    components = byCurve((curve) => components[curve] + strengths[curve] * shown);
    total += earned;
    turns.push({ turn, lastTurn, earned, shares, total });
  }
  return {
    total,
    components,
    shares: byCurve((curve) => sum(turns.map(({ shares }) => shares[curve]))),
    victoryMultiplier,
    lastTurn: end,
    halfTurn: total > 0 ? turnReaching(total / 2, turns, exponent) : null,
    frontLoading: total > 0 ? total / victoryMultiplier / sum(Object.values(components)) : null,
    turns,
  };
}

/** By bisection within its stretch, which may be any number of turns long. */
function turnReaching(goal: number, turns: readonly GalCiv2Stretch[], exponent: number): number | null {
  const stretch = turns.find(({ total }) => total >= goal);
  if (!stretch) return null;
  const { turn, lastTurn, earned, total } = stretch;
  const needed = (1 - (total - goal) / earned) * turnSum(turn, lastTurn, exponent);
  let [low, high] = [turn, lastTurn];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (turnSum(turn, middle, exponent) >= needed) high = middle;
    else low = middle + 1;
  }
  return low;
}
