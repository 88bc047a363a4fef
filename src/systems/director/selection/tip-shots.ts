// Makes the shot of a tip that has been chosen, and keeps that of a fight up to date.
import type { Shot, ShotMode } from "../../../model/shots.js";
import type { Aim, Aiming } from "../camera/aim.js";
import type { ShotRecorder, ShotSubject } from "../camera/shot-recorder.js";
import type { Candidates } from "../candidates/candidates.js";
import { type Fight, isFight } from "../candidates/fight.js";
import type { NewsTip, Tip } from "../candidates/tips.js";
import type { Captions } from "../captions/captions.js";
import type { DirectorSetup } from "../setup.js";
import type { ScoredTip } from "./score.js";
import type { TipScorer } from "./tip-scorer.js";

export interface SavedTipShots {
  /** The entry that the tip on screen was recorded under. */
  readonly shownAs: string;
}

interface Parts {
  readonly candidates: Candidates;
  readonly scorer: TipScorer;
  readonly captions: Captions;
  readonly aiming: Aiming;
  readonly recorder: ShotRecorder;
}

export class TipShots {
  private readonly setup: DirectorSetup;
  private readonly parts: Parts;
  private shownAs: string;

  constructor(setup: DirectorSetup, parts: Parts, saved?: SavedTipShots) {
    this.setup = setup;
    this.parts = parts;
    this.shownAs = saved?.shownAs ?? "";
  }

  /** The shot of the tip that was chosen from `field`. The tip counts as shown from now on. */
  show(chosen: ScoredTip, field: readonly ScoredTip[], t: number): ShotSubject {
    const { candidates, scorer, aiming, recorder } = this.parts;
    const { tip, entry, score } = chosen;
    if (!isFight(tip)) (tip as NewsTip).variant = scorer.showsOf(tip.entry);
    const subject = {
      aim: aiming.aimAt(tip, t, recorder.shot.aim),
      mode: this.modeOf(tip),
      tip,
      score,
      runnerUp: this.runnerUpTo(chosen, field, t),
    };
    scorer.record(entry);
    candidates.markShown(tip, t);
    this.shownAs = entry.id;
    return subject;
  }

  /** A fight's mode and arc change as it grows. */
  keepUp(fight: Fight): void {
    const { setup } = this;
    const { scorer, recorder } = this.parts;
    recorder.amend({ mode: this.modeOf(fight) });
    if (fight.entry !== this.shownAs) scorer.amend(setup.entry(this.shownAs), setup.entry(fight.entry));
    this.shownAs = fight.entry;
  }

  /** None for a fight that came to nothing, or that is only pausing. */
  aftermathOf(fight: Fight): ShotSubject | undefined {
    const { roster, stories, fights } = this.parts.candidates;
    if (this.setup.rules.story.aftermathSeconds === 0 || fights.all.includes(fight)) return undefined;
    if (fight.subjects.length === 0 && fight.members.every(({ lost, gained }) => lost + gained === 0))
      return undefined;
    const survivors = roster.inSight(fight.subjects);
    const survivor =
      survivors.find(({ id }) => roster.isPinned(id)) ??
      survivors.find(({ id }) => roster.isMain(id)) ??
      survivors.find(({ id }) => stories.principalsOf(fight).includes(id));
    const aim: Aim = survivor ? { on: "character", id: survivor.id } : { on: "activity", at: fight.at };
    return { mode: "aftermath", tip: fight, aim };
  }

  save(): SavedTipShots {
    return { shownAs: this.shownAs };
  }

  private modeOf(tip: Tip): ShotMode {
    if (isFight(tip)) return this.parts.candidates.holdsHard(tip) ? "hard" : "soft";
    return this.setup.entry(tip.entry).class === "fill" ? "fill" : "normal";
  }

  private runnerUpTo(chosen: ScoredTip, field: readonly ScoredTip[], t: number): Shot["runnerUp"] {
    const [next] = field
      .filter(({ tip }) => tip !== chosen.tip)
      .sort((a, b) => b.score.total - a.score.total || a.tip.id - b.tip.id);
    if (!next) return null;
    return {
      tip: this.parts.recorder.describe(next.tip),
      caption: this.parts.captions.options.ofTip(next.tip, t),
      shortfall: chosen.score.total - next.score.total,
    };
  }
}
