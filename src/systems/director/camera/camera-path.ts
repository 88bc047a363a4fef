// Moves the camera, and writes down where it went as the path of the shot on screen.
import type { Point } from "../../../model/geometry.js";
import type { Keyframe } from "../../../model/shots.js";
import { keyframeAt } from "./playback.js";
import type { CameraView } from "../screen.js";
import type { DirectorSetup } from "../setup.js";
import { leastZoomOf } from "../viewport.js";

/** A pan closes the gap at the rate that would take this long, so it slows as it arrives. */
const EASE_SECONDS = 0.3;
/** The most that the zoom changes in a second. */
const ZOOM_OUT_SPEED = 0.3;
const ZOOM_IN_SPEED = 0.1;
/** With reduced motion, a drift of this many screens is worth a cut. */
const STILL_SCREENS = 0.35;
/** A longer path goes on in a new shot, so that the state stays small. */
const MOST_KEYFRAMES = 256;

export class CameraPath {
  private frames: Keyframe[];
  private readonly setup: DirectorSetup;

  constructor(setup: DirectorSetup, frames: Keyframe[] = []) {
    this.setup = setup;
    this.frames = frames;
  }

  get viewport(): Point {
    const { geometry, width, height } = this.setup.screen;
    return [width / geometry.pitchX, height / geometry.pitchY];
  }

  get keyframes(): readonly Keyframe[] {
    return this.frames;
  }

  /** The view that holds the whole map. */
  overview(): CameraView {
    const { geometry, width, height } = this.setup.screen;
    const { spanX, spanY } = geometry;
    return { x: spanX / 2, y: spanY / 2, zoom: Math.min(1, width / spanX, height / spanY) };
  }

  viewAt(t: number): CameraView {
    const { geometry } = this.setup.screen;
    const last = this.frames[this.frames.length - 1];
    const frame = last && last[0] <= t ? last : keyframeAt(this.frames, t, geometry);
    return { x: geometry.planeX(frame[1], frame[2]), y: geometry.planeY(frame[2]), zoom: frame[3] };
  }

  /** Whether it is time to go on in a new shot. */
  get full(): boolean {
    return this.frames.length >= MOST_KEYFRAMES;
  }

  /** Whether getting to `target` takes a cut. */
  isFar(t: number, target: CameraView): boolean {
    const { screen, rules } = this.setup;
    const from = this.viewAt(t);
    const to = screen.clamp(target);
    // Only a fight's zoom is eased. The whole map is a view of its own.
    const isWide = ({ zoom }: CameraView) => zoom < leastZoomOf(screen, rules) || zoom > 1;
    if (from.zoom !== target.zoom && (isWide(from) || isWide(target))) return true;
    if (rules.camera.reducedMotion) return screen.apart(from, to) > STILL_SCREENS;
    return (
      screen.geometry.gap(from, to) * Math.max(from.zoom, to.zoom) > rules.camera.cutDistance * screen.width
    );
  }

  /** Ends the path at `t`, and returns it. The next one starts from the same view. */
  split(t: number): Keyframe[] {
    const here = this.keyframe(t, this.viewAt(t));
    const done = this.frames.filter(([time]) => time <= t);
    if (done.length < this.frames.length && done.at(-1)?.[0] !== t) done.push(here);
    this.frames = [here];
    return done;
  }

  /** Starts the path anew on `target`. */
  cut(t: number, target: CameraView): void {
    this.frames = [this.keyframe(t, this.setup.screen.clamp(target))];
  }

  /** Puts the camera exactly where the viewer wants it. */
  place(t: number, view: CameraView): void {
    const earlier = this.frames.filter(([time]) => time < t);
    const last = earlier.at(-1);
    this.frames = [
      ...earlier,
      ...(last ? [[t, last[1], last[2], last[3]] as const] : []),
      this.keyframe(t, view),
    ];
  }

  /** Moves towards `target` from `t` until `until`. Returns whether it had to. */
  pan(t: number, until: number, target: CameraView): boolean {
    const { screen, rules, ticksPerSecond } = this.setup;
    const { deadZone, panSpeed, reducedMotion } = rules.camera;
    const from = this.viewAt(t);
    const seconds = (until - t) / ticksPerSecond;
    const zoom = this.zoomTowards(from.zoom, target.zoom, seconds);
    const to = screen.clamp({ x: target.x, y: target.y, zoom });
    const gap = screen.geometry.gap(from, to);
    const width = screen.width / zoom;
    const share =
      gap <= deadZone * width ? 0 : Math.min(1, seconds / EASE_SECONDS, (panSpeed * width * seconds) / gap);
    if (reducedMotion || (zoom === from.zoom && share * gap * this.precision < 2)) return false;
    const x = from.x + share * screen.geometry.deltaX(from.x, to.x);
    const y = from.y + share * screen.geometry.deltaY(from.y, to.y);
    if (this.frames.at(-1)?.[0] !== t) this.frames.push(this.keyframe(t, from));
    this.frames.push(
      this.keyframe(until, zoom === from.zoom ? { x, y, zoom } : screen.clamp({ x, y, zoom })),
    );
    return true;
  }

  save(): Keyframe[] {
    return this.frames;
  }

  /** Keyframes are rounded to one part in this of a map unit, which is far below a pixel. */
  private get precision(): number {
    const { width, height } = this.setup.screen;
    return Math.min(width, height) >= 5 ? 100 : 1e8;
  }

  /** It opens quickly and closes slowly, so that a flickering front does not pump the zoom. */
  private zoomTowards(from: number, to: number, seconds: number): number {
    const leastZoom = leastZoomOf(this.setup.screen, this.setup.rules);
    if (Math.min(from, to) < leastZoom || from > 1) return from;
    const step = Math.min(Math.max(to, from - ZOOM_OUT_SPEED * seconds), from + ZOOM_IN_SPEED * seconds);
    return step === to ? to : Math.max(leastZoom, Math.round(step * 1e4) / 1e4);
  }

  private keyframe(t: number, { x, y, zoom }: CameraView): Keyframe {
    const { precision } = this;
    const at = this.setup.screen.geometry.toMap(x, y);
    return [t, Math.round(at[0] * precision) / precision, Math.round(at[1] * precision) / precision, zoom];
  }
}
