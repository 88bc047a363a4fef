// How many kills win a victory cell. Each figure is found by playing the fight, with more kills or fewer.
import { quote, refuse } from "../model/diagnostics.js";
import { least } from "../model/least.js";
import { didYouMean, spelt } from "../model/spelling.js";
import { factionOf } from "../systems/victory-cells/faction.js";
import type { VictoryCellRules } from "../systems/victory-cells/settings.js";
import { type Factions, whyNoVictories } from "./cell-stage.js";
import { MOST_KILLS, Trial, type Win } from "./trial.js";

/** A fight in one cell. Without `seconds` or `perSecond`, it is over in one frame. */
export interface Fight {
  /** The faction's own losses. */
  readonly deaths?: number | undefined;
  /** How many of its kills are heroes or monsters. */
  readonly heroes?: number | undefined;
  /** Kills, heroes and losses are spread evenly over this long. */
  readonly seconds?: number | undefined;
  /** Or kills come at this pace for as long as it takes. The losses and the heroes then fall first. */
  readonly perSecond?: number | undefined;
  /** The only faction to try. */
  readonly faction?: string | undefined;
  /** The enemy's faction, which says what its heroes count for. Without it, each fights its own kind. */
  readonly against?: string | undefined;
}

/** `null` stands for never. */
export interface FactionAnswer {
  readonly faction: string;
  readonly killsToWin: number | null;
  /** From the start of the fight to the end of the frame that wins. */
  readonly wonAfterSeconds: number | null;
  /** In that fight the enemy would win the cell first, and so wipe it. The figures leave out the enemy's own score. */
  readonly enemyWinsFirst: boolean;
  /** If every kill is a hero. */
  readonly heroesToWin: number | null;
  /** The fewest whole kills a second that win if they are kept up, with no losses and no heroes. */
  readonly leastPerSecond: number | null;
}

export interface VictoryAnswer {
  readonly factions: readonly FactionAnswer[];
  /** The factions of the rules that take no part, and so never win. */
  readonly nonParticipants: readonly string[];
  /** Why no faction can win, if the rules rule it out. */
  readonly never: string | null;
}

/** As the game calls the settings of a faction that has none of its own. */
export const OTHER_FACTIONS = "Default";
export const MOST_FACTIONS = 100;

/** Throws an `InputError` for a faction that the rules lack. */
export function tryVictory(rules: VictoryCellRules, fight: Fight): VictoryAnswer {
  const { playing, nonParticipants } = factionsIn(rules);
  const names = fight.faction === undefined ? playing : [findFaction(playing, fight.faction)];
  const against = fight.against === undefined ? undefined : findFaction(playing, fight.against);
  if (names.length > MOST_FACTIONS)
    refuse("too-large", `The rules have ${names.length} factions; the limit is ${MOST_FACTIONS}. Name one.`);
  // Most factions of a mod have the same settings.
  const answers = new Map<string, Omit<FactionAnswer, "faction">>();
  const factions = names.map((faction) => {
    const key = JSON.stringify(factionOf(rules, faction));
    const sides = { attacker: faction, defender: against ?? faction };
    const answer = answers.get(key) ?? answerFor(rules, sides, fight);
    answers.set(key, answer);
    return { faction, ...answer };
  });
  return { factions, nonParticipants, never: whyNoVictories(rules) ?? null };
}

/** Those who play end with `OTHER_FACTIONS`. */
export function factionsIn({ factions, nonParticipants }: VictoryCellRules) {
  const names = Object.keys(factions);
  const idle = names.filter((name) => spelt(name || "neutral", nonParticipants) !== undefined);
  const playing = names.filter((name) => !idle.includes(name));
  if (spelt(OTHER_FACTIONS, playing) === undefined) playing.push(OTHER_FACTIONS);
  return { playing, nonParticipants: idle };
}

function findFaction(names: readonly string[], name: string): string {
  return (
    spelt(name, names) ??
    refuse(
      "unknown-faction",
      `No faction ${quote(name)} plays under these rules.${didYouMean(name, names)} Choose from ${names.slice(0, MOST_FACTIONS).join(", ")}.`,
    )
  );
}

function answerFor(
  rules: VictoryCellRules,
  factions: Factions,
  fight: Fight,
): Omit<FactionAnswer, "faction"> {
  const { framesPerSecond } = rules;
  const { deaths = 0, heroes = 0, seconds = 0, perSecond } = fight;
  const frames = Math.max(1, Math.round(seconds * framesPerSecond));
  const pace = perSecond === undefined ? undefined : perSecond / framesPerSecond;
  const trial = new Trial(rules, factions);
  const winWith = (major: number) =>
    pace === undefined ? trial.fewestOver(frames, deaths, major) : trial.atPace(pace, deaths, major);
  function isForestalled({ kills }: Win): boolean {
    const both = new Trial(rules, factions, { enemyScores: true });
    const again =
      pace === undefined ? both.spreadOver(frames, kills, deaths, heroes) : both.atPace(pace, deaths, heroes);
    return again?.isAfterEnemy ?? true;
  }
  const win = winWith(heroes);
  return {
    killsToWin: win?.kills ?? null,
    wonAfterSeconds: win ? win.frames / framesPerSecond : null,
    enemyWinsFirst: win !== undefined && isForestalled(win),
    heroesToWin: winWith(Infinity)?.kills ?? null,
    leastPerSecond: least(MOST_KILLS, (kills) => trial.atPace(kills / framesPerSecond) !== undefined) ?? null,
  };
}
