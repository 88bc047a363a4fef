// The viewport, laid on the geometry's plane, where all of the director's places are.
import type { Geometry, Point } from "../../model/geometry.js";
import { growthBeyond } from "../../model/scale.js";
import type { SystemContext } from "../../pipeline/system.js";
import { scaleOf } from "../scale/scale.js";
import type { DirectorRules } from "./settings.js";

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

/** A measured viewport: its width in the match's nears, its shape, the least that reads as a map of plots, and its most of the map. */
const MEASURED = { nears: 1.5, aspect: 1.4, leastPlots: 12, mostShare: 1 / 5 };

export class Screen {
  readonly geometry: Geometry;
  width = 0;
  height = 0;
  /** How far it may zoom out to fit a fight. */
  leastZoom = 1;
  private readonly context: SystemContext;
  private readonly rules: DirectorRules;

  constructor(context: SystemContext, geometry: Geometry, rules: DirectorRules, saved?: Point) {
    this.context = context;
    this.geometry = geometry;
    this.rules = rules;
    this.resize(saved);
  }

  /** Takes the size that the rules give, or else that fits the match's fights. Returns whether it changed. */
  resize([width, height] = this.wanted()): boolean {
    if (width === this.width && height === this.height) return false;
    const { viewport, leastZoom } = this.rules.camera;
    const { spanX, spanY } = this.geometry;
    // At this zoom, a quarter of the map is in view.
    const widest = viewport ? 0 : Math.ceil(200 * Math.sqrt((width / spanX) * (height / spanY))) / 100;
    [this.width, this.height, this.leastZoom] = [width, height, Math.min(1, Math.max(leastZoom, widest))];
    return true;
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

  private wanted(): Point {
    const { context, geometry, rules } = this;
    const { plotSize, header } = context;
    const { viewport } = rules.camera;
    const unit = plotSize * growthBeyond(rules.growBeyondPlots, geometry, plotSize);
    if (viewport) return [viewport[0] * unit, viewport[1] * unit];
    const least = header.map?.grid ? MEASURED.leastPlots * plotSize : 0;
    const most = Math.sqrt(MEASURED.mostShare * geometry.spanX * geometry.spanY * MEASURED.aspect);
    const width = Math.min(most, Math.max(least, MEASURED.nears * scaleOf(context).near));
    return [width, width / MEASURED.aspect];
  }
}

function within(centre: number, span: number, seen: number): number {
  return seen >= span ? span / 2 : Math.min(Math.max(centre, seen / 2), span - seen / 2);
}
