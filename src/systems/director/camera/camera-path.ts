// Moves the camera, and writes down where it went as the path of the shot on screen.
import type { Point } from "../../../model/geometry.js";
import type { Keyframe } from "../../../model/shots.js";
import { keyframeAt } from "./playback.js";
import type { Spot, View } from "../screen.js";
import type { Studio } from "../../../director/studio.js";

/** A pan closes the gap at the rate that would take this long, so it slows as it arrives. */
const EASE_SECONDS = 0.3;
/** With reduced motion, a drift of this many screens is worth a cut. */
const STILL_SCREENS = 0.35;

export class Rig {
  path: Keyframe[];
  readonly viewport: Point;
  private readonly studio: Studio;
  /** Keyframes are rounded to one part in this of a map unit, which is far below a pixel. */
  private readonly precision: number;

  constructor(studio: Studio, path: Keyframe[] = []) {
    const { geometry, width, height } = studio.screen;
    this.studio = studio;
    this.path = path;
    this.precision = Math.min(width, height) >= 5 ? 100 : 1e8;
    this.viewport = [width / geometry.pitchX, height / geometry.pitchY];
  }

  /** The view that holds the whole map. */
  overview(): View {
    const { geometry, width, height } = this.studio.screen;
    const { spanX, spanY } = geometry;
    return { x: spanX / 2, y: spanY / 2, zoom: Math.min(1, width / spanX, height / spanY) };
  }

  viewAt(t: number): View {
    const { geometry } = this.studio.screen;
    const last = this.path[this.path.length - 1];
    const frame = last && last[0] <= t ? last : keyframeAt(this.path, t, geometry);
    return { x: geometry.planeX(frame[1], frame[2]), y: geometry.planeY(frame[2]), zoom: frame[3] };
  }

  /** Whether getting to `target` takes a cut. */
  isFar(t: number, target: View): boolean {
    const { screen, rules } = this.studio;
    const from = this.viewAt(t);
    const to = screen.clamp(target);
    if (from.zoom !== target.zoom) return true;
    if (rules.camera.reducedMotion) return screen.apart(from, to) > STILL_SCREENS;
    return this.distance(from, to) > rules.camera.cutDistance * screen.width;
  }

  /** Ends the path at `t`, and returns it. The next one starts from the same view. */
  split(t: number): Keyframe[] {
    const here = this.keyframe(t, this.viewAt(t));
    const done = this.path.filter(([time]) => time <= t);
    if (done.length < this.path.length && done.at(-1)?.[0] !== t) done.push(here);
    this.path = [here];
    return done;
  }

  /** Starts the path anew on `target`. */
  cut(t: number, target: View): void {
    this.path = [this.keyframe(t, this.studio.screen.clamp(target))];
  }

  /** Puts the camera exactly where the viewer wants it. */
  place(t: number, view: View): void {
    const earlier = this.path.filter(([time]) => time < t);
    const last = earlier.at(-1);
    this.path = [
      ...earlier,
      ...(last ? [[t, last[1], last[2], last[3]] as const] : []),
      this.keyframe(t, view),
    ];
  }

  /** Moves towards `target` from `t` until `until`. Returns whether it had to. */
  pan(t: number, until: number, target: View): boolean {
    const { screen, rules, second } = this.studio;
    const { deadZone, panSpeed, reducedMotion } = rules.camera;
    const from = this.viewAt(t);
    const to = screen.clamp({ x: target.x, y: target.y, zoom: from.zoom });
    const gap = this.distance(from, to);
    if (reducedMotion || gap <= deadZone * screen.width) return false;
    const seconds = (until - t) / second;
    const share = Math.min(1, seconds / EASE_SECONDS, (panSpeed * screen.width * seconds) / gap);
    if (share * gap * this.precision < 2) return false;
    const x = from.x + share * screen.geometry.deltaX(from.x, to.x);
    const y = from.y + share * screen.geometry.deltaY(from.y, to.y);
    if (this.path.at(-1)?.[0] !== t) this.path.push(this.keyframe(t, from));
    this.path.push(this.keyframe(until, { x, y, zoom: from.zoom }));
    return true;
  }

  private distance(from: Spot, to: Spot): number {
    const { geometry } = this.studio.screen;
    const dx = geometry.deltaX(from.x, to.x);
    const dy = geometry.deltaY(from.y, to.y);
    return Math.sqrt(dx * dx + dy * dy);
  }

  private keyframe(t: number, { x, y, zoom }: View): Keyframe {
    const { precision } = this;
    const at = this.studio.screen.geometry.toMap(x, y);
    return [t, Math.round(at[0] * precision) / precision, Math.round(at[1] * precision) / precision, zoom];
  }
}
