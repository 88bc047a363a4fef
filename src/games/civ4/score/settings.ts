import type * as z from "zod/mini";
import { flagSetting, nullableSetting, numberSetting, section } from "../../../model/settings.js";

const whole = (initial: number, description: string, unit?: string, min = 0) =>
  numberSetting(initial, description, unit ? { whole: true, min, unit } : { whole: true, min });
const percent = (initial: number, description: string) => whole(initial, description, "%", -1e6);

/** The defaults are those of Beyond the Sword: an Ancient start at Normal speed on Noble. */
export const Civ4Rules = section("The Civilization IV score.", {
  factors: section("Points for reaching each maximum.", {
    population: whole(5000, "Population."),
    land: whole(2000, "Land."),
    tech: whole(2000, "Technology."),
    wonders: whole(1000, "Wonders."),
  }),
  max: section("The most that this game offers.", {
    population: nullableSetting(null, "Citizens; null is one a land plot.", { whole: true }),
    land: nullableSetting(null, "Land plots; null counts the map's, or is 1000.", { whole: true }),
    tech: whole(334, "Technology points."),
    wonders: whole(310, "Wonder points."),
  }),
  initial: section("What a player starts with.", {
    population: whole(1, "Citizens."),
    land: whole(21, "Land plots."),
    tech: whole(6, "Technology points."),
    wonders: whole(0, "Wonder points."),
  }),
  endTurn: whole(500, "The last turn. A win before it earns a bonus.", "turns"),
  difficulty: whole(3, "0 is Settler, 3 Noble and 8 Deity."),
  freePercent: whole(0, "Share of each maximum that everyone is given.", "%"),
  victoryPercent: percent(0, "Bonus for the winner."),
  handicapOffsetPercent: percent(-60, "Added to a final score on Settler."),
  handicapPerLevelPercent: percent(20, "Added for each level of difficulty."),
  landHeldTurns: whole(20, "How long a plot is held before it scores.", "turns"),
  foodPerPopulation: whole(2, "Food that a citizen eats."),
  lakeMaxPlots: whole(9, "The largest body of water that is a lake.", "plots"),
  gapsInRecord: flagSetting(
    false,
    "Whether some past scores are unknown. A player then has none until an event states it, and no lead is told.",
  ),
  startYear: whole(-4000, "The year of turn 0; BC is negative.", undefined, -1e9),
});
export type Civ4Rules = z.output<typeof Civ4Rules>;
