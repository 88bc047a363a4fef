import { printable } from "../../export/text.js";
import { withNamesIsolated } from "../../export/text-direction.js";
import type { Point } from "../../model/geometry.js";
import { penOf } from "../map/painter.js";
import type { Size } from "../map/projection.js";
import type { Showing } from "./showing.js";
import { lettersOf, wrap } from "./wrap.js";

export interface TextStyle {
  readonly size: number;
  readonly weight?: number;
  readonly color?: "ink" | "muted" | "accent";
  readonly align?: "left" | "right";
}

/** Text that is broken into lines, and so has a size before it has a place. */
export interface Block extends Size {
  readonly lines: readonly string[];
  readonly style: TextStyle;
}

const LINE_HEIGHT = 1.28;
/** A longer name would crowd out what is said of its bearer. */
const LONGEST_NAME = 32;

/** A canvas to lay a picture or a frame out on, in the page's colours and type. */
export class Sheet {
  readonly canvas = document.createElement("canvas");
  readonly pen: CanvasRenderingContext2D;
  readonly showing: Showing;
  /** The canvas's pixels to one of the layout's. */
  readonly density: number;
  private readonly shortNames: readonly (readonly [name: string, short: string])[];

  constructor(showing: Showing, density: number) {
    const pen = this.canvas.getContext("2d");
    if (!pen) throw new Error("The browser gave no canvas to draw on.");
    this.pen = pen;
    this.showing = showing;
    this.density = density;
    this.shortNames = showing.analysis.match.players.map(({ name }) => {
      const letters = lettersOf(name);
      return [name, letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name];
    });
  }

  clear(size: Size): void {
    penOf(this.canvas, size, this.density);
    this.pen.fillStyle = this.showing.theme.card;
    this.pen.fillRect(0, 0, size.width, size.height);
  }

  block(text: string, style: TextStyle, width = Infinity, mostLines = 1): Block {
    const named = this.shortNames.filter(([name]) => text.includes(name));
    const shortened = named.reduce((all, [name, short]) => all.replaceAll(name, () => short), text);
    const isolated = withNamesIsolated(
      printable(shortened),
      named.map(([, short]) => short),
    );
    this.use(style);
    const widthOf = (line: string) => this.pen.measureText(line).width;
    const lines = wrap(isolated, (line) => widthOf(line) <= width, mostLines);
    return {
      lines,
      style,
      width: Math.max(0, ...lines.map(widthOf)),
      height: lines.length * style.size * LINE_HEIGHT,
    };
  }

  /** From its top, and from the side that it is aligned to. Returns its bottom. */
  write({ lines, style, height }: Block, [x, top]: Point): number {
    this.use(style);
    for (const [index, line] of lines.entries())
      this.pen.fillText(line, x, top + style.size * (1 + index * LINE_HEIGHT));
    return top + height;
  }

  emblem(player: string | null, at: Point, radius: number): void {
    const { pen } = this;
    const { shape, color } = this.showing.colorsOf(player);
    pen.save();
    pen.translate(...at);
    pen.scale(radius, radius);
    pen.fillStyle = color;
    pen.fill(new Path2D(shape));
    pen.restore();
  }

  private use({ size, weight = 400, color = "ink", align = "left" }: TextStyle): void {
    const { pen, showing } = this;
    pen.font = `${weight} ${size}px ${showing.theme.font}`;
    pen.fillStyle = showing.theme[color];
    pen.textAlign = align;
  }
}
