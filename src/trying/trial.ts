// Fights of one faction against another, on one spot, played until the attacker's first victory.
import { least } from "../model/least.js";
import { factionOf } from "../systems/victory-cells/faction.js";
import type { VictoryCellRules } from "../systems/victory-cells/settings.js";
import { CellStage, type Factions } from "./cell-stage.js";

export interface Win {
  readonly kills: number;
  readonly frames: number;
  readonly isAfterEnemy: boolean;
}

/** Beyond this, float32 cannot count kills one by one. */
export const MOST_KILLS = 0x1000000;
/** How long a pace is kept up, and how long a victory is waited for: losses may fade faster than kills. */
const LONGEST_SECONDS = 3600;
const AT = [40, 40] as const;
const SCORES_NOTHING = { killFactor: 0, deathFactor: 0, threshold: 1, cellRatio: 1 };

export class Trial {
  private readonly rules: VictoryCellRules;
  private readonly mostFrames: number;

  /** An enemy that scores may win the cell and so wipe it, and then more kills can do worse than fewer. */
  constructor(rules: VictoryCellRules, factions: Factions, { enemyScores = false } = {}) {
    const attacker = factionOf(rules, factions.attacker);
    const defender = { ...factionOf(rules, factions.defender), ...(!enemyScores && SCORES_NOTHING) };
    this.rules = { ...rules, factions: { attacker, defender }, nonParticipants: [] };
    this.mostFrames = Math.ceil(LONGEST_SECONDS * rules.framesPerSecond);
  }

  fewestOver(frames: number, deaths = 0, heroes = 0): Win | undefined {
    const play = (kills: number) => this.spreadOver(frames, kills, deaths, heroes);
    const kills = least(MOST_KILLS, (count) => play(count) !== undefined);
    return kills === undefined ? undefined : play(kills);
  }

  /** The first loss falls in the first frame and the last kill in the last, so that no win comes of outrunning the losses. */
  spreadOver(frames: number, kills: number, deaths: number, mostHeroes: number): Win | undefined {
    const stage = this.stage();
    const heroes = Math.min(kills, mostHeroes);
    for (let frame = 0; frame < frames; frame++) {
      const shareOf = (all: number, round = Math.floor) =>
        round((all * (frame + 1)) / frames) - round((all * frame) / frames);
      stage.advanceTo(frame);
      lose(stage, shareOf(deaths, Math.ceil));
      attack(stage, shareOf(kills - heroes), shareOf(heroes));
    }
    stage.advanceTo(frames + this.mostFrames);
    return winIn(stage, kills);
  }

  /** The losses and the heroes fall first. After those, it gives up once a whole stretch has no higher score than the last. */
  atPace(killsPerFrame: number, deaths = 0, heroes = 0): Win | undefined {
    const stage = this.stage();
    const round = roundOf(killsPerFrame, this.mostFrames);
    let stretch = { end: round, peak: -Infinity, lastPeak: -Infinity };
    lose(stage, deaths);
    for (let kills = 0; ; ) {
      // The frame of the next kill, counted from 1.
      const frames = Math.max(1, Math.ceil((kills + 1) / killsPerFrame - 1e-9));
      stage.advanceTo(frames - 1);
      const win = winIn(stage, kills);
      const isSteady = frames > stretch.end && stretch.peak <= stretch.lastPeak;
      if (win || isSteady || frames > this.mostFrames) return win;
      if (frames > stretch.end) stretch = { end: 2 * frames, peak: -Infinity, lastPeak: stretch.peak };

      const count = Math.max(1, Math.floor(frames * killsPerFrame + 1e-9) - kills);
      const major = Math.min(count, Math.max(0, heroes - kills));
      attack(stage, count - major, major);
      kills += count;
      if (major > 0) stretch = { end: frames + round, peak: -Infinity, lastPeak: -Infinity };
      else stretch.peak = Math.max(stretch.peak, stage.mapScoreOf("attacker"));
    }
  }

  private stage(): CellStage {
    return new CellStage(this.rules, { attacker: "attacker", defender: "defender" });
  }
}

function attack(stage: CellStage, ordinary: number, heroes: number): void {
  stage.kill({ side: "attacker", at: AT, count: heroes, heroes: true });
  stage.kill({ side: "attacker", at: AT, count: ordinary, heroes: false });
}

function lose(stage: CellStage, count: number): void {
  stage.kill({ side: "defender", at: AT, count, heroes: false });
}

function winIn({ victories }: CellStage, kills: number): Win | undefined {
  const victory = victories.find(({ player }) => player === "attacker");
  return victory && { kills, frames: victory.t + 1, isAfterEnemy: victory !== victories[0] };
}

/** The frames after which a pace repeats itself, such as 5 for 7 kills in 5 frames. */
function roundOf(killsPerFrame: number, most: number): number {
  let frames = 1;
  const isWhole = (kills: number) => Math.abs(kills - Math.round(kills)) < 1e-6;
  while (frames < most && !isWhole(frames * killsPerFrame)) frames++;
  return frames;
}
