// The gallery is where a broadcast is cut: at each decision it holds the shot or starts another, and aims the camera.
import type { ShotMode, ShotRule } from "../model/shots.js";
import type { Stage } from "../pipeline/system.js";
import { Captions, isFight } from "./captions.js";
import { NEAR_SECONDS, plannedCut } from "../systems/director/selection/cut-plan.js";
import type { Fight } from "../systems/director/candidates/fight.js";
import { frame } from "../systems/director/camera/framing.js";
import { judge, type Verdict } from "../systems/director/selection/holding.js";
import { Newsroom, type SavedNewsroom } from "../systems/director/candidates/candidates.js";
import { NEVER, type Times } from "../systems/director/pace.js";
import { type Aim, Parking, type ParkingState } from "../systems/director/selection/parking.js";
import { Recorder, type SavedRecorder, type Subject } from "./recorder.js";
import { RunningOrder, type SavedOrder } from "../systems/director/selection/tip-scorer.js";
import { type Candidate, pick } from "../systems/director/selection/score.js";
import type { Spot, View } from "../systems/director/screen.js";
import type { Studio } from "./studio.js";
import type { NewsTip, Tip } from "../systems/director/candidates/tips.js";

/** A path this long goes on in a new shot, so that the state stays small. */
const MOST_KEYFRAMES = 256;
/** A fight whose next loss is further off than this can wait for the shortest shot to end. */
const URGENT_SECONDS = 1;
/** A camera that plans is never surprised. It can decide this seldom, until a loss in a fight off screen is near. */
const CALM_SECONDS = 1;

interface GalleryState {
  /** The entry that the tip on screen was recorded under, and how far its caption has come. */
  shownAs: string;
  captionStage: number;
  /** When the director takes the camera back from the viewer, or `null` until they let go. */
  resumesAt: number | null;
}

export interface SavedGallery {
  readonly state: GalleryState;
  readonly news: Partial<SavedNewsroom>;
  readonly order: SavedOrder;
  readonly parking: ParkingState;
  readonly recorder: SavedRecorder;
}

export class Gallery {
  readonly news: Newsroom;
  readonly recorder: Recorder;
  readonly parking: Parking;
  private readonly order: RunningOrder;
  private readonly captions: Captions;
  private readonly studio: Studio;
  private readonly state: GalleryState;
  /** The seconds between calm decisions, or 0 for a camera that does not plan. */
  private readonly calm: number;

  constructor(stage: Stage, studio: Studio, saved?: Partial<SavedGallery>) {
    const { weights, camera } = studio.rules;
    this.studio = studio;
    const plans = weights.planCuts && camera.lookaheadSeconds > weights.minShotSeconds;
    this.calm = plans ? Math.min(CALM_SECONDS, camera.lookaheadSeconds / 2) : 0;
    this.state = saved?.state ?? { shownAs: "", captionStage: 0, resumesAt: null };
    this.news = new Newsroom(studio, saved?.news);
    this.order = new RunningOrder(studio, this.news, saved?.order);
    this.captions = new Captions(studio, this.news.roster);
    this.parking = new Parking(studio, this.news, this.captions, saved?.parking);
    this.recorder = new Recorder(stage, studio, this.parking.overview(), saved?.recorder);
    // JSON has made two of the tip on screen.
    const { take } = this.recorder;
    take.tip =
      [...this.news.fights.all, ...this.news.board.tips].find(({ id }) => id === take.tip?.id) ?? take.tip;
  }

  /** Holds the shot or starts another. Returns the seconds for which the next decision can wait. */
  decide(times: Times): number {
    const { t } = times;
    const { news, recorder, state } = this;
    const { mode, tip } = recorder.take;
    recorder.take.tip = news.update(t, tip, mode === "manual" ? mode : "busy");
    if (mode === "manual" && (state.resumesAt === null || t < state.resumesAt)) return 0;

    if (mode === "manual" || this.isLost()) this.recover(times);
    else this.holdOrCut(times);
    const soon = t + NEAR_SECONDS * this.studio.second;
    const calls = (fight: Fight) => fight !== recorder.take.tip && fight.next <= soon;
    return news.fights.all.some(calls) ? 0 : this.calm;
  }

  /** Aims the camera until tick `until` of the picture. Returns whether a later decision could change anything. */
  steer(times: Times, until: number): boolean {
    const { t } = times;
    const { news, recorder, studio } = this;
    const { rig, take } = recorder;
    if (take.mode === "manual") return !news.quiet || this.state.resumesAt !== null;
    const view = this.viewOf(take.aim, take.tip);
    if (take.aim.on === "activity") take.aim = { on: "activity", at: { x: view.x, y: view.y } };
    const settled = t - take.start >= studio.rules.weights.minShotSeconds * studio.second;
    const reframes = settled && (rig.isFar(t, view) || rig.path.length >= MOST_KEYFRAMES);
    if (reframes) recorder.reframe(view, times);
    const moved = rig.pan(t, until, view);
    return moved || reframes || !settled || !news.quiet || take.mode !== "park" || !this.parking.resting;
  }

  takeControl(times: Times, wanted: Partial<View>): void {
    const { t } = times;
    const { recorder } = this;
    const here = recorder.rig.viewAt(t);
    this.state.resumesAt = null;
    if (recorder.take.mode !== "manual") {
      recorder.start(
        { mode: "manual", aim: { on: "viewer" }, caption: this.captions.of("manual"), sides: [] },
        here,
        "manual",
        times,
      );
    } else if (recorder.rig.path.length >= MOST_KEYFRAMES) recorder.reframe(here, times);
    if (Object.keys(wanted).length > 0) recorder.rig.place(t, { ...here, ...wanted });
  }

  release(t: number): void {
    if (this.recorder.take.mode !== "manual") return;
    this.state.resumesAt ??= t + this.studio.rules.camera.manualResumeSeconds * this.studio.second;
  }

  clear(times: Times): void {
    this.news.clear();
    this.order.clear();
    if (this.recorder.take.mode !== "manual") this.recover(times);
  }

  recover(times: Times): void {
    const others = this.order.challengers(times.t, null);
    this.carryOut({ rule: "recover", to: pick(others, this.studio.rules.story) }, others, times);
  }

  save(): SavedGallery {
    const { state, news, order, parking, recorder } = this;
    return {
      state,
      news: news.save(),
      order: order.save(),
      parking: parking.state,
      recorder: recorder.save(),
    };
  }

  private isLost(): boolean {
    const { aim } = this.recorder.take;
    return aim.on === "character" && !this.news.roster.get(aim.id)?.at;
  }

  private holdOrCut(times: Times): void {
    const { t } = times;
    const { rules, second } = this.studio;
    const { take } = this.recorder;
    const { tip, score, aim } = take;
    if (tip && aim.on === "fight") this.keepUp(tip as Fight, t);
    const age = (t - take.since) / second;
    const shotAge = (t - take.start) / second;
    const others = this.order.challengers(t, take.mode === "aftermath" ? null : tip);
    const spent = this.isSpent(age);
    if (spent || others.length > 0) {
      const current = tip && score ? this.order.rate(tip, score, t) : undefined;
      const isUrgent = ({ tip: other }: Candidate) =>
        isFight(other) && (other.passed !== NEVER || other.next - t <= URGENT_SECONDS * second);
      const plan =
        this.calm > 0 && current
          ? () => plannedCut(this.studio, this.news.fights, t, current, others)
          : undefined;
      const verdict = judge({ mode: take.mode, current, age, shotAge, spent, others, isUrgent, plan }, rules);
      if (verdict) {
        if (tip && verdict.rule === "max-watch") tip.restsUntil = t + rules.weights.cooldownSeconds * second;
        const isOn = current && aim.on === "fight" && (tip as Fight).live;
        this.carryOut(verdict, isOn ? [...others, current] : others, times);
        return;
      }
    }
    if (take.mode === "park" && (shotAge === 0 || shotAge >= rules.weights.minShotSeconds)) {
      const stop = this.parking.next(t, aim, age);
      if (stop) this.start(stop, "dwell", times);
    }
  }

  private isSpent(age: number): boolean {
    const { mode, tip, aim } = this.recorder.take;
    if (!tip) return aim.on === "character" && !this.news.roster.get(aim.id)?.alive;
    if (mode === "aftermath") return age >= this.studio.rules.story.aftermathSeconds;
    return isFight(tip) ? !tip.live : age >= this.studio.entry(tip.entry).dwell;
  }

  /** A fight's mode, arc and caption change as it grows. */
  private keepUp(fight: Fight, t: number): void {
    const { state, studio, order, recorder } = this;
    recorder.take.mode = this.modeOf(fight);
    if (fight.entry !== state.shownAs) order.amend(studio.entry(state.shownAs), studio.entry(fight.entry));
    state.shownAs = fight.entry;
    const stage = this.captions.stageOf(fight, t);
    if (stage !== state.captionStage) recorder.recaption(t, this.captions.ofTip(fight, t, fight.id));
    state.captionStage = stage;
  }

  private modeOf(tip: Tip): ShotMode {
    if (isFight(tip)) return this.news.holdsHard(tip) ? "hard" : "soft";
    return this.studio.entry(tip.entry).class === "fill" ? "fill" : "normal";
  }

  private carryOut({ rule, to }: Verdict, field: readonly Candidate[], times: Times): void {
    const { t } = times;
    const { story } = this.studio.rules;
    const aftermath = to === "aftermath" ? this.aftermathOf(this.recorder.take.tip as Fight) : undefined;
    const chosen = to === "aftermath" ? pick(field, story) : to;
    this.start(aftermath ?? (chosen ? this.show(chosen, field, t) : this.parking.first(t)), rule, times);
  }

  /** None for a fight that is only pausing, since its losses so far include some ahead of the picture. */
  private aftermathOf(fight: Fight): Subject | undefined {
    const { roster, ledger, fights } = this.news;
    if (this.studio.rules.story.aftermathSeconds === 0 || fights.all.includes(fight)) return undefined;
    const survivors = roster.inSight(fight.subjects);
    const survivor =
      survivors.find(({ id }) => roster.pinned.includes(id)) ??
      survivors.find(({ id }) => roster.isMain(id)) ??
      survivors.find(({ id }) => ledger.principalsOf(fight).includes(id));
    const aim: Aim = survivor ? { on: "character", id: survivor.id } : { on: "activity", at: fight.at };
    return {
      mode: "aftermath",
      tip: fight,
      aim,
      caption: this.captions.ofAftermath(fight, survivor),
      sides: [],
    };
  }

  private show({ tip, entry, score }: Candidate, field: readonly Candidate[], t: number): Subject {
    const { order, state, recorder } = this;
    const captionOf = (one: Tip) =>
      this.captions.ofTip(one, t, isFight(one) ? one.id : order.showsOf(one.entry));
    const [second] = field
      .filter((other) => other.tip !== tip)
      .sort((a, b) => b.score.total - a.score.total || a.tip.id - b.tip.id);
    const runnerUp = second
      ? {
          tip: recorder.describe(second.tip),
          caption: captionOf(second.tip),
          shortfall: score.total - second.score.total,
        }
      : null;
    const subject = {
      aim: this.aimAt(tip, t),
      caption: captionOf(tip),
      sides: [],
      mode: this.modeOf(tip),
      tip,
      score,
      runnerUp,
    };
    order.record(entry);
    if (entry.class !== "fill") this.news.ledger.show(tip, t);
    const fallen = entry.id === "hero_falls" && this.news.roster.get(tip.subjects[0]);
    if (fallen) fallen.mourned = true;
    tip.shown = true;
    state.shownAs = entry.id;
    state.captionStage = isFight(tip) ? this.captions.stageOf(tip, t) : 0;
    return subject;
  }

  private aimAt(tip: Tip, t: number): Aim {
    if (isFight(tip)) return { on: "fight" };
    const { follows, at } = tip as NewsTip;
    if (follows !== null && this.news.roster.get(follows)?.at) return { on: "character", id: follows };
    if (at) return { on: "spot", at };
    const { x, y, zoom } = this.recorder.rig.viewAt(t);
    return zoom === 1 ? { on: "activity", at: { x, y } } : { on: "overview" };
  }

  private start(subject: Subject, rule: ShotRule, times: Times): void {
    this.recorder.start(subject, this.viewOf(subject.aim, subject.tip), rule, times);
  }

  private viewOf(aim: Aim, tip: Tip | null | undefined): View {
    const spot = this.spotOf(aim, tip);
    return spot ? { x: spot.x, y: spot.y, zoom: 1 } : this.recorder.rig.overview();
  }

  private spotOf(aim: Aim, tip: Tip | null | undefined): Spot | null | undefined {
    const { activity, fights, roster } = this.news;
    if (aim.on === "character") return roster.get(aim.id)?.at;
    if (aim.on === "activity") return activity.around(aim.at);
    if (aim.on === "spot") return aim.at;
    if (aim.on !== "fight" || !tip?.at) return undefined;
    const { screen, rules } = this.studio;
    return frame(
      screen,
      fights.field.cells,
      tip.at,
      rules.camera.parkOnActivity ? activity.around(tip.at) : undefined,
    );
  }
}
