import type * as z from "zod/mini";
import { nullableSetting, numberSetting, section } from "../../../model/settings.js";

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
  technologyCap: nullableSetting(
    null,
    "The most that a technology victory scores. One player reports about 350,000.",
    {
      above: 0,
      unit: "points",
    },
  ),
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
