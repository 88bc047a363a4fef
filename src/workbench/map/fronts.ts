// The fronts of the wars that are on at the playhead, with arrows for whoever is advancing.
import type { Analysis } from "../../analysis/analysis.js";
import { Armies } from "../../model/armies.js";
import { clockOf } from "../../model/clock.js";
import { Geometry, type Point } from "../../model/geometry.js";
import { LIMITS } from "../../model/limits.js";
import { NOBODY, pairKey } from "../../model/players.js";
import { armyFronts, type MovingFront } from "../../systems/wars/army-fronts.js";
import { traceFronts } from "../../systems/wars/front-lines.js";
import { indexAt } from "../../model/sorted.js";
import type { Brush } from "./brush.js";
import { type Histories, holderAt } from "./characters.js";
import type { Ownership } from "./ownership.js";
import type { Projection } from "./projection.js";

/** Who is advancing is judged from the borders' moves over this long. */
const LATELY = { seconds: 10, turns: 4 };
/** In pixels along the line, and ahead of it. */
// biome-ignore format: one shape to a line
const ARROW: readonly Point[] = [[-2, -8], [-2, 1], [-5.5, 1], [0, 9], [5.5, 1], [2, 1], [2, -8]];
const ARROW_GAP_PIXELS = 30;

/** `ownership` must be at `t`. */
export function frontsAt(histories: Histories, ownership: Ownership, t: number): MovingFront[] {
  const { match, wars, territory, frontsFrom } = histories.analysis;
  const { map, players } = match;
  const seats = new Map(players.map(({ id }, seat) => [id, seat]));
  const seatOf = (id: string) => seats.get(id) ?? NOBODY;
  const lately = match.clock === "turns" ? LATELY.turns : LATELY.seconds * match.ticksPerSecond;
  // A front that went with its war's last blow would tell that no other is to come.
  const current = wars.filter(({ start, closedAt }) => start <= t && t < (closedAt ?? Infinity));
  const atWar = new Set(current.map(({ players: [one, other] }) => pairKey(seatOf(one), seatOf(other))));
  if (!map || atWar.size === 0) return [];
  const areEnemies = (one: number, other: number) => atWar.has(pairKey(one, other));
  if (frontsFrom === "armies")
    return armyFronts(armiesAt(histories, new Geometry(map), seatOf, t), t, areEnemies);

  const pairOf = (taker: number, loser: number) => taker * LIMITS.players + loser;
  const taken = new Map<number, number>();
  ownership.forEachChange(indexAt(territory.frames, t - lately, (frame) => frame.t) + 1, (from, to) => {
    if (from !== NOBODY && to !== NOBODY) taken.set(pairOf(to, from), (taken.get(pairOf(to, from)) ?? 0) + 1);
  });
  const { columns, rows, plotSize } = territory;
  const grid = new Geometry({ ...map, width: columns, height: rows });
  const holdings = {
    ownerAt(anyColumn: number, anyRow: number) {
      const [column, row] = [grid.column(anyColumn), grid.row(anyRow)];
      return column < 0 || row < 0 ? NOBODY : (ownership.owners.get(row * columns + column) ?? NOBODY);
    },
    forEachOwned(visit: (column: number, row: number, seat: number) => void) {
      ownership.owners.forEach((seat, plot) => visit(plot % columns, Math.floor(plot / columns), seat));
    },
  };
  return traceFronts(map, plotSize, holdings, areEnemies).map((front) => {
    const [one, other] = front.seats;
    const net = (taken.get(pairOf(one, other)) ?? 0) - (taken.get(pairOf(other, one)) ?? 0);
    return { ...front, advancing: net === 0 ? NOBODY : net > 0 ? one : other };
  });
}

/** As the engine had them at `t`. */
function armiesAt(
  { analysis: { match, cities }, mapHistory }: Histories,
  geometry: Geometry,
  seatOf: (id: string) => number,
  t: number,
): Armies {
  const armies = new Armies(geometry, clockOf(match));
  const add = (event: Parameters<Armies["add"]>[0]) => armies.add(event, seatOf(event.player));
  for (const { id: city, at, owners } of cities) {
    const player = holderAt(owners, t);
    if (player) add({ t, type: "city", change: "founded", city, at, player });
  }
  for (const [index, { t: since, end, at, player }] of mapHistory.buildings.entries())
    if (since <= t && t < end) add({ t, type: "site", change: "built", site: `${index}`, at, player });
  for (const [player, reports] of mapHistory.armies) {
    const indexBy = (tick: number) => indexAt(reports, tick, (report) => report.t);
    for (const report of reports.slice(Math.max(0, indexBy(t - armies.latelyTicks)), indexBy(t) + 1))
      add({ ...report, type: "forces", player });
  }
  return armies;
}

export function drawFronts(brush: Brush, fronts: readonly MovingFront[], { match }: Analysis): void {
  const { pen, theme, projection } = brush;
  pen.save();
  clipToGround(brush);
  const lines = fronts.flatMap((front) =>
    front.lines.map((line) => ({
      front,
      pixels: onPlane(line, projection).map((at) => brush.fromPlane(at)),
    })),
  );
  pen.beginPath();
  for (const { pixels } of lines)
    for (const [index, at] of pixels.entries()) pen[index ? "lineTo" : "moveTo"](...at);
  pen.lineWidth = 2;
  pen.strokeStyle = theme.ink;
  pen.stroke();
  for (const { front, pixels } of lines) {
    if (front.advancing === NOBODY) continue;
    pen.fillStyle = brush.colorsOf(match.players[front.advancing]?.id ?? null).color;
    drawArrows(brush, pixels, projection.flip * (front.advancing === front.seats[0] ? 1 : -1));
  }
  pen.restore();
}

/** Modelled land goes on past the ground that is drawn, and so would its fronts. A wrapped edge is no edge. */
function clipToGround(brush: Brush): void {
  const { pen, screen, projection, view } = brush;
  const { ground, geometry } = projection;
  const [x, y] = brush.fromPlane([ground.left, ground.top]);
  const [left, width] = geometry.wrapX ? [0, screen.width] : [x, ground.width * view.scale];
  const [top, height] = geometry.wrapY ? [0, screen.height] : [y, ground.height * view.scale];
  pen.beginPath();
  pen.rect(left, top, width, height);
  pen.clip();
}

/** A line may reach just past a wrapped edge, and must not be brought back across the map. */
function onPlane(line: readonly Point[], projection: Projection): Point[] {
  const { width, height, grid } = projection.map;
  const flat = new Geometry({ width, height, grid });
  return line.map(([x, y]) => [flat.planeX(x, y), projection.flip * flat.planeY(y)]);
}

/** `side` is 1 for arrows to the left of the line. They are square to its course, and not to each plot's edge. */
function drawArrows({ pen, theme }: Brush, pixels: readonly Point[], side: number): void {
  const course = evenSteps(pixels, ARROW_GAP_PIXELS / 2);
  pen.beginPath();
  for (let index = 1; index + 1 < course.length; index += 2) {
    const [[x0, y0] = [0, 0], [x, y] = [0, 0], [x1, y1] = [0, 0]] = course.slice(index - 1);
    const scale = side / (Math.hypot(x1 - x0, y1 - y0) || 1);
    const [dx, dy] = [(x1 - x0) * scale, (y1 - y0) * scale];
    for (const [corner, [along, ahead]] of ARROW.entries())
      pen[corner ? "lineTo" : "moveTo"](x + along * dx + ahead * dy, y + along * dy - ahead * dx);
    pen.closePath();
  }
  pen.lineWidth = 1.2;
  pen.strokeStyle = theme.ink;
  pen.fill();
  pen.stroke();
}

function evenSteps(line: readonly Point[], gap: number): Point[] {
  const steps: Point[] = [];
  let next = 0;
  for (const [index, [x1, y1]] of line.entries()) {
    const [x0, y0] = line[index - 1] ?? [x1, y1];
    const length = Math.hypot(x1 - x0, y1 - y0);
    for (; next < length; next += gap)
      steps.push([x0 + ((x1 - x0) * next) / length, y0 + ((y1 - y0) * next) / length]);
    next -= length;
  }
  return steps;
}
