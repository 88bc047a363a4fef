// GalCiv II curves by hand: a few turns are typed, and the curves run straight between them.
import { refuse } from "../../model/diagnostics.js";
import type { GalCiv2Turn } from "../../games/galciv2/score/calculator.js";
import { GALCIV2_CURVES, type GalCiv2Curve } from "../../games/galciv2/score/rules.js";

export type Milestone = Readonly<Record<"turn" | GalCiv2Curve, string>>;

/** Over 400 years of the game. */
const MOST_TURNS = 20_000;

/** An invented game, to type over. */
export const EXAMPLE: readonly Milestone[] = [
  { turn: "1", population: "5000", income: "20", military: "0", research: "10" },
  { turn: "48", population: "90000", income: "900", military: "200", research: "400" },
  { turn: "144", population: "900000", income: "40000", military: "150000", research: "20000" },
  { turn: "240", population: "2400000", income: "300000", military: "3000000", research: "45000" },
];

/** Every turn from the first milestone to the last. An empty value is 0, and a row without a turn is left out. */
export function turnsThrough(milestones: readonly Milestone[]): GalCiv2Turn[] {
  const sorted = milestones.filter(({ turn }) => turn !== "").sort((a, b) => Number(a.turn) - Number(b.turn));
  if (sorted.length === 0) refuse("bad-value", "Give at least one turn.");
  return sorted.flatMap((to, index) => {
    const from = sorted[index - 1];
    const turn = Number(to.turn);
    if (!Number.isInteger(turn) || turn < 1 || turn > MOST_TURNS)
      refuse("bad-value", `A turn is ${to.turn}; it must be a whole number from 1 to ${MOST_TURNS}.`);
    const negative = GALCIV2_CURVES.find((curve) => Number(to[curve]) < 0);
    if (negative)
      refuse("bad-value", `On turn ${turn}, ${negative} is ${to[negative]}; it must be at least 0.`);
    const steps = from ? turn - Number(from.turn) : 1;
    if (steps === 0) refuse("duplicate-turn", `Turn ${turn} is given twice.`);
    return Array.from({ length: steps }, (_, step) => {
      const valueOf = (curve: GalCiv2Curve) => {
        const [first, last] = [Number(from?.[curve] ?? 0), Number(to[curve])];
        return first + ((last - first) * (step + 1)) / steps;
      };
      return {
        turn: turn - steps + step + 1,
        ...Object.fromEntries(GALCIV2_CURVES.map((curve) => [curve, valueOf(curve)])),
      };
    });
  });
}
