// Holds the shot on screen, and hands each finished one to the host.
import type { Keyframe, Shot, ShotMode, ShotRule, ShotScore, ShotTip } from "../../../model/shots.js";
import type { DecisionTimes } from "../pace.js";
import type { Aim } from "./aim.js";
import { type Camera, cameraIn } from "./playback.js";
import { CameraPath } from "./camera-path.js";
import type { CameraView } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { viewportOf } from "../viewport.js";
import type { Tip } from "../candidates/tips.js";

export interface Caption {
  readonly caption: string;
  /** Its id in the catalogue, and the ids of the players that it is about. */
  readonly entry: string;
  readonly players: readonly string[];
}

export const NO_CAPTION: Caption = { caption: "", entry: "", players: [] };

export interface ShotSubject {
  readonly aim: Aim;
  /** Without one, it is a park. */
  readonly mode?: ShotMode;
  readonly tip?: Tip | null;
  readonly score?: ShotScore | null;
  readonly runnerUp?: Shot["runnerUp"];
}

/** The shot on screen. */
export interface OpenShot extends Caption {
  aim: Aim;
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

export interface SavedRecorder {
  readonly shot: OpenShot;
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
    this.open = saved?.shot ?? openShot(opening, NO_CAPTION, start, "match-start", "cut");
    if (!saved) this.path.cut(start, this.path.overview());
  }

  get shot(): Readonly<OpenShot> {
    return this.open;
  }

  /** Ends the shot at the delayed tick `t`, which is tick `now` of the match, and starts another with the same caption. */
  start(subject: ShotSubject, view: CameraView, rule: ShotRule, { t, now }: DecisionTimes): void {
    const { path, open } = this;
    const unseen = t <= open.start;
    const { context, screen, rules } = this.setup;
    const isFar = path.isFar(t, view) || (subject.mode !== "manual" && rules.camera.reducedMotion);
    this.end(t, now, rule);
    // A shot has one viewport, so a new size waits for the next shot of a fight.
    const resized = subject.aim.on === "fight" && screen.resize(viewportOf(context, screen.geometry, rules));
    const cuts = isFar || resized;
    if (cuts) path.cut(t, resized ? { ...view, zoom: 1 } : view);
    const transition = cuts || (unseen && open.transition === "cut") ? "cut" : "pan";
    this.open = openShot(subject, open, t, unseen ? open.beganBy : rule, transition);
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
      open.earlierCaptions.push([t, open.caption, open.entry, open.players]);
    Object.assign(open, next);
  }

  /** A shot that would last no time is dropped. */
  end(t: number, now: number, endedBy: ShotRule): void {
    const { start, transition, mode, tip, aim, caption, entry, players, score, runnerUp, beganBy } =
      this.open;
    const path = this.path.split(t);
    if (t <= start) return;
    const captions = [...this.open.earlierCaptions, [t, caption, entry, players] as const];
    const shown = captions.slice(0, captions.findIndex(([until]) => until >= t) + 1);
    const last = shown.pop() as (typeof captions)[number];
    const shot: Shot = {
      start,
      end: t,
      caption: last[1],
      entry: last[2],
      earlierCaptions: shown.map(([until, text]) => [until, text]),
      earlierEntries: shown.map(([, , id, ids]) => [id, [...ids]]),
      path,
      viewport: this.path.viewport,
      transition,
      mode,
      tip: tip && this.describe(tip),
      players: [...last[3]],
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
    const [, caption = open.caption, entry = open.entry, players = open.players] =
      open.earlierCaptions.find(([until]) => t < until) ?? [];
    return cameraIn(
      { path, viewport, caption, entry, players: [...players], mode: open.mode },
      t,
      this.setup.screen.geometry,
    );
  }

  save(): SavedRecorder {
    return { shot: this.open, path: this.path.save() };
  }
}

function openShot(
  { aim, mode = "park", tip = null, score = null, runnerUp = null }: ShotSubject,
  { caption, entry, players }: Caption,
  start: number,
  beganBy: ShotRule,
  transition: Shot["transition"],
): OpenShot {
  return {
    aim,
    caption,
    entry,
    players,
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
