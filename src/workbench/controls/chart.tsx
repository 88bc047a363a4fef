// A line chart in the page's own style. uPlot draws it; the labels and the read-out are ours, so names stay text.
import type { ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import { formatChance } from "../../model/chance.js";
import { formatNumber } from "../../export/text.js";
import { useSize } from "../hooks.js";
import type { Colors } from "../colors.js";
import { DarkContext } from "../viewing.js";
import { inShort } from "../words.js";
import { Emblem } from "./emblem.js";

export interface Line {
  readonly colors: Colors;
  readonly values: readonly (number | null)[];
  /** Drawn thin and pale, as something to compare with. */
  readonly faint?: boolean;
}

interface ChartProps {
  readonly label: string;
  readonly x: readonly number[];
  /** Keep the same list between draws: a new one makes a new plot. */
  readonly lines: readonly Line[];
  readonly formatX: (x: number) => string;
  /** A second line for each label of x, such as its year. */
  readonly noteX?: (x: number) => string;
  /** The gaps between labels of x to choose from. */
  readonly stepsX?: readonly number[];
  /** For values that span powers of ten. It leaves out those that are not above 0. */
  readonly logarithmic?: boolean;
  /** For chances in percent: the range is 0 to 100, and the children may be buttons. */
  readonly chances?: boolean;
  readonly onPick?: (x: number) => void;
  /** Laid over the plot's area. */
  readonly children?: ComponentChildren;
}

/** The room around the plot's area, which the scrubber shares so that the two line up. */
const GUTTER = { left: 44, right: 12, top: 10, bottom: 26 };
/** uPlot types its kinds of scale as an enum that does not exist at run time. */
const LOGARITHMIC: object = { distr: 3 };
const NOTE_PIXELS = 14;
const MOST_READ_OUT = 8;
const WHOLE_STEPS = Array.from({ length: 14 }, (_, power) => [1, 2, 5].map((n) => n * 10 ** power)).flat();
const compact = (value: number | null) => (value === null ? "" : inShort(value));

export function Chart({
  label,
  x,
  lines,
  formatX,
  noteX,
  stepsX = WHOLE_STEPS,
  logarithmic,
  chances,
  onPick,
  children,
}: ChartProps) {
  const dark = useContext(DarkContext);
  const host = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(host);
  const [hovered, setHovered] = useState<number | null>(null);
  const [first = 0, last = 0] = [x[0], x.at(-1)];
  const bottom = GUTTER.bottom + (noteX ? NOTE_PIXELS : 0);
  const labelOf = (at: number) => (noteX ? `${formatX(at)}\n${noteX(at)}` : formatX(at));

  useLayoutEffect(() => {
    if (!host.current || width === 0) return undefined;
    const font = `11px ${getComputedStyle(host.current).fontFamily}`;
    const axis = { stroke: dark ? "#9aa1ab" : "#666b73", font, ticks: { show: false }, gap: 6 };
    const grid = { stroke: dark ? "#ffffff12" : "#00000010", width: 1 };
    const plot = new uPlot(
      {
        width,
        height,
        padding: [GUTTER.top, GUTTER.right, 0, 0],
        pxAlign: false,
        legend: { show: false },
        cursor: { y: false, drag: { x: false, y: false }, points: { size: 7 } },
        scales: {
          x: { time: false, range: last > first ? [first, last] : [first - 1, first + 1] },
          y: logarithmic
            ? LOGARITHMIC
            : { range: (_, least, most) => (chances ? [0, 100] : rangeOf(least, most, lines.length)) },
        },
        axes: [
          {
            ...axis,
            size: bottom,
            lineGap: 1.25,
            space: 70,
            grid: { show: false },
            incrs: [...stepsX],
            splits: (_, __, least, most, step) => {
              const from = Math.ceil(least / step);
              return Array.from(
                { length: Math.floor(most / step) - from + 1 },
                (___, n) => (from + n) * step,
              );
            },
            values: (_, splits) =>
              splits.map((at) => (at < first || at > first + 0.98 * (last - first) ? "" : labelOf(at))),
          },
          {
            ...axis,
            size: GUTTER.left,
            space: 32,
            grid: { ...grid, show: !logarithmic },
            values: (_, splits) => splits.map((value) => compact(value) + (chances ? "%" : "")),
            ...(chances && { splits: [0, 25, 50, 75, 100] }),
          },
        ],
        series: [{}, ...lines.map((line) => seriesOf(line, lines.length, x.length))],
        hooks: { setCursor: [({ cursor }) => setHovered(cursor.idx ?? null)] },
      },
      [[...x], ...lines.map(({ values }) => values.map((value) => (logarithmic && !value ? null : value)))],
      host.current,
    );
    plot.over.onclick = ({ offsetX }) => onPick?.(plot.posToVal(offsetX, "x"));
    return () => plot.destroy();
  }, [x, lines, width, height, dark]);

  const at = hovered === null ? undefined : x[hovered];
  return (
    <div class={onPick ? "chart pickable" : "chart"} role={chances ? "group" : "img"} aria-label={label}>
      <div class="chart-plot" ref={host} />
      <div
        class="chart-area"
        style={{ inset: `${GUTTER.top}px ${GUTTER.right}px ${bottom}px ${GUTTER.left}px` }}
      >
        {children}
        {hovered !== null && at !== undefined && (
          <ReadOut
            title={noteX ? `${formatX(at)} (${noteX(at)})` : formatX(at)}
            share={(at - first) / (last - first || 1)}
            lines={lines}
            index={hovered}
            format={chances ? (percent) => formatChance(percent / 100) : formatNumber}
          />
        )}
      </div>
    </div>
  );
}

/** It takes in 0, unless that would squeeze several lines into the top half, where nobody could tell them apart. */
function rangeOf(least: number, most: number, lines: number): uPlot.Range.MinMax {
  if (!least && !most) return [0, 1];
  const squeezed = lines > 1 && least > most / 2 && least < most;
  return uPlot.rangeNum(squeezed ? least : Math.min(0, least), Math.max(0, most), 0.05, true);
}

function seriesOf({ colors, faint }: Line, lines: number, points: number): uPlot.Series {
  return {
    stroke: faint ? `${colors.color}55` : colors.color,
    fill: faint || lines > 1 ? undefined : `${colors.color}14`,
    width: faint ? 1.25 : 2,
    cap: "round",
    dash: faint ? [] : colors.dash.map((length) => length * devicePixelRatio),
    points: { show: points < 3, size: 7, fill: colors.color },
  };
}

interface ReadOutProps {
  readonly title: string;
  readonly share: number;
  readonly lines: readonly Line[];
  readonly index: number;
  readonly format: (value: number) => string;
}

function ReadOut({ title, share, lines, index, format }: ReadOutProps) {
  const rows = lines
    .flatMap(({ colors, values, faint }) => {
      const value = values[index] ?? null;
      return faint || value === null ? [] : [{ colors, value }];
    })
    .sort((a, b) => b.value - a.value)
    .slice(0, MOST_READ_OUT);
  return (
    <div
      class="read-out"
      style={share > 0.5 ? { right: `${100 - 100 * share}%` } : { left: `${100 * share}%` }}
    >
      <strong>{title}</strong>
      {rows.map(({ colors, value }, row) => (
        <div key={row}>
          <Emblem colors={colors} />
          <bdi>{colors.name}</bdi>
          <span class="figure">{format(value)}</span>
        </div>
      ))}
    </div>
  );
}

export function Legend({ lines }: { lines: readonly Line[] }) {
  return (
    <ul class="legend">
      {lines
        .filter(({ faint }) => !faint)
        .map(({ colors: { name, color, dash } }, index) => (
          <li key={index}>
            <svg viewBox="0 0 24 4" aria-hidden="true">
              <path d="M1 2H23" stroke={color} stroke-dasharray={dash.join(" ")} />
            </svg>
            <bdi>{name}</bdi>
          </li>
        ))}
    </ul>
  );
}
