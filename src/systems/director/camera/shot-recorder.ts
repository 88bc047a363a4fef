// Holds the shot on screen, and hands each finished one to the host.
import type { Keyframe, Shot, ShotMode, ShotRule, ShotScore, ShotTip } from "../../../model/shots.js";
import type { DecisionTimes } from "../pace.js";
import type { Aim } from "./aim.js";
import { type Camera, cameraIn } from "./playback.js";
import { CameraPath } from "./camera-path.js";
import type { CameraView } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import type { Tip } from "../candidates/tips.js";

export interface Caption {
  readonly caption: string;
  /** Its id in the catalogue, and the seats that it is about. */
  readonly entry: string;
  readonly sides: readonly number[];
}

/** Only a shot that goes on from another has a caption to start with. */
export interface ShotSubject extends Partial<Caption> {
  readonly aim: Aim;
  /** Without one, it is a park. */
  readonly mode?: ShotMode;
  readonly tip?: Tip | null;
  readonly score?: ShotScore | null;
  readonly runnerUp?: Shot["runnerUp"];
}

/** The shot on screen. */
export interface OpenShot {
  aim: Aim;
  caption: string;
  entry: string;
  sides: readonly number[];
  mode: ShotMode;
  tip: Tip | null;
  readonly score: ShotScore | null;
  readonly runnerUp: Shot["runnerUp"];
  readonly start: number;
  /** When the camera came to this subject, which is before `start` after a reframing. */
  since: number;
  readonly beganBy: ShotRule;
  readonly transition: Shot["transition"];
  readonly earlierCaptions: (readonly [
    until: number,
    caption: string,
    entry: string,
    players: readonly string[],
  ])[];
}

/** The keys are those of released snapshots. */
export interface SavedRecorder {
  readonly take: OpenShot;
  readonly path: Keyframe[];
}

export class ShotRecorder {
  readonly path: CameraPath;
  private open: OpenShot;
  private readonly setup: DirectorSetup;

  constructor(setup: DirectorSetup, opening: ShotSubject, saved?: SavedRecorder) {
    const { start } = setup.context.clock;
    this.setup = setup;
    this.path = new CameraPath(setup, saved?.path);
    this.open = saved?.take ?? openShot(opening, start, "match-start", "cut");
    if (!saved) this.path.cut(start, this.path.overview());
  }

  get shot(): Readonly<OpenShot> {
    return this.open;
  }

  /** Ends the shot at tick `t` of the picture, which is tick `now` of the match, and starts another. */
  start(subject: ShotSubject, view: CameraView, rule: ShotRule, { t, now }: DecisionTimes): void {
    const { path, open } = this;
    const unseen = t <= open.start;
    const cuts = path.isFar(t, view) || (subject.mode !== "manual" && this.setup.rules.camera.reducedMotion);
    this.end(t, now, rule);
    if (cuts) path.cut(t, view);
    const transition = cuts || (unseen && open.transition === "cut") ? "cut" : "pan";
    this.open = openShot(subject, t, unseen ? open.beganBy : rule, transition);
    if (rule === "reframe") this.open.since = open.since;
  }

  /** Goes on with the same subject in a new shot. */
  reframe(view: CameraView, times: DecisionTimes): void {
    this.start(this.open, view, "reframe", times);
  }

  /** Changes what the shot is of, with no cut: its fight has grown or been absorbed, or its activity has drifted. */
  amend({ aim, mode, tip }: Partial<Pick<OpenShot, "aim" | "mode" | "tip">>): void {
    const { open } = this;
    if (aim) open.aim = aim;
    if (mode) open.mode = mode;
    if (tip) open.tip = tip;
  }

  recaption(t: number, next: Caption): void {
    const { open } = this;
    if (next.caption === open.caption && next.entry === open.entry) return;
    if (t > (open.earlierCaptions.at(-1)?.[0] ?? open.start))
      open.earlierCaptions.push([t, open.caption, open.entry, this.playersOf(open)]);
    Object.assign(open, next);
  }

  /** A shot that would last no time is dropped. */
  end(t: number, now: number, endedBy: ShotRule): void {
    const { start, transition, mode, tip, aim, caption, entry, score, runnerUp, beganBy } = this.open;
    const path = this.path.split(t);
    if (t <= start) return;
    const captions = [...this.open.earlierCaptions, [t, caption, entry, this.playersOf(this.open)] as const];
    const shown = captions.slice(0, captions.findIndex(([until]) => until >= t) + 1);
    const last = shown.pop() as (typeof captions)[number];
    const shot: Shot = {
      start,
      end: t,
      caption: last[1],
      entry: last[2],
      earlierCaptions: shown.map(([until, text]) => [until, text]),
      earlierEntries: shown.map(([, , id, players]) => [id, players]),
      path,
      viewport: [...this.path.viewport],
      transition,
      mode,
      tip: tip && this.describe(tip),
      players: last[3],
      subjects: tip ? [...tip.subjects] : aim.on === "character" ? [aim.id] : [],
      score: score && { ...score },
      runnerUp: runnerUp && { ...runnerUp, tip: { ...runnerUp.tip } },
      beganBy,
      endedBy,
    };
    this.setup.context.emit({ t: now, type: "shot", shot });
  }

  describe({ id, entry }: Tip): ShotTip {
    const { class: kind, arc } = this.setup.entry(entry);
    return { id, entry, class: kind, arc };
  }

  camera(t: number): Camera {
    const { keyframes: path, viewport } = this.path;
    const { open } = this;
    const [, caption = open.caption, entry = open.entry, players = this.playersOf(open)] =
      open.earlierCaptions.find(([until]) => t < until) ?? [];
    return cameraIn(
      { path, viewport, caption, entry, players, mode: open.mode },
      t,
      this.setup.screen.geometry,
    );
  }

  save(): SavedRecorder {
    return { take: this.open, path: this.path.save() };
  }

  private playersOf({ sides }: OpenShot): string[] {
    return sides.map((seat) => this.setup.players.idOf(seat));
  }
}

function openShot(
  subject: ShotSubject,
  start: number,
  beganBy: ShotRule,
  transition: Shot["transition"],
): OpenShot {
  const {
    aim,
    caption = "",
    entry = "",
    sides = [],
    mode = "park",
    tip = null,
    score = null,
    runnerUp = null,
  } = subject;
  return {
    aim,
    caption,
    entry,
    sides,
    mode,
    tip,
    score,
    runnerUp,
    start,
    since: start,
    beganBy,
    transition,
    earlierCaptions: [],
  };
}
