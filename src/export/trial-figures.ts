// The answers of a trial in words and figures, for the command line and the page alike.
import type { InfluenceRules } from "../systems/influence/settings.js";
import type { VictoryCellRules } from "../systems/victory-cells/settings.js";
import { leavesOf } from "../formats/rules/paths.js";
import { DEFINES, zeroCaveat } from "../games/civ4/reader/defines.js";
import { capitalised } from "../narration/words.js";
import { type InfluenceAnswer, MOST_ACTS, type Raid } from "../trying/try-influence.js";
import { type Fight, OTHER_FACTIONS, type VictoryAnswer } from "../trying/try-victory.js";
import { counted, formatNumber, listed } from "./text.js";

export type Figure = number | string;

/** By heading. */
export type Figures = ReadonlyMap<string, Figure>;

const NEVER = "never";

/** By faction. */
export function victoryFigures({ factions }: VictoryAnswer, fight: Fight): Map<string, Figures> {
  return new Map(
    factions.map(({ faction, killsToWin, wonAfterSeconds, heroesToWin, leastPerSecond }) => [
      capitalised(faction),
      new Map<string, Figure>([
        ["Kills", killsToWin ?? NEVER],
        fight.perSecond === undefined
          ? ["Heroes", heroesToWin ?? NEVER]
          : ["Seconds", wonAfterSeconds ?? NEVER],
        ["Least pace", leastPerSecond ?? NEVER],
      ]),
    ]),
  );
}

export function fightInWords({ deaths = 0, heroes = 0, seconds = 0, perSecond }: Fight): string {
  const spread = seconds > 0 ? `spread over ${counted(seconds, "second")}` : "all at once";
  const asked =
    perSecond === undefined
      ? `The fewest kills that win a cell, ${spread}`
      : `The kills made until a cell is won, at ${perSecond} a second`;
  const losses = deaths > 0 ? `against ${counted(deaths, "loss", "losses")}` : "with no losses";
  return `${asked}, ${losses}${heroes > 0 ? `, with ${heroes > 1 ? "up to " : ""}${counted(heroes, "hero", "heroes")} among them` : ""}`;
}

export function victoryNotes(rules: VictoryCellRules, answer: VictoryAnswer, fight: Fight): string[] {
  const { factions, nonParticipants, never } = answer;
  if (never !== null) return [never];
  const length = (fight.seconds ?? 0) + 1.5 / rules.framesPerSecond;
  const namesOf = (found: typeof factions) => listed(found.map(({ faction }) => capitalised(faction)));
  const failing = factions.filter(({ killsToWin }) => killsToWin === null);
  const late = factions.filter(({ wonAfterSeconds }) => (wonAfterSeconds ?? 0) > length);
  const forestalled = factions.filter(({ enemyWinsFirst }) => enemyWinsFirst);
  const paced = fight.perSecond !== undefined;
  const enemy = fight.against === undefined ? "its own kind" : capitalised(fight.against);
  return [
    failing.length > 0 &&
      `${namesOf(failing)} can never win ${paced ? "at that pace, even if it is kept up for an hour" : "that fight"}.`,
    !paced &&
      late.length > 0 &&
      `The win of ${namesOf(late)} comes only after the fight, as the losses fade.`,
    forestalled.length > 0 &&
      `The enemy of ${namesOf(forestalled)} would win the cell first, by those losses. That wipes its counts, which the figure leaves out.`,
    rules.weigh === "value" &&
      "These rules count worth: a figure is the worth of what is killed, heroes too.",
    !paced && "Heroes: the kills that win if each is a hero or a monster.",
    "Least pace: the fewest whole kills a second that win if they are kept up, with no losses and no heroes.",
    factions.some(({ faction }) => faction === OTHER_FACTIONS) &&
      `${OTHER_FACTIONS}: any faction that has no settings of its own.`,
    Object.keys(rules.factions).length > 0 &&
      `Each fights ${enemy}. A hero counts for what the victim's faction says.`,
    nonParticipants.length > 0 && `Taking no part: ${listed(nonParticipants.map(capitalised))}.`,
  ].filter((note) => note !== false);
}

export function influenceFigures({ moves, killsToFlip, pillagesToFlip, city }: InfluenceAnswer): Figures {
  return new Map<string, Figure>([
    ["Culture that a kill moves on its plot", moves.field.moved],
    ["The same, on all plots together", moves.field.total],
    ["On its plot, for a fort's last defender", moves.lastInFort.moved],
    ["On its plot, for any other in a fort", moves.fort.moved],
    ["On its plot, for a city's last defender", moves.lastInCity.moved],
    ["Culture that a pillage moves", moves.pillage.moved],
    ["Kills that flip the plot", killsToFlip ?? NEVER],
    ["Pillages that flip the plot", pillagesToFlip ?? NEVER],
    ["Last defenders killed until a city falls", city.killsToFall ?? NEVER],
    ["Militia that it drafts", city.militia ?? "endless"],
    ["Their health, in percent", city.healthPercent ?? "-"],
    ["Turns of anger from the drafts", city.angerTurns ?? "endless"],
  ]);
}

export function raidInWords({ culture, experience = 0, warlord, population }: Raid): string[] {
  const killer = `${experience > 0 ? formatNumber(experience) : "no"} experience${warlord ? " and a warlord" : ""}`;
  const city =
    population === undefined ? "never runs out of citizens" : `has ${counted(population, "citizen")}`;
  return [
    `The defender has ${formatNumber(culture)} culture on every plot, and the attacker none.`,
    `The killer stands beside its victim, with ${killer}. The city ${city}.`,
  ];
}

export function influenceNotes(rules: InfluenceRules, answer: InfluenceAnswer, raid: Raid): string[] {
  if (!rules.enabled) return ["Influence is switched off."];
  const { killsToFlip, pillagesToFlip, city } = answer;
  const shipped = rules.arithmetic === "shipped";
  return [
    !rules.transfers && "Kills and pillage move no culture: IDW_ENABLED is 0.",
    !shipped && "These rules follow the mod's description. Those of idw-shipped follow its code.",
    ...(shipped ? zeroesIn(rules) : []),
    shipped &&
      (raid.experience ?? 0) > 0 &&
      "The mod's code ignores IDW_EXPERIENCE_FACTOR, and gives 1% a point.",
    shipped &&
      rules.fortMultiplier !== 1 &&
      "The mod's code gives a fort's bonus for every defender but the last.",
    !rules.militia &&
      rules.cityPlotMultiplier !== 1 &&
      `What moves on a city's own plot is multiplied by ${rules.cityPlotMultiplier}: IDW_CITY_TILE_MULTIPLIER.`,
    rules.ownership === "city-range" &&
      "A flipped plot is the attacker's only if one of its cities has it in range.",
    rules.ownership === "recorded" &&
      "Under these rules the game says who owns a plot, whatever its culture.",
    !rules.sieges && "These rules have no sieges, so no city resists or falls.",
    rules.sieges && !rules.militia && "No city resists: IDW_EMERGENCY_DRAFT_ENABLED is 0.",
    [killsToFlip, pillagesToFlip, city.militia].includes(null) &&
      `"Never" and "endless" hold for the first ${formatNumber(MOST_ACTS)} kills or pillages.`,
  ].filter((note) => note !== false);
}

function zeroesIn(influence: InfluenceRules): string[] {
  const values = leavesOf({ influence });
  return [...DEFINES].flatMap(([name, define]) => zeroCaveat(name, define, values.get(define[0])) ?? []);
}
