// How many kills win a victory cell. Each figure is found by playing the fight, with more kills or fewer.
import { quote, refuse } from "../model/diagnostics.js";
import { least } from "../model/least.js";
import { didYouMean, spelt } from "../model/spelling.js";
import { factionOf } from "../systems/victory-cells/faction.js";
import type { VictoryCellRules } from "../systems/victory-cells/settings.js";
import { CellStage, type Factions, whyNoVictories } from "./cell-stage.js";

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
  /** The enemy's faction. Without it, each fights its own kind. */
  readonly against?: string | undefined;
}

/** `null` stands for never. */
export interface FactionAnswer {
  readonly faction: string;
  readonly killsToWin: number | null;
  /** From the start of the fight to the end of the frame that wins. */
  readonly wonAfterSeconds: number | null;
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

export interface Win {
  readonly kills: number;
  readonly frames: number;
}

/** As the game calls the settings of a faction that has none of its own. */
export const OTHER_FACTIONS = "Default";
/** Beyond this, float32 cannot count kills one by one. */
const MOST_KILLS = 0x1000000;
const MOST_FACTIONS = 100;
/** How long a pace is kept up, and how long a victory is waited for: losses may fade faster than kills. */
const LONGEST_SECONDS = 3600;
const AT = [40, 40] as const;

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
    const answer = answers.get(key) ?? answerFor(new Trial(rules, sides), rules.framesPerSecond, fight);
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

function answerFor(trial: Trial, framesPerSecond: number, fight: Fight): Omit<FactionAnswer, "faction"> {
  const { deaths = 0, heroes = 0, seconds = 0, perSecond } = fight;
  const frames = Math.max(1, Math.round(seconds * framesPerSecond));
  const winWith = (major: number) =>
    perSecond === undefined
      ? trial.fewestOver(frames, deaths, major)
      : trial.atPace(perSecond / framesPerSecond, deaths, major);
  const win = winWith(heroes);
  return {
    killsToWin: win?.kills ?? null,
    wonAfterSeconds: win ? win.frames / framesPerSecond : null,
    heroesToWin: winWith(Infinity)?.kills ?? null,
    leastPerSecond: least(MOST_KILLS, (pace) => trial.atPace(pace / framesPerSecond) !== undefined) ?? null,
  };
}

/** Fights of one faction against another, in one cell. Each gives the attacker's first victory, if it has one. */
export class Trial {
  private readonly rules: VictoryCellRules;
  private readonly factions: Factions;
  private readonly mostFrames: number;

  constructor(rules: VictoryCellRules, factions: Factions) {
    this.rules = rules;
    this.factions = factions;
    this.mostFrames = Math.ceil(LONGEST_SECONDS * rules.framesPerSecond);
  }

  fewestOver(frames: number, deaths = 0, heroes = 0): Win | undefined {
    const play = (kills: number) => this.spreadOver(frames, kills, deaths, Math.min(kills, heroes));
    const kills = least(MOST_KILLS, (count) => play(count) !== undefined);
    return kills === undefined ? undefined : play(kills);
  }

  /** It gives up once the score has stopped rising. */
  atPace(killsPerFrame: number, deaths = 0, heroes = 0): Win | undefined {
    const stage = new CellStage(this.rules, this.factions);
    stage.kill({ side: "defender", at: AT, count: deaths, heroes: false });
    let [kills, peak, earlierPeak, checkAt] = [
      0,
      -Infinity,
      -Infinity,
      roundOf(killsPerFrame, this.mostFrames),
    ];
    for (;;) {
      // The frame of the next kill, counted from 1.
      const frames = Math.max(1, Math.ceil((kills + 1) / killsPerFrame - 1e-9));
      stage.advanceTo(frames - 1);
      const win = winIn(stage, kills);
      if (win || frames > this.mostFrames || (frames > checkAt && peak <= earlierPeak)) return win;
      if (frames > checkAt) [earlierPeak, peak, checkAt] = [peak, -Infinity, 2 * frames];
      const count = Math.max(1, Math.floor(frames * killsPerFrame + 1e-9) - kills);
      attack(stage, count, Math.min(count, Math.max(0, heroes - kills)));
      kills += count;
      peak = Math.max(peak, stage.mapScoreOf("attacker"));
    }
  }

  /** The first loss falls in the first frame and the last kill in the last, so that no win comes of outrunning the losses. */
  spreadOver(frames: number, kills: number, deaths: number, heroes: number): Win | undefined {
    const stage = new CellStage(this.rules, this.factions);
    for (let frame = 0; frame < frames; frame++) {
      const shareOf = (all: number, round = Math.floor) =>
        round((all * (frame + 1)) / frames) - round((all * frame) / frames);
      stage.advanceTo(frame);
      stage.kill({ side: "defender", at: AT, count: shareOf(deaths, Math.ceil), heroes: false });
      attack(stage, shareOf(kills - heroes) + shareOf(heroes), shareOf(heroes));
    }
    stage.advanceTo(frames + this.mostFrames);
    return winIn(stage, kills);
  }
}

function attack(stage: CellStage, kills: number, heroes: number): void {
  stage.kill({ side: "attacker", at: AT, count: heroes, heroes: true });
  stage.kill({ side: "attacker", at: AT, count: kills - heroes, heroes: false });
}

function winIn({ victories }: CellStage, kills: number): Win | undefined {
  const victory = victories.find(({ player }) => player === "attacker");
  return victory && { kills, frames: victory.t + 1 };
}

/** The frames after which a pace repeats itself, such as 5 for 7 kills in 5 frames. */
function roundOf(killsPerFrame: number, most: number): number {
  let frames = 1;
  const isWhole = (kills: number) => Math.abs(kills - Math.round(kills)) < 1e-6;
  while (frames < most && !isWhole(frames * killsPerFrame)) frames++;
  return frames;
}
