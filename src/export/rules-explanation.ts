// What the numbers of a set of rules mean in play.
import { least } from "../model/least.js";
import { capitalised } from "../narration/words.js";
import { erode, erosionOf } from "../systems/victory-cells/erosion.js";
import { factionOf } from "../systems/victory-cells/faction.js";
import type { Act } from "../trying/border-stage.js";
import { movesOf } from "../trying/try-influence.js";
import { Trial } from "../trying/trial.js";
import { factionsIn, MOST_FACTIONS } from "../trying/try-victory.js";
import { counted, formatNumber, listed } from "./text.js";
import { quote } from "../model/diagnostics.js";
import { isPreset, type ResolvedRules } from "../rules/rules.js";
import { lineupInWords } from "../systems/odds/model.js";
import { checkFormula } from "../systems/standings/formula/check.js";

export interface Explanation {
  readonly section: string;
  readonly lines: readonly string[];
}

interface Subject {
  readonly rules: ResolvedRules;
  /** The paths that the layers under scrutiny set, with the name of the last layer to set each. */
  readonly touched: ReadonlyMap<string, string>;
  readonly turns: boolean;
}

const EXPLAINERS = { standings, odds, battles, wars, victoryCells, influence, director };

/** Explains the sections that are touched, or all if none is. */
export function explainRules(subject: Subject): Explanation[] {
  const sections = Object.keys(EXPLAINERS) as (keyof typeof EXPLAINERS)[];
  return sections
    .filter((section) => subject.touched.size === 0 || touches(subject, section))
    .map((section) => ({
      section,
      lines: subject.rules[section].enabled ? EXPLAINERS[section](subject) : ["It is switched off."],
    }));
}

function touches({ touched }: Subject, group: string): boolean {
  return [...touched.keys()].some((path) => path.startsWith(`${group}.`));
}

function isOwn(layer: string | undefined): boolean {
  return layer !== undefined && !isPreset(layer);
}

function standings(subject: Subject): string[] {
  const { model, parts, civ4 } = subject.rules.standings;
  const { population, land, tech, wonders } = civ4.factors;
  const handicap = (level: number) => 100 + civ4.handicapOffsetPercent + level * civ4.handicapPerLevelPercent;
  const points = Object.entries({ population, land, technology: tech, wonders });
  const ofCiv4 = [
    `A Civ4 player at every maximum scores ${formatNumber(population + land + tech + wonders)}: ${listed(points.map(([name, worth]) => `${formatNumber(worth)} for ${name}`))}.`,
    `A final score counts ${handicap(0)}% on Settler, ${handicap(3)}% on Noble and ${handicap(8)}% on Deity. Land scores after ${counted(civ4.landHeldTurns, "turn")}.`,
  ];
  if (model === "civ4") return ofCiv4;
  if (touches(subject, "standings.civ4") && !touches(subject, "standings.parts"))
    return [...ofCiv4, "This holds for Civ4 saves, and for other matches under the civ4 preset."];
  if (model === "galciv2")
    return ["Players are scored by the GalCiv II model; warscore galciv2 shows its sums."];
  if (model !== "formula") return [`Players are scored by the model ${quote(model)}, from a plugin.`];
  if (Object.keys(parts).length === 0)
    return [
      "The score is the game's own, if it gives one. Otherwise players share 100 points by their statistics, land and cities, or else by their kills.",
    ];
  const statistics = new Set(Object.values(parts).flatMap((formula) => checkFormula(formula).statistics));
  return [
    `A score is the sum of ${counted(Object.keys(parts).length, "part")}, and reads ${listed([...statistics]) || "no statistic"}:`,
    ...Object.entries(parts).map(([name, formula]) => `  ${name} = ${formula}`),
  ];
}

function timeIn({ turns }: Subject, seconds: number | null, inTurns: number | null): string {
  const time = turns ? inTurns : seconds;
  return time === null ? "a measured time" : turns ? counted(time, "turn") : `${time} s`;
}

function growth(what: string, beyondPlots: number | null): string[] {
  return beyondPlots === null
    ? []
    : [`${what} grow with a map of over ${counted(beyondPlots, "plot")} a side.`];
}

function odds(subject: Subject): string[] {
  const rules = subject.rules.odds;
  const { model } = rules;
  if (!model) return ["There is no model, so there are no odds. warscore fit learns one from matches."];
  const { game, clock, lineups, factions, times, terms } = model;
  const formulas = Object.values(terms).map(({ formula }) => formula);
  const statistics = new Set(formulas.flatMap((formula) => checkFormula(formula).statistics));
  const when = listed(times.map((at) => formatNumber(at)));
  return [
    `The model judges only matches of ${game === null ? "no named game" : quote(game)}, in ${clock}: ${listed(lineups.map(lineupInWords)) || "none"}${factions ? `, among ${listed(factions.map((name) => name || "no faction"))}` : ""}.`,
    `A side's strength is the sum of ${counted(formulas.length, "term")}, and reads ${listed([...statistics]) || "no statistic"}. A point more than a rival is twice its chance.`,
    ...(times.length > 1
      ? [
          `Each weight moves evenly between its values at ${clock === "turns" ? `turns ${when}` : `${when} s`}.`,
        ]
      : []),
    `A swing is a rise of ${rules.swingPercent} points from a battle or an event, which statistics have ${timeIn(subject, rules.lagSeconds, rules.lagTurns)} to show; or of ${rules.risePercent} points (${rules.swingPercent} with no map) in ${timeIn(subject, rules.riseSeconds, rules.riseTurns)} without a cause.`,
  ];
}

function battles(subject: Subject): string[] {
  const rules = subject.rules.battles;
  const { minDeaths, minValue, minSharePercent, groundPercent } = rules;
  const longest = subject.turns ? rules.maxTurns : rules.maxSeconds;
  const costs = [
    minDeaths > 0 ? counted(minDeaths, "death") : [],
    minValue === null ? "two ordinary losses" : minValue > 0 ? `a value of ${formatNumber(minValue)}` : [],
    minSharePercent > 0 ? `${minSharePercent}% of the match's recent losses` : [],
  ].flat();
  const measure =
    groundPercent === null
      ? "the plots taken where the match is fought for ground, and else of all losses"
      : groundPercent === 0
        ? "all losses"
        : groundPercent === 100
          ? "all the plots taken"
          : `the whole, which is ${groundPercent}% plots taken and ${100 - groundPercent}% losses`;
  return [
    `Deaths within ${timeIn(subject, rules.linkSeconds, rules.linkTurns)} and ${rules.linkPlots === null ? "a measured distance" : counted(rules.linkPlots, "plot")} of each other are one battle${longest === null ? "" : `, for up to ${timeIn(subject, longest, longest)}`}.`,
    ...growth("Distances", rules.growBeyondPlots),
    `It is reported ${costs.length > 0 ? `once it has cost ${listed(costs)}` : "from its first kill"}, and is a draw unless a side does better by over ${rules.drawPercent}% of ${measure}.`,
  ];
}

function wars(subject: Subject): string[] {
  const { declarations, treaties, quietSeconds, quietTurns, lossesCount, drawPercent } = subject.rules.wars;
  const moments = (names: readonly string[]) => names.map((name) => `, a ${quote(name)} moment`).join("");
  const taking = declarations.length > 0 ? "" : ", a plot or a city taken";
  return [
    `A war opens with any of: a kill${taking}${moments(declarations)}.`,
    `It ends with peace${moments(treaties)}, or ${timeIn(subject, quietSeconds, quietTurns)} in which nothing is killed or taken by force.`,
    `It is won by conquest, or by a lead of over ${drawPercent}% in cities${lossesCount ? ", recorded plots or losses" : " or recorded plots"}.`,
  ];
}

function victoryCells({ rules: { victoryCells: rules }, touched, turns }: Subject): string[] {
  if (rules.cellSize === 0) return ["The cell size is 0, so there are no cells and no victories."];
  const { playing, nonParticipants } = factionsIn(rules);
  const named = playing.filter((name) => Object.hasOwn(rules.factions, name));
  const erosion = erosionOf(rules);
  const span = (frames: number) =>
    `${counted(frames, "frame")} (${turns ? counted(frames / rules.framesPerTurn, "turn") : `${formatNumber(frames / rules.framesPerSecond, 1)} s`})`;
  const kills = (count: number) =>
    ({
      count: counted(count, "kill"),
      value: `kills worth ${formatNumber(count)}`,
      ground: `${formatNumber(count)}% of the plots taken lately`,
    })[rules.weigh ?? "count"];
  const side = Math.max(rules.cellSize ?? 0, rules.minCellSize);
  // A share of the plots taken adds up and fades as kills do.
  const counting = rules.weigh === "ground" ? ({ ...rules, weigh: "count" } as const) : rules;
  const trialOf = (name: string | undefined) => new Trial(counting, { attacker: name, defender: name });
  const sample = trialOf(undefined).fewestOver(1)?.kills ?? 1;
  const halfLife = least(1e12, (frames) => erode(sample, frames, erosion) <= sample / 2);

  function paceOf(trial: Trial, atOnce: number): string {
    if (halfLife === undefined) return ", at any pace";
    const perFrame = least(atOnce, (count) => trial.atPace(count) !== undefined) ?? atOnce;
    const frames = trial.atPace(perFrame)?.frames ?? 1;
    return frames > 1
      ? ` in one frame, or ${formatNumber(perFrame)}${rules.weigh === "ground" ? "%" : ""} a frame sustained for ${span(frames)}`
      : " in one frame";
  }

  function needs(who: string, name: string | undefined): string {
    const faction = factionOf(rules, name);
    const trial = trialOf(name);
    const atOnce = trial.fewestOver(1)?.kills;
    if (atOnce === undefined)
      return `${who} cannot win by killing: a kill scores ${formatNumber(faction.killFactor)}, against a threshold of ${formatNumber(faction.threshold)}.`;
    const setback =
      faction.killFactor > 0
        ? ` A loss cancels ${counted(Number((faction.deathFactor / faction.killFactor).toFixed(2)), "kill")}.`
        : "";
    return `${who} needs ${kills(atOnce)}${paceOf(trial, atOnce)}.${setback}`;
  }

  const lacksGame =
    isOwn(touched.get("victoryCells.factionsInherit")) &&
    !touched.get("victoryCells.sharedGate")?.startsWith("bfme");
  return [
    ...(lacksGame
      ? [
          "What the files leave out has warscore's values, not the game's. For the game's, name bfme-shipped before them.",
        ]
      : []),
    rules.cellSize === null
      ? "The match measures the size of a cell."
      : `Cells are ${formatNumber(side)} ${rules.cellUnit === "map" ? "map units" : "plots"} wide${side > rules.cellSize ? `, raised from ${rules.cellSize}` : ""}. A victory rewards units within ${formatNumber((Math.SQRT2 * rules.bonusRadius * side) / 2, 1)} of the centre.`,
    ...growth("Cells", rules.growBeyondPlots),
    ...(rules.weigh === null
      ? ["Where the match is fought for ground, 1% of the plots taken lately counts as a kill."]
      : []),
    ...(rules.weigh === "ground" ? ["A plot taken counts as a kill, and a plot given up as a loss."] : []),
    halfLife === undefined
      ? "Kills and losses never fade."
      : `${erosion.subtract > 0 ? `A count of ${formatNumber(sample)} fades` : "Kills and losses fade"} to half in ${span(halfLife)}.`,
    ...named.slice(0, MOST_FACTIONS).map((name) => needs(capitalised(name), name)),
    ...(named.length > MOST_FACTIONS
      ? [`${counted(named.length - MOST_FACTIONS, "more faction")} not shown.`]
      : []),
    needs(named.length > 0 ? "Any other faction" : "A player", undefined),
    ...(nonParticipants.length > 0
      ? [
          `The settings of ${listed(nonParticipants.map(capitalised))} have no effect: a non-participant never wins.`,
        ]
      : []),
  ];
}

function influence({ rules, touched }: Subject): string[] {
  const { transfers, arithmetic, experienceFactor, militia, militiaMinPopulation, militiaStrength, pillage } =
    rules.influence;
  if (!transfers) return ["Kills and pillage move no culture."];
  const gain = (act: Act, experience = 0) =>
    formatNumber(movesOf(rules.influence, { culture: 1000, experience }, act).moved);
  const lacksPreset = isOwn(touched.get("influence.transfers")) && !touched.has("influence.arithmetic");
  const lines = [
    ...(lacksPreset
      ? ["These figures follow the mod's description. For its code, name idw-shipped before the files."]
      : []),
    `Of 1,000 culture on the loser's plot, a kill moves ${gain("field")}, or ${gain("field", 10)} with 10 experience. A city's last defender gives ${gain("lastInCity")}, and a fort's ${gain("lastInFort")}.`,
    pillage ? `Pillage moves ${gain("pillage")}.` : "Pillage moves nothing.",
    militia
      ? `A city of ${Math.max(2, militiaMinPopulation)} or more that resists drafts militia at ${formatNumber(100 * militiaStrength)}% health.`
      : "Cities draft no militia, so the other militia settings have no effect.",
  ];
  if (arithmetic === "shipped" || isOwn(touched.get("influence.experienceFactor")))
    lines.push(
      `The shipped mod ignores experienceFactor (${experienceFactor}) and uses 0.01${arithmetic === "shipped" ? ", as these rules do" : ", as idw-shipped does"}.`,
    );
  return lines;
}

function director({ rules: { director: rules } }: Subject): string[] {
  const { weights, camera, catalogue } = rules;
  const entries = Object.values(catalogue).flatMap((domain) => Object.keys(domain)).length;
  return [
    `The camera ${camera.lookaheadSeconds > 0 ? `runs ${camera.lookaheadSeconds} s behind the match, to see fights coming` : "is live"}. A shot lasts at least ${weights.minShotSeconds} s.`,
    `A fight holds it for up to ${weights.hardMaxWatch} s, unless something scores ${weights.hardMargin} more. The catalogue has ${counted(entries, "event")}.`,
  ];
}
