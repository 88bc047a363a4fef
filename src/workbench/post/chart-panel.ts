import type { Series } from "../../analysis/analysis.js";
import { formatNumber } from "../../export/text.js";
import { formatChance } from "../../model/chance.js";
import { clockOf, formatUndatedTime } from "../../model/clock.js";
import { indexAt } from "../../model/sorted.js";
import type { Box } from "../map/projection.js";
import { CHANCE, type Measure, measuresOf, SCORE } from "../understand/measures.js";
import type { Sheet } from "./sheet.js";

interface Line {
  /** The line has the first one's colour. */
  readonly players: readonly string[];
  readonly name: string;
  readonly values: Series;
  /** The greatest value up to each sample. It orders those who are level, as all losers are in the end. */
  readonly peaks: readonly number[];
}

const HEADING = { size: 14, weight: 650 };
const SMALL = { size: 12.5, color: "muted" } as const;
const NAME = { size: 15, weight: 500 };
const ROW = 22;
const MOST_LINES = 6;
const MOST_EMBLEMS = 4;
/** The width of the names where they stand beside the plot. */
const NAMES_WIDTH = 190;

/** What the page's chart opens on, the chances or else the scores, for the few who stand highest. */
export class ChartPanel {
  /** Whether no time has passed, or there is no figure but 0. */
  readonly isEmpty: boolean;
  private readonly sheet: Sheet;
  private readonly measure: Measure;
  private readonly lines: readonly Line[];
  private readonly range: readonly [least: number, most: number];

  constructor(sheet: Sheet) {
    const { analysis, until } = sheet.showing;
    const { match, standings } = analysis;
    const measure = measuresOf(analysis)[0] ?? SCORE;
    const sides = measure.sides ?? match.players.map(({ id, name }) => ({ name, players: [id] }));
    const samples = indexAt(standings.t, until, (t) => t) + 1;
    this.sheet = sheet;
    this.measure = measure;
    this.lines = sides.flatMap(({ name, players }) => {
      const values = measure.seriesOf(standings, players[0] ?? "").slice(0, samples);
      let peak = -Infinity;
      const peaks = values.map((value) => (peak = Math.max(peak, value ?? peak)));
      return peak > -Infinity ? { players, name, values, peaks } : [];
    });
    let [least, most] = [0, measure.id === CHANCE ? 100 : 0];
    for (const value of this.lines.flatMap(({ values }) => values))
      [least, most] = [Math.min(least, value ?? 0), Math.max(most, value ?? 0)];
    this.range = [least, most];
    this.isEmpty = until <= match.start || this.lines.length === 0 || least === most;
  }

  /** As it stood at `t`. In a wide box the names stand beside the plot, and otherwise under it. */
  draw(box: Box, t: number): void {
    const { sheet } = this;
    const { left, width } = box;
    const sample = indexAt(sheet.showing.analysis.standings.t, t, (at) => at);
    const bottom = box.top + box.height;
    const top = sheet.write(sheet.block(this.measure.name, HEADING), [left, box.top]) + 6;
    const isWide = width > 2 * NAMES_WIDTH;
    const room = Math.floor((bottom - top) / ROW / (isWide ? 1 : 2));
    const ranked = this.rankedAt(sample);
    const shown = ranked.slice(0, Math.min(MOST_LINES, room));
    if (shown.length < ranked.length) {
      const note = sheet.block(`Top ${shown.length} of ${ranked.length}`, { ...SMALL, align: "right" });
      sheet.write(note, [left + width, box.top + 1.5]);
    }
    const height = ROW * shown.length;
    const names = isWide
      ? { left: left + width - NAMES_WIDTH, top, width: NAMES_WIDTH, height }
      : { left, top: bottom - height, width, height };
    const plot = isWide
      ? { left, top, width: width - NAMES_WIDTH - 20, height: bottom - top }
      : { left, top, width, height: names.top - top - 8 };
    this.drawPlot(plot, shown, sample);
    this.drawNames(names, shown, sample);
  }

  private rankedAt(sample: number): Line[] {
    const valueOf = ({ values }: Line) => values[sample] ?? -Number.MAX_VALUE;
    const peakOf = ({ peaks }: Line) => peaks[sample] ?? -Infinity;
    return this.lines
      .filter((line) => peakOf(line) > -Infinity)
      .sort((a, b) => valueOf(b) - valueOf(a) || peakOf(b) - peakOf(a));
  }

  private drawNames({ left, top, width }: Box, lines: readonly Line[], sample: number): void {
    const { sheet } = this;
    for (const [row, { players, name, values }] of lines.entries()) {
      const [y, value] = [top + row * ROW + 2, values[sample] ?? null];
      const text =
        value === null ? "" : this.measure.id === CHANCE ? formatChance(value / 100) : formatNumber(value, 1);
      const figure = sheet.block(text, { ...NAME, weight: 650, align: "right" });
      let x = left + 6;
      for (const player of players.slice(0, MOST_EMBLEMS)) {
        sheet.emblem(player, [x, y + 9.5], 5);
        x += 12;
      }
      sheet.write(sheet.block(name, NAME, left + width - x - figure.width - 8), [x, y]);
      sheet.write(figure, [left + width, y]);
    }
  }

  private drawPlot(
    { left, top, width, height: withLabels }: Box,
    lines: readonly Line[],
    sample: number,
  ): void {
    const { sheet } = this;
    const { pen, showing } = sheet;
    const { analysis, until, theme, colorsOf } = showing;
    const { match, standings } = analysis;
    const height = withLabels - 20;

    const [least, most] = this.range;
    const xOf = (t: number) => left + (width * (t - match.start)) / (until - match.start);
    const yOf = (value: number) => top + height * (1 - (value - least) / (most - least));

    pen.fillStyle = theme.line;
    for (const level of [least, this.measure.id === CHANCE ? 50 : 0, most])
      pen.fillRect(left, yOf(level) - 0.5, width, 1);
    const timeOf = (t: number) => formatUndatedTime(t, clockOf(match));
    sheet.write(sheet.block(timeOf(match.start), SMALL), [left, top + height + 4]);
    sheet.write(sheet.block(timeOf(until), { ...SMALL, align: "right" }), [left + width, top + height + 4]);

    pen.lineWidth = 2.25;
    // The leader's line lies on top.
    for (const { players, values } of [...lines].reverse()) {
      const [player = null] = players;
      pen.strokeStyle = colorsOf(player).color;
      pen.beginPath();
      for (const [index, value] of values.slice(0, sample + 1).entries()) {
        if (value === null) continue;
        const isJoined = (values[index - 1] ?? null) !== null;
        pen[isJoined ? "lineTo" : "moveTo"](xOf(standings.t[index] ?? 0), yOf(value));
      }
      pen.stroke();
      const last = values[sample] ?? null;
      if (last !== null) sheet.emblem(player, [xOf(standings.t[sample] ?? 0), yOf(last)], 4.5);
    }
  }
}
