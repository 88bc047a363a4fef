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
