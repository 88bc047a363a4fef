// Where the map is looked at from: the viewer's own view, or the director's, and the glide between them.
import type { Camera } from "../../systems/director/camera/playback.js";
import type { Point } from "../../model/geometry.js";
import { clamp } from "../../model/sorted.js";
import type { Box, Projection, Size, View } from "./projection.js";

/** The time in which a glide covers all but 1/e of its way. */
const GLIDE_SECONDS = 0.12;
/** The director's viewport fills this much of the screen. */
const FILL = 0.86;
const MOST_PIXELS_TO_A_UNIT = 64;

export class Lens {
  /** What is on the screen now. */
  view: View | undefined;
  /** The viewer's own view, or `undefined` for the whole map. */
  private own: View | undefined;
  /** While the viewer holds the map, the director does not move it. */
  private held = false;
  /** How much closer than the director the viewer likes to be. */
  private closeness = 1;
  private readonly projection: Projection;

  constructor(projection: Projection) {
    this.projection = projection;
  }

  /** Moves towards where it should be, and returns whether there is further to go. */
  glide(screen: Size, followed: Camera | undefined, seconds: number): boolean {
    const goal =
      (this.held ? undefined : this.viewOf(followed, screen)) ?? this.own ?? this.projection.overview(screen);
    const { view = goal } = this;
    const [dx, dy] = this.projection.way([view.x, view.y], [goal.x, goal.y]);
    const growth = goal.scale / view.scale;
    const share = this.held ? 1 : 1 - Math.exp(-seconds / GLIDE_SECONDS);
    const arrived = share === 1 || (Math.hypot(dx, dy) * view.scale < 0.5 && Math.abs(growth - 1) < 0.002);
    this.view = arrived
      ? goal
      : { x: view.x + dx * share, y: view.y + dy * share, scale: view.scale * growth ** share };
    return !arrived;
  }

  take(): void {
    this.held = true;
    this.own = this.view;
  }

  /** With `following`, the camera goes back to the director, and the viewer's view is forgotten. */
  release(following: boolean): void {
    this.held = false;
    if (following) this.own = undefined;
  }

  /** Drags the map by some pixels. */
  pan([dx, dy]: Point): void {
    const from = this.own ?? this.view;
    if (from)
      this.own = this.projection.confine({
        ...from,
        x: from.x - dx / from.scale,
        y: from.y - dy / from.scale,
      });
  }

  /** Zooms about a pixel, counted from the middle of the screen. */
  zoom(factor: number, screen: Size, following: boolean, [aboutX, aboutY]: Point = [0, 0]): void {
    if (following && !this.held) {
      this.closeness = clamp(this.closeness * factor, 0.25, 4);
      return;
    }
    const whole = this.projection.overview(screen);
    const from = this.own ?? whole;
    const scale = clamp(from.scale * factor, whole.scale, Math.max(MOST_PIXELS_TO_A_UNIT, 4 * whole.scale));
    const shift = 1 / from.scale - 1 / scale;
    const zoomed = this.projection.confine({ x: from.x + aboutX * shift, y: from.y + aboutY * shift, scale });
    this.own = scale === whole.scale && !this.held ? undefined : zoomed;
  }

  showAll(): void {
    this.own = undefined;
    this.closeness = 1;
  }

  /** Frames a circle of the map, with its surroundings. */
  show(at: Point, radius: number, screen: Size): void {
    const [x, y] = this.projection.place(at);
    const whole = this.projection.overview(screen).scale;
    this.own = { x, y, scale: clamp(Math.min(screen.width, screen.height) / (3 * radius), whole, 3 * whole) };
  }

  /** Frames a box of the plane, with its surroundings. */
  showBox({ left, top, width, height }: Box, screen: Size): void {
    const whole = this.projection.overview(screen).scale;
    const scale = Math.min(6 * whole, 0.6 * Math.min(screen.width / width, screen.height / height));
    this.own = scale > whole ? { x: left + width / 2, y: top + height / 2, scale } : undefined;
  }

  private viewOf(camera: Camera | undefined, { width, height }: Size): View | undefined {
    if (!camera) return undefined;
    const [x, y] = this.projection.place(camera.at);
    const [across, down] = this.projection.extent(camera.size);
    return { x, y, scale: this.closeness * FILL * Math.min(width / across, height / down) };
  }
}
