import { pow } from "../../../model/portable-math.js";
import type { GalCiv2Rules } from "./settings.js";

export type { GalCiv2Rules };

export const GALCIV2_CURVES = ["population", "income", "military", "research"] as const;
export type GalCiv2Curve = (typeof GALCIV2_CURVES)[number];

export const GALCIV2_VICTORIES = ["technology", "political", "cultural", "conquest"] as const;
export type GalCiv2Victory = (typeof GALCIV2_VICTORIES)[number];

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

/** What multiplies a winner's `points`: the victory's multiplier, or less if that would pass its cap. */
export function victoryMultiplierOf(
  rules: GalCiv2Rules,
  victory: GalCiv2Victory | undefined,
  points: number,
): number {
  const multiplier = victory ? rules.victoryMultipliers[victory] : 1;
  const cap = victory === "technology" ? rules.technologyCap : null;
  return cap !== null && points * multiplier > cap ? cap / points : multiplier;
}
