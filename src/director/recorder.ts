// Holds the shot on screen, and hands each finished one to the host.
import type { Shot, ShotMode, ShotRule, ShotScore, ShotTip } from "../model/shots.js";
import type { Stage } from "../pipeline/system.js";
import type { Times } from "../systems/director/pace.js";
import type { Stop } from "../systems/director/selection/parking.js";
import { type Camera, cameraIn } from "../systems/director/camera/playback.js";
import { Rig } from "../systems/director/camera/camera-path.js";
import type { View } from "../systems/director/screen.js";
import type { Studio } from "./studio.js";
import type { Tip } from "../systems/director/candidates/tips.js";

/** What a shot is of. */
export interface Subject extends Stop {
  /** Without one, it is a park. */
  readonly mode?: ShotMode;
  readonly tip?: Tip | null;
  readonly score?: ShotScore | null;
  readonly runnerUp?: Shot["runnerUp"];
}

/** The shot on screen. */
export interface Take {
  aim: Stop["aim"];
  caption: string;
  /** For a shot with no tip. A tip has its own, which may grow. */
  readonly sides: Stop["sides"];
  mode: ShotMode;
  tip: Tip | null;
  readonly score: ShotScore | null;
  readonly runnerUp: Shot["runnerUp"];
  readonly start: number;
  /** When the camera came to this subject, which is before `start` after a reframing. */
  since: number;
  readonly beganBy: ShotRule;
  readonly transition: Shot["transition"];
  readonly earlierCaptions: [number, string][];
}

export interface SavedRecorder {
  readonly take: Take;
  readonly path: Rig["path"];
}

export class Recorder {
  take: Take;
  readonly rig: Rig;
  private readonly stage: Stage;
  private readonly studio: Studio;

  constructor(stage: Stage, studio: Studio, opening: Subject, saved?: SavedRecorder) {
    const { start } = stage.clock;
    this.stage = stage;
    this.studio = studio;
    this.rig = new Rig(studio, saved?.path);
    this.take = saved?.take ?? takeOf(opening, start, "match-start", "cut");
    if (!saved) this.rig.cut(start, this.rig.overview());
  }

  /** Ends the shot at tick `t` of the picture, which is tick `now` of the match, and starts another. */
  start(subject: Subject, view: View, rule: ShotRule, { t, now }: Times): void {
    const { rig, take } = this;
    const unseen = t <= take.start;
    const cuts = rig.isFar(t, view) || (subject.mode !== "manual" && this.studio.rules.camera.reducedMotion);
    this.end(t, now, rule);
    if (cuts) rig.cut(t, view);
    const transition = cuts || (unseen && take.transition === "cut") ? "cut" : "pan";
    this.take = takeOf(subject, t, unseen ? take.beganBy : rule, transition);
    if (rule === "reframe") this.take.since = take.since;
  }

  /** Goes on with the same subject in a new shot. */
  reframe(view: View, times: Times): void {
    this.start(this.take, view, "reframe", times);
  }

  recaption(t: number, caption: string): void {
    const { take } = this;
    if (caption === take.caption) return;
    if (t > take.start) take.earlierCaptions.push([t, take.caption]);
    take.caption = caption;
  }

  /** A shot that would last no time is dropped. */
  end(t: number, now: number, endedBy: ShotRule): void {
    const { start, transition, mode, tip, aim, sides, score, runnerUp, beganBy } = this.take;
    const path = this.rig.split(t);
    if (t <= start) return;
    const captions = [...this.take.earlierCaptions, [t, this.take.caption] as const];
    const shown = captions.slice(0, captions.findIndex((caption) => caption[0] >= t) + 1);
    const shot: Shot = {
      start,
      end: t,
      caption: shown.pop()?.[1] ?? "",
      earlierCaptions: shown,
      path,
      viewport: [...this.rig.viewport],
      transition,
      mode,
      tip: tip && this.describe(tip),
      players: (tip?.sides ?? sides).map((seat) => this.studio.players.idOf(seat)),
      subjects: tip ? [...tip.subjects] : aim.on === "character" ? [aim.id] : [],
      score: score && { ...score },
      runnerUp: runnerUp && { ...runnerUp, tip: { ...runnerUp.tip } },
      beganBy,
      endedBy,
    };
    this.stage.emit({ t: now, type: "shot", shot });
  }

  describe({ id, entry }: Tip): ShotTip {
    const { class: kind, arc } = this.studio.entry(entry);
    return { id, entry, class: kind, arc };
  }

  camera(t: number): Camera {
    const { path, viewport } = this.rig;
    const { caption, earlierCaptions, mode } = this.take;
    return cameraIn({ path, viewport, caption, earlierCaptions, mode }, t, this.studio.screen.geometry);
  }

  save(): SavedRecorder {
    return { take: this.take, path: this.rig.path };
  }
}

function takeOf(subject: Subject, start: number, beganBy: ShotRule, transition: Shot["transition"]): Take {
  const { aim, caption, sides, mode = "park", tip = null, score = null, runnerUp = null } = subject;
  return {
    aim,
    caption,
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
