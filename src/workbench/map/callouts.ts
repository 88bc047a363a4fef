// Names that point at what the viewer has asked for. They go over all else, since a hero marches under its army's disc.
import type { Point } from "../../model/geometry.js";
import type { Brush } from "./brush.js";
import { type Character, type Histories, holderAt } from "./characters.js";
import { type Moment, placeAt } from "./marks.js";
import type { Projection } from "./projection.js";

export interface Callout {
  readonly text: string;
  readonly player: string;
  /** On the plane. */
  readonly point: Point;
}

const [HEIGHT, STEM, EMBLEM_ROOM, WIDEST_TEXT] = [22, 16, 22, 180];

/** For those of the characters that are on the map. */
export function calloutsOf(
  characters: readonly Character[],
  { analysis, mapHistory, projection }: Histories & { readonly projection: Projection },
  moment: Moment,
): Callout[] {
  return characters.flatMap(({ id, name, owners }) => {
    const player = holderAt(owners, moment.t);
    const [at = analysis.cities.find((city) => city.id === id)?.at] = mapHistory.tracks.flatMap((track) => {
      const place = track.unit === id && placeAt(projection, track, moment);
      return place ? [place] : [];
    });
    return at && player !== null ? { text: name, player, point: projection.place(at) } : [];
  });
}

/** Each stands above its point, or below it if another's point is just above. */
export function drawCallouts(brush: Brush, callouts: readonly Callout[]): void {
  const { pen, theme, view, projection } = brush;
  const placed = callouts.map((callout) => {
    const [dx, dy] = projection.way([view.x, view.y], callout.point);
    return { ...callout, pixel: brush.fromPlane([view.x + dx, view.y + dy]) };
  });
  placed.sort((a, b) => a.pixel[1] - b.pixel[1]);
  pen.font = "600 12px Inter, system-ui, sans-serif";
  pen.textAlign = "left";
  for (const [index, { text, player, pixel }] of placed.entries()) {
    if (!brush.shows(pixel, 0)) continue;
    const [x, y] = pixel;
    const isCrowded = y - (placed[index - 1]?.pixel[1] ?? 0) < STEM + 2 * HEIGHT;
    const middle = y + (isCrowded ? 1 : -1) * (STEM + HEIGHT / 2);
    const width = EMBLEM_ROOM + Math.min(WIDEST_TEXT, pen.measureText(text).width) + 8;
    const left = x - width / 2;
    brush.circle(pixel, 3);
    pen.rect(x - 1, y, 2, middle - y);
    [pen.fillStyle, pen.strokeStyle, pen.lineWidth] = [theme.ink, theme.paper, 3];
    pen.stroke();
    pen.fill();
    pen.beginPath();
    pen.roundRect(left, middle - HEIGHT / 2, width, HEIGHT, 6);
    pen.fill();
    brush.emblem([left + EMBLEM_ROOM / 2 + 1, middle], player, 4.5);
    pen.fillStyle = theme.paper;
    pen.fillText(text, left + EMBLEM_ROOM, middle + 4, WIDEST_TEXT);
  }
}
