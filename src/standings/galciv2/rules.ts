import type * as z from "zod/mini";
import { pow } from "../../model/portable-math.js";
import { nullableSetting, numberSetting, section } from "../../model/settings.js";

export const GALCIV2_CURVES = ["population", "income", "military", "research"] as const;
export type GalCiv2Curve = (typeof GALCIV2_CURVES)[number];

export const GALCIV2_VICTORIES = ["technology", "political", "cultural", "conquest"] as const;
export type GalCiv2Victory = (typeof GALCIV2_VICTORIES)[number];

const weight = () => numberSetting(1, "The curve's weight.");
const multiplier = (initial: number) => numberSetting(initial, "Multiplies the winner's total.");

export const GalCiv2Rules = section("A model of the Galactic Civilizations II score.", {
  root: numberSetting(1, "Each turn's term is raised to this.", { above: 0, max: 1 }),
  power: numberSetting(2, "Each turn's value is divided by the turn raised to this.", { max: 4 }),
  scale: numberSetting(1, "Multiplies the total."),
  difficulty: numberSetting(1, "Raised to 1.1, it multiplies each value.", { above: 0 }),
  secondsPerTurn: nullableSetting(null, "A turn of a real-time match. With null, the header's.", {
    min: 1e-3,
    unit: "seconds",
  }),
  weights: section("By curve.", {
    population: weight(),
    income: weight(),
    military: weight(),
    research: weight(),
  }),
  victoryMultipliers: section("By the kind of victory.", {
    technology: multiplier(1),
    political: multiplier(1.2),
    cultural: multiplier(1.4),
    conquest: multiplier(2),
  }),
});
export type GalCiv2Rules = z.output<typeof GalCiv2Rules>;

/** The three readings of the sources. The game's own formula is not public. */
export const GALCIV2_READINGS = {
  galciv2: { root: 1, power: 2, scale: 1 },
  "galciv2-stardock": { root: 0.5, power: 2, scale: 10 },
  "galciv2-legacy": { root: 1, power: 1, scale: 1 },
} as const;

/** What a turn at this value is worth before it is divided by the turn. */
export function strength(rules: GalCiv2Rules, curve: GalCiv2Curve, value: number): number {
  return pow(rules.weights[curve] * value * pow(rules.difficulty, 1.1), rules.root);
}
