// Moves the game's camera to the director's, which moves five times a second and so needs smoothing.
import type { Camera, Point } from "warscore";
import { call } from "./simulation-calls.js";

/** The game's own default view, and its limits, in radians and metres. */
const PITCH = (35 * Math.PI) / 180;
const DISTANCE = { usual: 120, least: 50, most: 200 };
/** The game pushes back a camera that looks nearer to the edge, and that would be taken for the viewer's hand. */
const EDGE_METRES = 24;
/** Farther than this, a pan would be a blur. */
const CUT_METRES = 110;
/** The time constant of each of two smoothings, which together ease a pan in and out. */
const EASE_SECONDS = 0.2;
/** Left alone, the game's camera stays within a millimetre of where it was put. */
const TOUCH_METRES = 0.25;
const RESUME_SECONDS = 5;

type Wanted = Pick<Camera, "at" | "zoom">;

/** What it looks at, and from how far. */
type View = readonly [x: number, z: number, height: number, distance: number];

export class GameCamera {
  private readonly side: number;
  private leading: View | undefined;
  private shown: View | undefined;
  /** It stays for many frames, and its height takes a call to the simulation. */
  private target: { readonly wanted: Wanted; readonly view: View } | undefined;
  private pivot: { readonly x: number; readonly z: number } | undefined;
  private secondsUntouched = Infinity;

  constructor(mapSide: number) {
    this.side = mapSide;
  }

  get isViewers(): boolean {
    return this.secondsUntouched < RESUME_SECONDS;
  }

  touch(): void {
    this.secondsUntouched = 0;
  }

  /** For each frame. `seconds` have passed since the last. */
  update(wanted: Wanted, seconds: number): void {
    const { x, z } = Engine.GetCameraPivot();
    // Scrolling, dragging and the minimap all move it. A viewer who has paused is left to look about.
    if (this.pivot && Math.hypot(x - this.pivot.x, z - this.pivot.z) > TOUCH_METRES) this.touch();
    else if (!Engine.IsPaused()) this.secondsUntouched += seconds;

    if (this.target?.wanted !== wanted) this.target = { wanted, view: this.viewOf(wanted) };
    if (this.isViewers) this.leading = this.shown = this.viewOf({ at: [x, z], zoom: wanted.zoom });
    else this.moveTowards(this.target.view, seconds * Math.max(1, Engine.GetSimRate()));
    this.pivot = Engine.GetCameraPivot();
  }

  private moveTowards(target: View, seconds: number): void {
    const { leading = target, shown = target } = this;
    const isCut = Math.hypot(target[0] - leading[0], target[1] - leading[1]) > CUT_METRES;
    const share = isCut ? 1 : 1 - Math.exp(-seconds / EASE_SECONDS);
    this.leading = between(leading, target, share);
    this.shown = between(shown, this.leading, share);
    const [x, z, height, distance] = this.shown;
    Engine.SetCameraData(
      x,
      height + distance * Math.sin(PITCH),
      z - distance * Math.cos(PITCH),
      PITCH,
      0,
      distance,
    );
  }

  private viewOf({ at, zoom }: Wanted): View {
    const place = this.withinMap(at);
    const distance = Math.min(DISTANCE.most, Math.max(DISTANCE.least, DISTANCE.usual / zoom));
    return [...place, call("warscoreHeight", place), distance];
  }

  private withinMap([x, z]: Point): Point {
    const middle = this.side / 2;
    const reach = middle - EDGE_METRES;
    const [dx, dz] = [x - middle, z - middle];
    const clamp = (offset: number) => middle + Math.max(-reach, Math.min(reach, offset));
    if (!g_InitAttributes.settings.CircularMap) return [clamp(dx), clamp(dz)];
    const scale = Math.min(1, reach / Math.hypot(dx, dz));
    return [middle + dx * scale, middle + dz * scale];
  }
}

function between(from: View, to: View, share: number): View {
  const part = (index: 0 | 1 | 2 | 3) => from[index] + share * (to[index] - from[index]);
  return [part(0), part(1), part(2), part(3)];
}
