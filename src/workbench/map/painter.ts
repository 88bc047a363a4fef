import type { Camera } from "../../systems/director/camera/playback.js";
import type { Analysis, MatchSummary } from "../../analysis/analysis.js";
import { clockOf } from "../../model/clock.js";
import type { Point } from "../../model/geometry.js";
import type { Battle } from "../../model/outcomes.js";
import type { MovingFront } from "../../systems/wars/army-fronts.js";
import type { ColorsOf } from "../colors.js";
import type { MapHistory } from "../worker/map-history.js";
import { Markers, type Marker } from "./markers.js";
import { drawArmies, drawStrikes, drawTrails } from "./army-marks.js";
import { Brush, Labels } from "./brush.js";
import { buildingPixels, drawBuildings } from "./buildings.js";
import { citiesAt } from "./characters.js";
import { drawFronts, frontsAt } from "./fronts.js";
import { drawGround, TerritoryLayer } from "./ground.js";
import type { Layer } from "./layers.js";
import * as marks from "./marks.js";
import type { Projection, Size, View } from "./projection.js";
import type { TerrainPicture } from "./terrain.js";

export interface Picture extends marks.Moment {
  /** How far the armies have got in their glide to where they were last reported. It is `t` or later. */
  readonly glideTick: number;
  readonly view: View;
  readonly screen: Size;
  readonly layers: ReadonlySet<Layer>;
  readonly camera: Camera | undefined;
  readonly chosenBattle: number | null;
  /** The biggest fights, in the order of the list beside the map. */
  readonly biggest: readonly Battle[];
}

interface Subject {
  readonly projection: Projection;
  readonly analysis: Analysis;
  readonly mapHistory: MapHistory;
  readonly terrain: TerrainPicture | undefined;
  readonly colorsOf: ColorsOf;
  readonly dark: boolean;
}

const FAINT = 0.22;
const LINGER = { seconds: 8, turns: 3 };

export function lingerTicksOf({ clock, ticksPerSecond }: MatchSummary): number {
  return clock === "turns" ? LINGER.turns : LINGER.seconds * ticksPerSecond;
}

/** Paints one run of a match, at any time and from any view. */
export class Painter {
  private readonly subject: Subject;
  readonly armies: Markers;
  private readonly territory: TerritoryLayer;
  /** The mean value of the deaths up to each. That of them all would tell what is to come. */
  private readonly usualValues: readonly number[];
  /** The ground and the territory cost most and change least, so they are kept between frames. */
  private readonly backdrop = document.createElement("canvas");
  private backdropKey = "";
  /** Traced again only when a border has moved, or a second or a turn has passed. */
  private fronts: { readonly step: number; readonly shown: readonly MovingFront[] } | undefined;

  constructor(subject: Subject) {
    const { projection, analysis, mapHistory } = subject;
    this.subject = subject;
    this.territory = new TerritoryLayer(projection, analysis);
    this.armies = new Markers(mapHistory.armies, projection, clockOf(analysis.match));
    let sum = 0;
    this.usualValues = mapHistory.deaths.map(({ size }, index) => (sum += size) / (index + 1));
  }

  /** `density` is the canvas's pixels to one of the picture's screen. */
  paint(canvas: HTMLCanvasElement, picture: Picture, density = Math.min(2, devicePixelRatio)): void {
    const { view, screen, layers, t } = picture;
    const key = JSON.stringify([view, screen, [...layers], this.isPeopled(t), density]);
    const moved = this.territory.seek(t);
    if (moved || key !== this.backdropKey) this.paintBackdrop(picture, density);
    const { analysis } = this.subject;
    const step = Math.floor(analysis.match.clock === "turns" ? t : t / analysis.match.ticksPerSecond);
    if (!layers.has("fronts")) this.fronts = undefined;
    else if (moved || step !== this.fronts?.step)
      this.fronts = { step, shown: frontsAt(this.subject, this.territory.ownership, t) };
    this.backdropKey = key;

    const pen = penOf(canvas, screen, density);
    pen?.drawImage(this.backdrop, 0, 0, screen.width, screen.height);
    const labels = new Labels();
    const markers = this.armies.markersAt(t, picture.glideTick);
    for (const brush of this.brushes(pen, picture, this.subject.projection.bounds.width / 8)) {
      this.paintMarks(brush, picture, markers, labels);
    }
  }

  /** The battle whose badge is at a pixel, or else the smallest whose circle is. */
  battleAt([x, y]: Point, picture: Picture): Battle | undefined {
    const { projection } = this.subject;
    const { view, screen, layers, chosenBattle } = picture;
    const point: Point = [
      view.x + (x - screen.width / 2) / view.scale,
      view.y + (y - screen.height / 2) / view.scale,
    ];
    if (!layers.has("battles")) return undefined;
    const pixelsTo = (other: Point) => Math.hypot(...projection.way(point, other)) * view.scale;
    const badge = marks
      .badgesOf(picture.biggest, projection, view.scale)
      .find((near) => pixelsTo(near.point) <= marks.BADGE_PIXELS + 4);
    const circled = marks
      .circledBattles(this.subject.analysis.battles, picture, chosenBattle)
      .filter((battle) => pixelsTo(projection.place(battle.at)) <= marks.battlePixels(battle, view.scale))
      .sort((a, b) => a.radius - b.radius || a.id - b.id);
    return badge?.battle ?? circled[0];
  }

  /** Once a match has shown armies or buildings, whatever only hints at them steps back. */
  private isPeopled(t: number): boolean {
    const { armies, buildings } = this.subject.mapHistory;
    return [buildings, ...armies.values()].some(([first]) => first && first.t <= t);
  }

  /** A faint tint would be lost on terrain. */
  private landOpacity(t: number): number {
    const { analysis, terrain } = this.subject;
    return analysis.territory.source === "modelled" && !terrain && this.isPeopled(t) ? FAINT : 1;
  }

  private paintBackdrop(picture: Picture, density: number): void {
    const { layers, screen } = picture;
    const terrain = layers.has("terrain") ? this.subject.terrain : undefined;
    const brushes = this.brushes(penOf(this.backdrop, screen, density), picture, 0);
    for (const { pen, theme } of brushes.slice(0, 1)) {
      pen.fillStyle = terrain?.beyond ?? theme.void;
      pen.fillRect(0, 0, screen.width, screen.height);
    }
    for (const brush of brushes) drawGround(brush, terrain?.picture);
    if (layers.has("territory"))
      for (const brush of brushes) this.territory.draw(brush, terrain?.outline, this.landOpacity(picture.t));
  }

  private paintMarks(brush: Brush, picture: Picture, markers: readonly Marker[], labels: Labels): void {
    const { analysis, mapHistory } = this.subject;
    const { layers, t, camera, chosenBattle } = picture;
    const peopled = this.isPeopled(t);
    // Where there is no terrain, the traces of the match are all that shows its paths and its bases.
    if (!this.subject.terrain && !peopled) {
      if (layers.has("activity")) marks.drawTraces(brush, mapHistory.activity, t, 0.3);
      if (layers.has("deaths")) marks.drawTraces(brush, mapHistory.deaths, t, 0.45);
    }
    if (layers.has("heat")) marks.drawHeat(brush, mapHistory, picture, peopled ? FAINT : 1);
    if (layers.has("battles")) {
      for (const battle of marks.circledBattles(analysis.battles, picture, chosenBattle)) {
        marks.drawBattle(brush, battle, picture, battle.id === chosenBattle);
      }
    }
    if (layers.has("victories")) marks.drawVictories(brush, analysis.victories, picture);
    if (layers.has("activity")) marks.drawActivity(brush, mapHistory.activity, picture, peopled ? FAINT : 1);
    if (this.fronts) drawFronts(brush, this.fronts.shown, analysis);
    if (layers.has("buildings")) drawBuildings(brush, mapHistory.buildings, picture, labels);
    if (layers.has("attacks")) drawTrails(brush, markers);
    if (layers.has("units")) marks.drawUnits(brush, mapHistory.tracks, picture, labels);
    const badges = layers.has("battles")
      ? marks.badgesOf(picture.biggest, brush.projection, brush.view.scale)
      : [];
    for (const { point } of badges) labels.keepClear(brush.fromPlane(point), marks.BADGE_PIXELS + 3);
    for (const badge of badges) marks.drawBadge(brush, badge, t);
    if (layers.has("armies")) drawArmies(brush, markers, labels);
    if (layers.has("cities"))
      marks.drawCities(
        brush,
        citiesAt(this.subject, t),
        picture,
        labels,
        peopled ? buildingPixels(brush) : 0,
      );
    if (layers.has("attacks")) drawStrikes(brush, markers, mapHistory.deaths, picture);
    if (layers.has("deaths")) marks.drawDeaths(brush, mapHistory.deaths, picture, this.usualValues);
    labels.flush(brush);
    if (layers.has("camera") && camera) drawViewfinder(brush, camera);
  }

  /** A brush for each copy of the map that is in view. */
  private brushes(pen: CanvasRenderingContext2D | null, { view, screen }: Picture, reach: number): Brush[] {
    if (!pen) return [];
    return this.subject.projection.copies(view, screen, reach).map(([dx, dy]) => {
      const shifted = { ...view, x: view.x - dx, y: view.y - dy };
      return new Brush(pen, { ...this.subject, view: shifted, screen });
    });
  }
}

/** Gives the canvas that size. */
export function penOf(
  canvas: HTMLCanvasElement,
  { width, height }: Size,
  density: number,
): CanvasRenderingContext2D | null {
  const [across, down] = [Math.ceil(width * density), Math.ceil(height * density)];
  if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
  const pen = canvas.getContext("2d");
  if (!pen) return null;
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.lineJoin = pen.lineCap = "round";
  return pen;
}

function drawViewfinder(brush: Brush, { at, size }: Camera): void {
  const { pen, view, theme } = brush;
  const [x, y] = brush.pixelOf(at);
  const [width, height] = brush.projection.extent(size);
  const [halfWidth, halfHeight] = [(width * view.scale) / 2, (height * view.scale) / 2];
  const arm = Math.min(14, halfHeight / 2);
  pen.lineWidth = 1;
  pen.strokeStyle = `${theme.ink}38`;
  pen.strokeRect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
  pen.beginPath();
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      pen.moveTo(x + across * (halfWidth - arm), y + down * halfHeight);
      pen.lineTo(x + across * halfWidth, y + down * halfHeight);
      pen.lineTo(x + across * halfWidth, y + down * (halfHeight - arm));
    }
  }
  pen.lineWidth = 2;
  pen.strokeStyle = theme.ink;
  pen.stroke();
}
