// The director as a system: it passes the match to the candidates, and asks for decisions only while there is news.
// Its parts keep the delayed clock, which is the match's plus whatever the host has played within open ticks.
import { quote, warning } from "../../model/diagnostics.js";
import type { Geometry } from "../../model/geometry.js";
import type { Outcome } from "../../model/outcomes.js";
import { didYouMean } from "../../model/spelling.js";
import { copyJson } from "../../pipeline/snapshot.js";
import type { Death, OtherEvent, SystemContext, System } from "../../pipeline/system.js";
import { ShotSelector, type SavedSelector } from "./selection/shot-selector.js";
import type { DecisionTimes, Pace } from "./pace.js";
import type { DirectorRules } from "./settings.js";
import { type DirectorSetup, type SavedSetup, setupOf } from "./setup.js";

export interface SavedDirector extends SavedSetup {
  readonly decision: number;
  readonly awake: boolean;
  readonly finished: boolean;
  readonly selector: SavedSelector;
  readonly leadDue: number | null;
}

export class Director implements System {
  due = Infinity;
  selector: ShotSelector;
  readonly setup: DirectorSetup;
  /** The number of the next decision or, asleep, the least that it can be. */
  private decision: number;
  private awake: boolean;
  private finished: boolean;
  /** The tick of the match at which the lead and the caption must be checked. */
  private leadDue: number;
  private readonly context: SystemContext;
  private readonly pace: Pace;

  constructor(context: SystemContext, geometry: Geometry, rules: DirectorRules, saved?: SavedDirector) {
    this.context = context;
    this.setup = setupOf(context, geometry, rules, saved);
    this.pace = this.setup.pace;
    this.selector = new ShotSelector(this.setup, saved?.selector);
    this.decision = saved?.decision ?? 0;
    this.awake = saved?.awake ?? false;
    this.finished = saved?.finished ?? false;
    this.leadDue = saved?.leadDue ?? Infinity;
    this.schedule();
    const { viewer } = rules;
    if (!saved && viewer !== null && !context.players.has(viewer)) {
      const hint = didYouMean(
        viewer,
        context.players.seats.map(({ id }) => id),
      );
      context.report(
        warning("unknown-viewer", `director.viewer is ${quote(viewer)}, who is not in the header.${hint}`, {
          path: "director.viewer",
        }),
      );
    }
  }

  close(tick: number): void {
    if (this.leadDue > tick) this.decide(Infinity);
    else {
      this.leadDue = Infinity;
      this.selector.checkCaption(tick + this.pace.played, this.delayedTickAt(tick));
    }
    this.schedule();
  }

  death(death: Death): void {
    this.heed(this.selector.candidates.death(this.onClock(death)), death.t);
  }

  event(event: OtherEvent): void {
    this.heed(this.selector.candidates.event(this.onClock(event)), event.t);
  }

  hear(outcome: Outcome): void {
    if (outcome.type !== "culture-moved")
      this.heed(this.selector.candidates.hear(this.onClock(outcome)), outcome.t);
  }

  /** The camera catches up with the match. */
  finish(tick: number): void {
    const end = tick + this.pace.played;
    while (this.awake && this.pace.timeOf(this.decision) < end) this.decide(tick);
    this.selector.finish({ t: end, now: tick });
    this.awake = false;
    this.due = this.leadDue = Infinity;
    this.finished = true;
  }

  /** Runs the camera on, and leaves the match's tick open. */
  play(seconds: number): void {
    if (this.finished) return;
    const now = this.context.now();
    this.selector.checkCaption(now + this.pace.played, this.delayedTickAt(now));
    this.pace.played += seconds * this.setup.ticksPerSecond;
    while (this.awake && this.pace.dueOf(this.decision) < now + this.pace.played) this.decide(now);
    this.schedule();
  }

  /** The tick on screen while the match is at `now`. */
  delayedTickAt(now: number): number {
    const t = now + this.pace.played;
    return this.finished ? t : Math.max(t - this.pace.lookahead, this.selector.recorder.shot.start);
  }

  /** Carries out what the viewer asked for at once, between decisions. */
  control(now: number, act: (selector: ShotSelector, times: DecisionTimes) => void): void {
    if (this.finished) return;
    act(this.selector, { t: this.delayedTickAt(now), now });
    this.heed(true, now);
  }

  /** Forgets everything but the shot on screen, which must still be ended, and who is out. */
  reset(times: DecisionTimes): void {
    const { recorder, candidates } = this.selector.save();
    this.setup.places.clear();
    this.selector = new ShotSelector(this.setup, {
      recorder,
      candidates: { lastId: candidates.lastId, powers: candidates.powers },
    });
    this.selector.recover(times);
  }

  save(): unknown {
    const { decision, awake, finished, leadDue } = this;
    return copyJson<SavedDirector>({
      decision,
      awake,
      finished,
      played: this.pace.played,
      viewport: [this.setup.screen.width, this.setup.screen.height],
      timeline: this.setup.timeline.save(),
      leadDue,
      selector: this.selector.save(),
      sites: this.setup.places.save(),
    });
  }

  private onClock<Item extends { readonly t: number }>(item: Item): Item {
    return this.pace.played === 0 ? item : { ...item, t: item.t + this.pace.played };
  }

  /** Something happened at tick `t` of the match, which may have moved the scores or made the caption false. */
  private heed(isNews: boolean, t: number): void {
    const { selector, pace } = this;
    const checks =
      this.leadDue === Infinity && (selector.watchesLead || selector.mustRecaption(this.delayedTickAt(t)));
    if (checks) this.leadDue = this.context.now();
    if (isNews) selector.wake();
    if (isNews && !this.awake) {
      this.awake = true;
      this.decision = Math.max(this.decision, pace.firstToRead(t + pace.played));
    } else if (!checks) return;
    this.schedule();
  }

  private schedule(): void {
    const due = this.awake ? this.pace.dueOf(this.decision) - this.pace.played : Infinity;
    this.due = Math.min(this.leadDue, this.pace.played > 0 ? Math.max(due, this.context.now()) : due);
  }

  /** `latest` is the last tick of the match that a shot's outcome may bear. */
  private decide(latest: number): void {
    const { pace, selector } = this;
    const t = pace.timeOf(this.decision);
    const horizon = t + pace.lookahead;
    const times = { t, now: Math.min(this.pace.played > 0 ? this.context.now() : horizon, latest) };
    selector.candidates.powers.checkLead(horizon);
    this.decision += Math.max(1, Math.floor(selector.decide(times) / this.setup.rules.camera.tickSeconds));
    this.awake = selector.steer(times, pace.timeOf(this.decision));
  }
}
