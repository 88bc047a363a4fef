import type { Geometry, Point } from "../../model/geometry.js";
import type { Box } from "./districts.js";

/** The deaths on one plot: where the first fell, how far from it the others did, and when the last did. */
interface DeathSpot {
  readonly key: number;
  readonly x: number;
  readonly y: number;
  spread: number;
  t: number;
  /** Whether it is among the `recent`. */
  listed: boolean;
}

export interface SavedGround {
  readonly anchor: Point;
  readonly box: readonly [number, number, number, number];
  readonly spots: readonly (readonly [number, number, number, number])[];
}

/** Spots are keyed by column and row. Two that collide merely share a spot, whose spread then covers both. */
const KEY_STRIDE = 32768;

/**
 * Where a fight's deaths fell. Places are kept as offsets from the first, so a wrapped edge is no edge, and by plot,
 * so memory follows the fight's area and not its deaths.
 */
export class Ground {
  readonly anchorX: number;
  readonly anchorY: number;
  private readonly geometry: Geometry;
  private readonly spotsPerUnit: number;
  private readonly spots = new Map<number, DeathSpot>();
  /** Every spot that a death could still link to, roughly oldest first, and some that are too old. */
  private readonly recent: DeathSpot[] = [];
  /** Those who fight each other die side by side. */
  private latest: DeathSpot | undefined;
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;

  constructor(geometry: Geometry, grain: number, anchorX: number, anchorY: number) {
    this.geometry = geometry;
    // Half plots on a staggered map, whose rows may lie only half a plot apart.
    this.spotsPerUnit = (geometry.staggered ? 2 : 1) / grain;
    this.anchorX = anchorX;
    this.anchorY = anchorY;
  }

  static restore(geometry: Geometry, grain: number, { anchor, box, spots }: SavedGround): Ground {
    const ground = new Ground(geometry, grain, ...anchor);
    for (const [x, y, spread, t] of spots) ground.mark(x, y, spread, t);
    [ground.left, ground.top, ground.right, ground.bottom] = box;
    return ground;
  }

  /** Returns whether its bounding box grew. */
  add(planeX: number, planeY: number, t: number): boolean {
    const x = this.geometry.deltaX(this.anchorX, planeX);
    const y = this.geometry.deltaY(this.anchorY, planeY);
    const outside = x < this.left || x > this.right || y < this.top || y > this.bottom;
    if (outside) this.stretch(x, y);
    this.mark(x, y, 0, t);
    return outside;
  }

  /** Its bounding box, with a margin. */
  box(margin: number): Box {
    const { anchorX: x, anchorY: y } = this;
    return [x + this.left - margin, y + this.top - margin, x + this.right + margin, y + this.bottom + margin];
  }

  /** How far a place is outside its bounding box, across or down. Inside, this is negative or 0. */
  gapTo(planeX: number, planeY: number): number {
    const { geometry, left, top, right, bottom } = this;
    const dx = geometry.deltaX(this.anchorX + (left + right) / 2, planeX);
    const dy = geometry.deltaY(this.anchorY + (top + bottom) / 2, planeY);
    const across = Math.abs(dx) - (right - left) / 2;
    const down = Math.abs(dy) - (bottom - top) / 2;
    return across > down ? across : down;
  }

  /** Whether a death fell within `reach` of the place, at or after `since`, which never goes back. */
  touches(planeX: number, planeY: number, reach: number, since: number): boolean {
    const { geometry, latest, recent } = this;
    const x = geometry.deltaX(this.anchorX, planeX);
    const y = geometry.deltaY(this.anchorY, planeY);
    if (latest && latest.t >= since && this.squaredTo(latest, x, y) <= reach * reach) return true;
    for (let index = recent.length - 1; index >= 0; index--) {
      const spot = recent[index];
      if (spot && spot.t >= since && this.squaredTo(spot, x, y) <= reach * reach) return true;
    }
    let kept = 0;
    for (const spot of recent) if ((spot.listed = spot.t >= since)) recent[kept++] = spot;
    recent.length = kept;
    return false;
  }

  /** Whether the circle round its bounding box would stay within `radius`, were a death added there. */
  fits(planeX: number, planeY: number, radius: number): boolean {
    const x = this.geometry.deltaX(this.anchorX, planeX);
    const y = this.geometry.deltaY(this.anchorY, planeY);
    const width = x < this.left ? this.right - x : (x > this.right ? x : this.right) - this.left;
    const height = y < this.top ? this.bottom - y : (y > this.bottom ? y : this.bottom) - this.top;
    return width * width + height * height <= 4 * radius * radius;
  }

  /** The radius of that circle, were another ground added. */
  radiusWithGround(other: Ground): number {
    const x = this.geometry.deltaX(this.anchorX, other.anchorX);
    const y = this.geometry.deltaY(this.anchorY, other.anchorY);
    const width = Math.max(this.right, other.right + x) - Math.min(this.left, other.left + x);
    return length(width, Math.max(this.bottom, other.bottom + y) - Math.min(this.top, other.top + y)) / 2;
  }

  distanceFromCentre(planeX: number, planeY: number): number {
    const dx = this.geometry.deltaX(this.anchorX + (this.left + this.right) / 2, planeX);
    return length(dx, this.geometry.deltaY(this.anchorY + (this.top + this.bottom) / 2, planeY));
  }

  absorb(other: Ground): void {
    const x = this.geometry.deltaX(this.anchorX, other.anchorX);
    const y = this.geometry.deltaY(this.anchorY, other.anchorY);
    this.stretch(other.left + x, other.top + y);
    this.stretch(other.right + x, other.bottom + y);
    for (const spot of other.spots.values()) this.mark(spot.x + x, spot.y + y, spot.spread, spot.t);
  }

  /** A circle that holds every death, with its centre in map coordinates. */
  circle(): { at: Point; radius: number } {
    const [x, y] = [(this.left + this.right) / 2, (this.top + this.bottom) / 2];
    let farthest = 0;
    for (const spot of this.spots.values())
      farthest = Math.max(farthest, length(spot.x - x, spot.y - y) + spot.spread);
    const radius = Math.min(farthest, length(this.right - this.left, this.bottom - this.top) / 2);
    // Rounded up, so that the farthest death is inside however its distance is worked out.
    const rounded = Number.isInteger(radius) ? radius : Math.ceil(radius * 1000 + 1e-6) / 1000;
    return { at: this.geometry.toMap(this.anchorX + x, this.anchorY + y), radius: rounded };
  }

  save(): SavedGround {
    return {
      anchor: [this.anchorX, this.anchorY],
      box: [this.left, this.top, this.right, this.bottom],
      spots: [...this.spots.values()].map(({ x, y, spread, t }) => [x, y, spread, t]),
    };
  }

  private squaredTo(spot: DeathSpot, x: number, y: number): number {
    const dx = this.geometry.deltaX(spot.x, x);
    const dy = this.geometry.deltaY(spot.y, y);
    return dx * dx + dy * dy;
  }

  private stretch(x: number, y: number): void {
    if (x < this.left) this.left = x;
    else if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    else if (y > this.bottom) this.bottom = y;
  }

  private mark(x: number, y: number, spread: number, t: number): void {
    const perUnit = this.spotsPerUnit;
    const key = (Math.floor(x * perUnit + 0.5) * KEY_STRIDE + Math.floor(y * perUnit + 0.5)) | 0;
    let spot = this.latest?.key === key ? this.latest : this.spots.get(key);
    if (spot) {
      if (x !== spot.x || y !== spot.y || spread > 0)
        spot.spread = Math.max(spot.spread, length(x - spot.x, y - spot.y) + spread);
      if (t > spot.t) spot.t = t;
    } else {
      spot = { key, x, y, spread, t, listed: false };
      this.spots.set(key, spot);
    }
    if (!spot.listed) this.recent.push(spot);
    spot.listed = true;
    this.latest = spot;
  }
}

function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}
