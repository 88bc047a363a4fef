// What stands and happens on the map. Each is a function of the time alone, so any moment can be drawn at once.
import type { CityHistory } from "../../analysis/analysis.js";
import type { Point } from "../../model/geometry.js";
import type { Battle, Victory } from "../../model/outcomes.js";
import { between, clamp, indexAt } from "../../model/sorted.js";
import type { MapHistory, MapPoint, Track } from "../worker/map-history.js";
import type { Brush, Labels } from "./brush.js";
import { holderAt } from "./characters.js";
import type { Projection } from "./projection.js";

export interface Moment {
  readonly t: number;
  /** How long the mark of an event takes to fade. */
  readonly lingerTicks: number;
  /** Under reduced motion, marks fade without growing. */
  readonly still: boolean;
  /** Nothing after this tick may be told. */
  readonly known: number;
  /** The ids of the units and cities that the viewer has pinned. */
  readonly pinned: readonly string[];
}

const MOST_TRACES = 5000;
const MOST_FRESH = 400;
const MOST_RINGS = 6;
export const BADGE_PIXELS = 9;

/** A speck for everything up to now: over a match they show where it was played. */
export function drawTraces(brush: Brush, points: readonly MapPoint[], t: number, opacity: number): void {
  const { pen } = brush;
  const count = indexAt(points, t, (point) => point.t) + 1;
  const side = clamp(brush.view.scale * 0.4, 2, 4);
  pen.globalAlpha = opacity;
  for (let index = 0; index < count; index += Math.ceil(count / MOST_TRACES)) {
    const point = points[index];
    if (!point) continue;
    const [x, y] = brush.pixelOf(point.at);
    if (!brush.shows([x, y], 4)) continue;
    pen.fillStyle = brush.colorsOf(point.player).color;
    pen.fillRect(x - side / 2, y - side / 2, side, side);
  }
  pen.globalAlpha = 1;
}

export function drawActivity(
  brush: Brush,
  activity: readonly MapPoint[],
  { t, lingerTicks }: Moment,
  opacity: number,
): void {
  for (const point of between(activity, t - lingerTicks, t).slice(-MOST_FRESH)) {
    const pixel = brush.pixelOf(point.at);
    if (!brush.shows(pixel)) continue;
    brush.pen.globalAlpha = 0.9 * opacity * (1 - (t - point.t) / lingerTicks);
    brush.emblem(pixel, point.player, clamp(brush.view.scale * 0.3, 2.5, 5));
  }
  brush.pen.globalAlpha = 1;
}

export function drawDeaths(
  brush: Brush,
  deaths: readonly MapPoint[],
  moment: Moment,
  usualValues: readonly number[],
): void {
  const { pen } = brush;
  const { t, lingerTicks, still } = moment;
  const usualValue = usualValues[indexAt(deaths, t, (death) => death.t)] || 1;
  for (const death of between(deaths, t - lingerTicks, t).slice(-MOST_FRESH)) {
    const [x, y] = brush.pixelOf(death.at);
    if (!brush.shows([x, y])) continue;
    const age = (t - death.t) / lingerTicks;
    const arm = clamp(brush.view.scale * 0.25, 2.5, 5) * clamp(Math.sqrt(death.size / usualValue), 0.7, 2);
    const { color } = brush.colorsOf(death.player);
    pen.strokeStyle = color;
    if (!still && age < 0.25) {
      pen.globalAlpha = 0.7 * (1 - 4 * age);
      pen.lineWidth = 1.5;
      brush.circle([x, y], arm * (1.5 + 10 * age));
      pen.stroke();
    }
    pen.globalAlpha = 1 - age;
    pen.beginPath();
    for (const slope of [1, -1]) {
      pen.moveTo(x - arm, y - slope * arm);
      pen.lineTo(x + arm, y + slope * arm);
    }
    // A rim parts the cross from the army that it was lost from.
    [pen.strokeStyle, pen.lineWidth] = [brush.theme.paper, 3.5];
    pen.stroke();
    [pen.strokeStyle, pen.lineWidth] = [color, 2];
    pen.stroke();
  }
  pen.globalAlpha = 1;
}

export function drawHeat(
  brush: Brush,
  { heat, heatStepTicks }: MapHistory,
  { t, lingerTicks }: Moment,
  opacity: number,
): void {
  const frame = heat[indexAt(heat, t, (entry) => entry.t)];
  if (!frame) return;
  const { pen } = brush;
  // Cells cool while nothing happens, and then there is no newer frame.
  const freshness = clamp(1 - (t - frame.t - heatStepTicks) / lingerTicks, 0, 1);
  for (const { at, size, player, progress } of frame.cells) {
    const [x, y] = brush.pixelOf(at);
    const side = size * brush.view.scale;
    const glow = pen.createRadialGradient(x, y, 0, x, y, side * 0.75);
    const { color } = brush.colorsOf(player);
    glow.addColorStop(0, color);
    glow.addColorStop(1, `${color}00`);
    pen.globalAlpha = freshness * 0.32 * opacity * clamp(progress, 0, 1);
    pen.fillStyle = glow;
    pen.fillRect(x - side, y - side, 2 * side, 2 * side);
  }
  pen.globalAlpha = 1;
}

/** The battles that are under way, just over or chosen. A circle holds all its deaths, so it waits until they are known. */
export function circledBattles(
  battles: readonly Battle[],
  { t, lingerTicks, known }: Moment,
  chosen: number | null,
): Battle[] {
  return battles.filter(
    ({ id, start, end }) => end <= known && (id === chosen || (start <= t && t < end + lingerTicks)),
  );
}

/** The number of one of the biggest fights. */
export interface Badge {
  readonly battle: Battle;
  readonly number: number;
  /** On the plane. */
  readonly point: Point;
}

/** Fights recur in one place, so a badge that would hide another stands beside it. */
export function badgesOf(battles: readonly Battle[], projection: Projection, scale: number): Badge[] {
  const gap = (2 * BADGE_PIXELS + 4) / scale;
  const badges: Badge[] = [];
  for (const battle of battles) {
    const [x, y] = projection.place(battle.at);
    const choices = [0, 1, -1, 2, -2].map((steps): Point => [x + steps * gap, y]);
    const free = choices.find((choice) =>
      badges.every(({ point }) => Math.hypot(...projection.way(choice, point)) > 0.9 * gap),
    );
    badges.push({ battle, number: badges.length + 1, point: free ?? [x, y] });
  }
  return badges;
}

export function drawBadge(brush: Brush, { battle: { winner, end }, number, point }: Badge, t: number): void {
  const { pen, theme } = brush;
  const [x, y] = brush.fromPlane(point);
  const rings = [
    [3.5, theme.paper],
    [2, brush.colorsOf(t >= end ? winner : null).color],
    [-0.5, theme.paper],
    [-1.5, theme.ink],
  ] as const;
  for (const [more, color] of rings) {
    pen.fillStyle = color;
    brush.circle([x, y], BADGE_PIXELS + more);
    pen.fill();
  }
  pen.fillStyle = theme.paper;
  pen.font = "700 11px Inter, system-ui, sans-serif";
  pen.textAlign = "center";
  pen.fillText(String(number), x, y + 4);
}

export function battlePixels({ radius }: Battle, scale: number): number {
  return Math.max(9, radius * scale + 4);
}

export function drawBattle(brush: Brush, battle: Battle, { t, lingerTicks }: Moment, chosen: boolean): void {
  const { pen, theme } = brush;
  const pixel = brush.pixelOf(battle.at);
  const radius = battlePixels(battle, brush.view.scale);
  if (!brush.shows(pixel, radius)) return;
  const over = t >= battle.end;
  const vividness = chosen || !over ? 1 : clamp(1 - (t - battle.end) / lingerTicks, 0, 1);
  // Until it is over, nothing tells who wins.
  pen.fillStyle = pen.strokeStyle = over ? brush.colorsOf(battle.winner).color : theme.ink;
  brush.circle(pixel, radius);
  pen.globalAlpha = 0.06 * vividness;
  pen.fill();
  pen.globalAlpha = 0.8 * vividness;
  pen.lineWidth = chosen ? 2.5 : 1.25;
  pen.setLineDash(over ? [] : [4, 5]);
  pen.stroke();
  pen.setLineDash([]);
  if (over && battle.winner !== null) brush.emblem([pixel[0], pixel[1] - radius], battle.winner, 4);
  pen.globalAlpha = 1;
}

/** A large game wins cells by the dozen. Only the newest few in view get a ring, and none that lies mostly under another. */
function ringedVictories(brush: Brush, fresh: readonly Victory[]): Victory[] {
  const ringed: Victory[] = [];
  for (const victory of fresh.slice(-MOST_FRESH).reverse()) {
    const [[x, y], reach] = [brush.pixelOf(victory.at), ringPixels(victory, brush.view.scale)];
    const apart = ringed
      .map(({ at }) => brush.pixelOf(at))
      .every(([otherX, otherY]) => Math.hypot(otherX - x, otherY - y) >= reach);
    if (apart && brush.shows([x, y], reach) && ringed.push(victory) === MOST_RINGS) break;
  }
  return ringed;
}

function ringPixels({ radius }: Victory, scale: number): number {
  return Math.max(10, radius * scale);
}

export function drawVictories(
  brush: Brush,
  victories: readonly Victory[],
  { t, lingerTicks, still }: Moment,
): void {
  const { pen } = brush;
  for (const victory of ringedVictories(brush, between(victories, t - lingerTicks, t))) {
    const age = (t - victory.t) / lingerTicks;
    const radius = ringPixels(victory, brush.view.scale) * (still ? 1 : Math.min(1, 0.6 + 4 * age));
    pen.strokeStyle = brush.colorsOf(victory.player).color;
    pen.globalAlpha = 0.8 * (1 - age);
    for (const [inset, width] of [
      [0, 2.5],
      [5, 1],
    ] as const) {
      pen.lineWidth = width;
      brush.circle(brush.pixelOf(victory.at), radius - inset);
      pen.stroke();
    }
  }
  pen.globalAlpha = 1;
}

export function drawCities(
  brush: Brush,
  cities: readonly CityHistory[],
  { t, pinned }: Moment,
  labels: Labels,
  buildingPixels: number,
): void {
  const radius = Math.max(clamp(brush.view.scale * 0.55, 4, 9), 0.75 * buildingPixels);
  const standing = cities.flatMap(({ id, at, name, owners }) => {
    const owner = holderAt(owners, t);
    const pixel = brush.pixelOf(at);
    return owner !== null && brush.shows(pixel) ? [{ id, pixel, name, owner }] : [];
  });
  for (const { id, pixel, owner } of standing) {
    if (pinned.includes(id)) drawHalo(brush, pixel, radius);
    brush.emblem(pixel, owner, radius);
    // A dot in the middle tells a city from a unit.
    brush.pen.fillStyle = brush.theme.paper;
    brush.circle(pixel, radius * 0.3);
    brush.pen.fill();
    labels.keepClear(pixel, radius - 2);
  }
  // A name that several share is a kind of building, which is only worth reading close up.
  const uses = new Map<string | null, number>();
  for (const { name, owners } of cities)
    if ((owners[0]?.[0] ?? t) <= t) uses.set(name, (uses.get(name) ?? 0) + 1);
  const telling = (name: string) => brush.view.scale >= 10 || (brush.view.scale >= 4 && uses.get(name) === 1);
  for (const { id, pixel, name } of standing) {
    if (name && telling(name) && !pinned.includes(id))
      labels.add({ text: name, at: pixel, radius, weight: 600 });
  }
}

export function drawUnits(brush: Brush, tracks: readonly Track[], moment: Moment, labels: Labels): void {
  const usual = clamp(brush.view.scale * 0.21, 1.5, 5);
  for (const track of tracks) {
    const at = placeAt(brush.projection, track, moment);
    const pixel = at && brush.pixelOf(at);
    if (!pixel || !brush.shows(pixel)) continue;
    const radius = usual * (1 + 0.6 * track.notability);
    const isPinned = moment.pinned.includes(track.unit);
    if (isPinned) drawHalo(brush, pixel, radius);
    brush.emblem(pixel, track.player, radius);
    if (track.name && !isPinned && brush.view.scale >= 16)
      labels.add({ text: track.name, at: pixel, radius, weight: 400 });
  }
}

function drawHalo(brush: Brush, pixel: Point, radius: number): void {
  const { pen, theme } = brush;
  brush.circle(pixel, radius + 4);
  [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [theme.paper, theme.ink, 2];
  pen.fill();
  pen.stroke();
}

/** A unit waits where it was seen, and then walks to where it is seen next. */
export function placeAt(
  projection: Projection,
  { path, end }: Track,
  { t, lingerTicks }: Moment,
): Point | undefined {
  if (t >= end) return undefined;
  const index = indexAt(path, t, (step) => step.t);
  const [last, next] = [path[index], path[index + 1]];
  if (!last || !next) return last?.at;
  const setOut = Math.max(last.t, next.t - lingerTicks);
  return projection.geometry.between(last.at, next.at, clamp((t - setOut) / (next.t - setOut), 0, 1));
}
