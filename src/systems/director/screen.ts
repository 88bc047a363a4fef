// The viewport, laid on the geometry's plane, where all of the director's places are.
import type { Geometry, Point } from "../../model/geometry.js";

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface HotSpot extends Spot {
  readonly heat: number;
}

export interface CameraView extends Spot {
  readonly zoom: number;
}

export function spotOf(geometry: Geometry, at: Point): Spot {
  return { x: geometry.planeX(at[0], at[1]), y: geometry.planeY(at[1]) };
}

export class Screen {
  readonly geometry: Geometry;
  width: number;
  height: number;

  constructor(geometry: Geometry, size: Point) {
    this.geometry = geometry;
    [this.width, this.height] = size;
  }

  /** Returns whether that is another size. */
  resize([width, height]: Point): boolean {
    const isNew = width !== this.width || height !== this.height;
    [this.width, this.height] = [width, height];
    return isNew;
  }

  spotOf(at: Point): Spot {
    return spotOf(this.geometry, at);
  }

  /** How far apart two spots are in screens, along the worse axis. Within 0.5, one is in view from the other. */
  apart(a: Spot, b: Spot): number {
    const { geometry } = this;
    return Math.max(
      Math.abs(geometry.deltaX(a.x, b.x)) / this.width,
      Math.abs(geometry.deltaY(a.y, b.y)) / this.height,
    );
  }

  /** The centre of all `spots` within so many screens of `spot`, and their heat. */
  gather(spots: readonly HotSpot[], spot: Spot, screens: number): HotSpot {
    const { geometry, width, height } = this;
    const reachX = screens * width;
    const reachY = screens * height;
    let heat = 0;
    let x = 0;
    let y = 0;
    for (const cell of spots) {
      const dx = geometry.deltaX(spot.x, cell.x);
      if (Math.abs(dx) > reachX) continue;
      const dy = geometry.deltaY(spot.y, cell.y);
      if (Math.abs(dy) > reachY) continue;
      heat += cell.heat;
      x += dx * cell.heat;
      y += dy * cell.heat;
    }
    return { x: spot.x + (heat && x / heat), y: spot.y + (heat && y / heat), heat };
  }

  /** The nearest centre from which nothing beyond the map's edge is in view. */
  clamp({ x, y, zoom }: CameraView): CameraView {
    const { wrapX, wrapY, spanX, spanY } = this.geometry;
    return {
      x: wrapX ? x : within(x, spanX, this.width / zoom),
      y: wrapY ? y : within(y, spanY, this.height / zoom),
      zoom,
    };
  }
}

function within(centre: number, span: number, seen: number): number {
  return seen >= span ? span / 2 : Math.min(Math.max(centre, seen / 2), span - seen / 2);
}
