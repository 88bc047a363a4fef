// What lies under the action: terrain or a plain grid, and territory.
import type { Analysis } from "../../analysis/analysis.js";
import type { Colors } from "../colors.js";
import type { Brush } from "./brush.js";
import { Ownership } from "./ownership.js";
import type { Projection } from "./projection.js";
import { roundedPath, Tiling } from "./tiling.js";

const HATCH_PIXELS = 7;
const RULE_PIXELS = 36;

export function drawGround(brush: Brush, terrain: HTMLCanvasElement | undefined): void {
  const { pen, projection, view, screen, theme } = brush;
  const { left, top, width, height } = terrain ? projection.bounds : projection.frame;
  // Whole pixels, so that copies of a wrapped map meet without a hairline.
  const [x0 = 0, y0 = 0] = brush.fromPlane([left, top]).map(Math.floor);
  const [x1 = 0, y1 = 0] = brush.fromPlane([left + width, top + height]).map(Math.ceil);
  if (terrain) {
    pen.drawImage(terrain, x0, y0, x1 - x0, y1 - y0);
    return;
  }
  pen.fillStyle = theme.ground;
  pen.fillRect(x0, y0, x1 - x0, y1 - y0);
  const gap = 2 ** Math.ceil(Math.log2(RULE_PIXELS / view.scale)) * view.scale;
  const firstShown = (edge: number) => (edge >= 0 ? edge + gap : edge % gap);
  pen.fillStyle = theme.rule;
  for (let x = firstShown(x0); x < Math.min(x1, screen.width); x += gap)
    pen.fillRect(Math.round(x), y0, 1, y1 - y0);
  for (let y = firstShown(y0); y < Math.min(y1, screen.height); y += gap)
    pen.fillRect(x0, Math.round(y), x1 - x0, 1);
}

export class TerritoryLayer {
  private readonly players: readonly string[];
  readonly ownership: Ownership;
  private readonly tiling: Tiling;
  private regions: { player: string | null; path: Path2D }[] = [];
  private readonly hatchings = new WeakMap<Colors, CanvasPattern | null>();

  constructor(projection: Projection, { territory, match }: Analysis) {
    this.players = match.players.map(({ id }) => id);
    this.ownership = new Ownership(territory.frames);
    this.tiling = new Tiling(projection, territory, [territory.plotSize, territory.plotSize]);
  }

  /** Returns whether any border moved. */
  seek(t: number): boolean {
    if (!this.ownership.seek(t)) return false;
    this.regions = [...this.tiling.outlines(this.ownership.owners)].map(([seat, loops]) => ({
      player: this.players[seat] ?? null,
      path: roundedPath(loops),
    }));
    return true;
  }

  /** `outline` is the map's, where that is no rectangle. */
  draw(brush: Brush, outline: Path2D | undefined, opacity: number): void {
    const { pen, view, projection } = brush;
    const { left, top, width, height } = projection.ground;
    for (const { player, path } of this.regions) {
      const colors = brush.colorsOf(player);
      brush.onPlane(() => {
        pen.beginPath();
        pen.rect(left, top, width, height);
        pen.clip();
        if (outline) pen.clip(outline);
        pen.globalAlpha = opacity;
        pen.fillStyle = `${colors.color}2b`;
        pen.fill(path);
        // Hatching and a soft border cost most to paint, and would not show when faint.
        if (opacity < 1) {
          [pen.lineWidth, pen.strokeStyle] = [1.5 / view.scale, colors.color];
          pen.stroke(path);
          return;
        }
        const hatching = this.hatchingOf(pen, colors);
        hatching?.setTransform(new DOMMatrix().scale(1 / view.scale).rotate(colors.hatchDegrees));
        pen.fillStyle = hatching ?? "transparent";
        pen.fill(path);
        // Only the inner half of a border shows, so a front has both players' colours.
        pen.clip(path);
        for (const [pixels, alpha] of [
          [11, "26"],
          [3.5, "e6"],
        ] as const) {
          pen.lineWidth = pixels / view.scale;
          pen.strokeStyle = colors.color + alpha;
          pen.stroke(path);
        }
      });
    }
  }

  private hatchingOf(pen: CanvasRenderingContext2D, colors: Colors): CanvasPattern | null {
    const known = this.hatchings.get(colors);
    if (known !== undefined) return known;
    const tile = document.createElement("canvas");
    tile.width = tile.height = HATCH_PIXELS;
    const tilePen = tile.getContext("2d");
    if (tilePen) tilePen.fillStyle = `${colors.color}30`;
    tilePen?.fillRect(0, 0, HATCH_PIXELS, 1);
    const pattern = pen.createPattern(tile, "repeat");
    this.hatchings.set(colors, pattern);
    return pattern;
  }
}
