// At each decision, holds the shot on screen or starts another, and steers the camera.
import type { ShotRule } from "../../../model/shots.js";
import { Aiming } from "../camera/aim.js";
import { type SavedRecorder, ShotRecorder, type ShotSubject } from "../camera/shot-recorder.js";
import { Candidates, type SavedCandidates } from "../candidates/candidates.js";
import { type Fight, isFight } from "../candidates/fight.js";
import type { NewsTip } from "../candidates/tips.js";
import { Captions, type SavedCaptions } from "../captions/captions.js";
import { type DecisionTimes, NEVER } from "../pace.js";
import type { CameraView } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { NEAR_SECONDS, plannedCut } from "./cut-plan.js";
import { type Cut, cutFor, yieldsTo } from "./holding.js";
import { Parking, type ParkingState } from "./parking.js";
import { pick, type ScoredTip } from "./score.js";
import { type SavedScorer, TipScorer } from "./tip-scorer.js";
import { type SavedTipShots, TipShots } from "./tip-shots.js";

/** A fight whose next loss is further off than this can wait for the shortest shot to end. */
const URGENT_SECONDS = 1;
/** A camera that plans is never surprised. It can decide this seldom, until a loss in a fight off screen is near. */
const CALM_SECONDS = 1;

/** A shot with more goes on in a new one, so that the state stays small. */
const MOST_CAPTIONS = 64;

export interface SavedSelector {
  readonly state: SavedTipShots & { readonly resumesAt: number | null };
  readonly candidates: Partial<SavedCandidates>;
  readonly scorer: SavedScorer;
  readonly parking: ParkingState;
  readonly recorder: SavedRecorder;
  readonly captions: SavedCaptions;
}

export class ShotSelector {
  readonly candidates: Candidates;
  readonly recorder: ShotRecorder;
  private readonly setup: DirectorSetup;
  private readonly scorer: TipScorer;
  private readonly captions: Captions;
  private readonly parking: Parking;
  private readonly aiming: Aiming;
  private readonly tipShots: TipShots;
  /** The seconds between calm decisions, or 0 for a camera that does not plan. */
  private readonly calmSeconds: number;
  /** When the director takes the camera back from the viewer, or `null` until they let go. */
  private resumesAt: number | null;

  constructor(setup: DirectorSetup, saved?: Partial<SavedSelector>) {
    const { weights, camera } = setup.rules;
    this.setup = setup;
    const plans = weights.planCuts && camera.lookaheadSeconds > weights.minShotSeconds;
    this.calmSeconds = plans ? Math.min(CALM_SECONDS, camera.lookaheadSeconds / 2) : 0;
    this.resumesAt = saved?.state?.resumesAt ?? null;
    this.candidates = new Candidates(setup, saved?.candidates);
    this.scorer = new TipScorer(setup, this.candidates, saved?.scorer);
    this.captions = new Captions(setup, this.candidates, saved?.captions);
    this.parking = new Parking(setup, this.candidates, saved?.parking);
    this.recorder = new ShotRecorder(setup, this.parking.overview(), saved?.recorder);
    this.aiming = new Aiming(setup, this.candidates, this.recorder.path);
    const { candidates, scorer, captions, aiming, recorder } = this;
    this.tipShots = new TipShots(setup, { candidates, scorer, captions, aiming, recorder }, saved?.state);
    // JSON has made two of the tip on screen.
    const { tip } = recorder.shot;
    if (tip) recorder.amend({ tip: candidates.find(tip.id) ?? tip });
  }

  /** Whether a lead must be checked at every tick: it is on screen, or the camera must know when it was lost. */
  get watchesLead(): boolean {
    return (
      this.candidates.powers.watchesLead &&
      (this.setup.rules.camera.lookaheadSeconds > 0 || this.recorder.shot.entry === "lead_change")
    );
  }

  /** There is news, or the viewer has acted. */
  wake(): void {
    this.parking.wake();
  }

  /** Holds the shot or starts another. Returns the seconds for which the next decision can wait. */
  decide(times: DecisionTimes): number {
    const { t } = times;
    const { candidates, recorder, resumesAt } = this;
    const { mode, tip } = recorder.shot;
    recorder.amend({ tip: candidates.update(t, tip, mode === "manual" ? mode : "busy") });
    if (mode === "manual" && (resumesAt === null || t < resumesAt)) return 0;

    if (mode === "manual" || this.isLost()) this.recover(times);
    else this.holdOrCut(times);
    const soon = t + NEAR_SECONDS * this.setup.ticksPerSecond;
    const isDueOffScreen = (fight: Fight) => fight !== recorder.shot.tip && fight.next <= soon;
    if (this.calmSeconds === 0 || candidates.queue.next < t + this.calmSeconds * this.setup.ticksPerSecond)
      return 0;
    return candidates.fights.all.some(isDueOffScreen) ? 0 : this.calmSeconds;
  }

  /** Whether a false caption would stay for a whole turn, if it waited for the next decision. */
  mustRecaption(t: number): boolean {
    return this.setup.context.clock.turns && this.captions.hasLapsed(t);
  }

  /** Tick `now` is over. A caption that it made false, as by a change of lead, leaves at once, at the delayed tick `t`. */
  checkCaption(now: number, t: number): void {
    this.candidates.powers.checkLead(now);
    if (this.recorder.shot.entry === "lead_change" || this.mustRecaption(t))
      this.caption(this.recorder.path.viewAt(t), t);
  }

  /** Aims the camera until the delayed tick `until`. Returns whether a later decision could change anything. */
  steer(times: DecisionTimes, until: number): boolean {
    const { t } = times;
    const { candidates, recorder, setup } = this;
    const { path, shot } = recorder;
    if (shot.mode === "manual") return !candidates.quiet || this.resumesAt !== null;
    const view = this.aiming.viewOf(shot.aim, shot.tip);
    if (shot.aim.on === "activity" || shot.aim.on === "meeting")
      recorder.amend({ aim: { on: shot.aim.on, at: { x: view.x, y: view.y } } });
    this.caption(view, t);
    const settled = t - shot.start >= setup.rules.weights.minShotSeconds * setup.ticksPerSecond;
    const reframes =
      settled && (path.isFar(t, view) || path.full || shot.earlierCaptions.length >= MOST_CAPTIONS);
    if (reframes) recorder.reframe(view, times);
    const moved = path.pan(t, until, view);
    const isBusy = moved || reframes || !settled || !candidates.quiet || this.captions.isUnsettled(shot);
    return isBusy || shot.mode !== "park" || !this.parking.resting;
  }

  takeControl(times: DecisionTimes, wanted: Partial<CameraView>): void {
    const { t } = times;
    const { recorder } = this;
    const here = recorder.path.viewAt(t);
    this.resumesAt = null;
    if (recorder.shot.mode !== "manual") {
      recorder.start({ mode: "manual", aim: { on: "viewer" } }, here, "manual", times);
      this.caption(here, t);
    } else if (recorder.path.full) recorder.reframe(here, times);
    if (Object.keys(wanted).length > 0) recorder.path.place(t, { ...here, ...wanted });
  }

  release(t: number): void {
    if (this.recorder.shot.mode !== "manual") return;
    this.resumesAt ??= t + this.setup.rules.camera.manualResumeSeconds * this.setup.ticksPerSecond;
  }

  clear(times: DecisionTimes): void {
    this.candidates.clear();
    this.scorer.clear();
    if (this.recorder.shot.mode !== "manual") this.recover(times);
  }

  recover(times: DecisionTimes): void {
    const others = this.scorer.challengers(times.t, null);
    this.carryOut({ rule: "recover", to: pick(others, this.setup.rules.story) }, others, times);
  }

  /** Ends the last shot. A host may keep the camera up, so its caption becomes the result. */
  finish({ t, now }: DecisionTimes): void {
    this.recorder.end(t, now, "match-end");
    this.recorder.recaption(t, this.captions.last(now));
  }

  save(): SavedSelector {
    return {
      state: { ...this.tipShots.save(), resumesAt: this.resumesAt },
      candidates: this.candidates.save(),
      scorer: this.scorer.save(),
      parking: this.parking.save(),
      recorder: this.recorder.save(),
      captions: this.captions.save(),
    };
  }

  private isLost(): boolean {
    const { aim } = this.recorder.shot;
    return aim.on === "character" && !this.candidates.roster.get(aim.id)?.at;
  }

  private holdOrCut(times: DecisionTimes): void {
    const { t } = times;
    const { rules, screen, ticksPerSecond } = this.setup;
    const { shot } = this.recorder;
    const { tip, score, aim } = shot;
    if (tip && aim.on === "fight") this.tipShots.keepUp(tip as Fight);
    const age = (t - shot.since) / ticksPerSecond;
    const shotAge = (t - shot.start) / ticksPerSecond;
    const mustGuess = rules.weights.combatInterrupts && this.candidates.meetings.guesses.length > 0;
    const meeting = mustGuess ? this.parking.bestMeeting() : undefined;
    const challengers = this.scorer.challengers(t, shot.mode === "aftermath" ? null : tip);
    const others = meeting ? challengers.filter((other) => !yieldsTo(meeting, other)) : challengers;
    const elsewhere =
      meeting && screen.apart(meeting, this.recorder.path.viewAt(t)) > 0.5 ? meeting : undefined;
    const spent = this.isSpent(age, t);
    // A camera that puts fights first does not wait, and the caption then stays over the cut.
    const isBeingRead = !rules.weights.combatInterrupts && this.captions.isBeingRead(t);
    if (spent || elsewhere || others.length > 0) {
      const current = tip && score ? this.scorer.rate(tip, score, t) : undefined;
      const isUrgent = ({ tip: other }: ScoredTip) =>
        isFight(other) && (other.passed !== NEVER || other.next - t <= URGENT_SECONDS * ticksPerSecond);
      const plan =
        this.calmSeconds > 0 && current
          ? () => plannedCut(this.setup, this.candidates.fights, t, current, others)
          : undefined;
      const isSequel = ({ tip: other }: ScoredTip) => (tip as Fight).decided && other.entry === "hero_falls";
      const cut = cutFor(
        {
          mode: shot.mode,
          current,
          age,
          shotAge,
          spent,
          isBeingRead,
          others,
          isUrgent,
          isSequel,
          plan,
          meeting: elsewhere,
        },
        rules,
      );
      if (cut) {
        if (tip && cut.rule === "max-watch") this.candidates.startCooldown(tip, t);
        const isOn = current && aim.on === "fight" && (tip as Fight).live;
        this.carryOut(cut, isOn ? [...others, current] : others, times);
        return;
      }
    }
    if (shot.mode === "park" && !isBeingRead && (shotAge === 0 || shotAge >= rules.weights.minShotSeconds)) {
      const stop = this.parking.next(t, aim, age);
      if (stop) this.start(stop, "dwell", times);
    }
  }

  private isSpent(age: number, t: number): boolean {
    const { mode, tip, aim } = this.recorder.shot;
    if (!tip) return aim.on === "character" && !this.candidates.roster.get(aim.id)?.alive;
    if (mode === "aftermath") return age >= this.setup.rules.story.aftermathSeconds;
    return isFight(tip)
      ? !tip.live
      : age >= this.setup.entry(tip.entry).dwell || !this.candidates.holds(tip as NewsTip, t);
  }

  private carryOut({ rule, to }: Cut, field: readonly ScoredTip[], times: DecisionTimes): void {
    const { t } = times;
    const { story } = this.setup.rules;
    const aftermath =
      to === "aftermath" ? this.tipShots.aftermathOf(this.recorder.shot.tip as Fight) : undefined;
    const chosen = to === "aftermath" ? pick(field, story) : to;
    this.start(
      aftermath ?? (chosen ? this.tipShots.show(chosen, field, t) : this.parking.first(t)),
      rule,
      times,
    );
  }

  private start(subject: ShotSubject, rule: ShotRule, times: DecisionTimes): void {
    const view = this.aiming.viewOf(subject.aim, subject.tip);
    this.recorder.start(subject, view, rule, times);
    this.caption(view, times.t);
  }

  private caption(view: CameraView, t: number): void {
    const caption = this.captions.next(this.recorder.shot, view, t);
    if (caption) this.recorder.recaption(t, caption);
  }
}
