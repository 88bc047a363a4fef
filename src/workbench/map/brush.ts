import type { Point } from "../../model/geometry.js";
import type { ColorsOf } from "../colors.js";
import type { Box, Projection, Size, View } from "./projection.js";

const LIGHT = { void: "#efede8", ground: "#fbfaf7", rule: "#1c1f2410", ink: "#1c1f24", paper: "#ffffff" };
const DARK = { void: "#0c0f13", ground: "#151a21", rule: "#ffffff0d", ink: "#f1f3f6", paper: "#0c0f13" };

const shapes = new Map<string, Path2D>();

/** A canvas, and the means to draw on it in pixels at places of the map. One brush paints one copy of the map. */
export class Brush {
  readonly pen: CanvasRenderingContext2D;
  readonly projection: Projection;
  readonly view: View;
  readonly screen: Size;
  readonly colorsOf: ColorsOf;
  readonly theme: typeof LIGHT;
  /** The side of a square as large as the map's frame, at this zoom. */
  readonly mapPixels: number;

  constructor(
    pen: CanvasRenderingContext2D,
    setting: { projection: Projection; view: View; screen: Size; colorsOf: ColorsOf; dark: boolean },
  ) {
    this.pen = pen;
    this.projection = setting.projection;
    this.view = setting.view;
    this.screen = setting.screen;
    this.colorsOf = setting.colorsOf;
    this.theme = setting.dark ? DARK : LIGHT;
    const { width, height } = this.projection.frame;
    this.mapPixels = Math.sqrt(width * height) * this.view.scale;
  }

  /** The pixel of a place of the map. */
  pixelOf(at: Point): Point {
    return this.fromPlane(this.projection.place(at));
  }

  fromPlane([x, y]: Point): Point {
    const { view, screen } = this;
    return [(x - view.x) * view.scale + screen.width / 2, (y - view.y) * view.scale + screen.height / 2];
  }

  shows([x, y]: Point, margin = 40): boolean {
    return x > -margin && y > -margin && x < this.screen.width + margin && y < this.screen.height + margin;
  }

  /** Runs `draw` with the canvas in units of the plane. */
  onPlane(draw: () => void): void {
    const { pen, view } = this;
    pen.save();
    pen.translate(...this.fromPlane([0, 0]));
    pen.scale(view.scale, view.scale);
    draw();
    pen.restore();
  }

  circle([x, y]: Point, radius: number): void {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** A player's shape, with a rim that parts it from the ground. */
  emblem([x, y]: Point, player: string | null, radius: number): void {
    const { pen } = this;
    const { shape, color } = this.colorsOf(player);
    const path = shapes.get(shape) ?? new Path2D(shape);
    shapes.set(shape, path);
    pen.save();
    pen.translate(x, y);
    pen.scale(radius, radius);
    pen.lineWidth = Math.min(3, radius * 0.6) / radius;
    pen.strokeStyle = this.theme.paper;
    pen.fillStyle = color;
    pen.stroke(path);
    pen.fill(path);
    pen.restore();
  }
}

interface Label {
  readonly text: string;
  /** The middle of what it names, and that thing's radius. */
  readonly at: Point;
  readonly radius: number;
  readonly weight: number;
  /** Whether it goes on the thing itself, if there is room. */
  readonly within?: boolean;
}

const LINE_PIXELS = 12;
const LONGEST_LABEL = 24;

/** Names go on top of everything: below what they name or else above it, and not at all if they would collide. */
export class Labels {
  private readonly taken: Box[] = [];
  private readonly waiting: Label[] = [];

  keepClear([x, y]: Point, radius: number): void {
    this.taken.push({ left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius });
  }

  add(label: Label): void {
    this.waiting.push(label);
  }

  /** Writes those that wait, the boldest first. One whose mark is out of sight would be a stray end of a word. */
  flush(brush: Brush): void {
    const { pen, theme } = brush;
    const inSight = this.waiting.splice(0).filter(({ at, radius }) => brush.shows(at, radius));
    pen.textAlign = "center";
    pen.lineWidth = 3;
    pen.strokeStyle = `${theme.paper}cc`;
    pen.fillStyle = theme.ink;
    for (const {
      text,
      at: [x, y],
      radius,
      weight,
      within,
    } of inSight.sort((a, b) => b.weight - a.weight)) {
      const short = text.length > LONGEST_LABEL ? `${text.slice(0, LONGEST_LABEL - 1)}…` : text;
      pen.font = `${weight} 11px Inter, system-ui, sans-serif`;
      const width = pen.measureText(short).width + 6;
      const box = [...(within ? [y - LINE_PIXELS / 2] : []), y + radius + 2, y - radius - 2 - LINE_PIXELS]
        .map((top) => ({ left: x - width / 2, top, width, height: LINE_PIXELS }))
        .find((room) => !this.taken.some((other) => overlap(room, other)));
      if (!box) continue;
      this.taken.push(box);
      pen.strokeText(short, x, box.top + LINE_PIXELS - 2);
      pen.fillText(short, x, box.top + LINE_PIXELS - 2);
    }
  }
}

function overlap(a: Box, b: Box): boolean {
  return (
    a.left < b.left + b.width &&
    b.left < a.left + a.width &&
    a.top < b.top + b.height &&
    b.top < a.top + a.height
  );
}
