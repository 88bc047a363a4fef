// A card of the match. A chat shows it at about the size that it is laid out in, so its words are few and large.
import { whenOf } from "../../analysis/narrate.js";
import { clamp } from "../../model/sorted.js";
import type { Box, Size } from "../map/projection.js";
import { ChartPanel } from "./chart-panel.js";
import { MapPanel } from "./map-panel.js";
import { Sheet } from "./sheet.js";
import type { Showing } from "./showing.js";

const WIDTH = 600;
const DENSITY = 2;
const MARGIN = 24;
const INNER = WIDTH - 2 * MARGIN;
const GAP = 18;
/** A map that is narrower than this for its height stands beside the chart. */
const WIDEST_UPRIGHT = 1.45;
const UPRIGHT_WIDTH = 340;
const MAP_HEIGHT = { least: 250, most: 350 };
const CHART_HEIGHT = { alone: 230, underMap: 136 };
const INDENT = 22;

interface Panels {
  readonly map?: Box;
  readonly chart?: Box;
  readonly end: number;
}

/** The map is as it stood at `t`. The card is as tall as its words need. */
export function drawPicture(showing: Showing, t: number): HTMLCanvasElement {
  const { analysis, story, title, facts, lineUp, until } = showing;
  const { match } = analysis;
  const sheet = new Sheet(showing, DENSITY);
  const map = match.map && new MapPanel(sheet, match.map);
  const chart = new ChartPanel(sheet);

  const brand = sheet.block("warscore", { size: 15, weight: 700, color: "accent", align: "right" });
  const about = [title, facts].filter(Boolean).join(" · ");
  const heading = sheet.block(about, { size: 15, weight: 500, color: "muted" }, INNER - brand.width - GAP);
  const result = sheet.block(story[0]?.text ?? lineUp, { size: 26, weight: 700 }, INNER, 4);
  const lines = story
    .slice(1)
    .map(({ text, players }) => ({ players, block: sheet.block(text, { size: 17 }, INNER - INDENT, 5) }));
  const resultTop = MARGIN - 4 + brand.height + 4;
  const notes = map?.notesAt(t, INNER, `The map ${whenOf(match, t)}`);
  const panelsTop = Math.ceil(resultTop + result.height + 14);
  const panels = panelsAt(panelsTop, map?.projection.frame, notes?.height ?? 0, !chart.isEmpty);
  const storyHeight = lines.reduce((sum, { block }) => sum + block.height + 8, 0);

  sheet.clear({ width: WIDTH, height: Math.ceil(panels.end + storyHeight + 10) });
  sheet.write(heading, [MARGIN, MARGIN - 4]);
  sheet.write(brand, [WIDTH - MARGIN, MARGIN - 4]);
  sheet.write(result, [MARGIN, resultTop]);
  if (panels.map && notes) {
    map?.draw(panels.map, { t, settled: true });
    sheet.write(notes, [MARGIN, panelsTop + panels.map.height + 4]);
  }
  if (panels.chart) chart.draw(panels.chart, until);
  let top = panels.end;
  for (const { players, block } of lines) {
    sheet.emblem(players[0] ?? null, [MARGIN + 6, top + 11], 5.5);
    top = sheet.write(block, [MARGIN + INDENT, top]) + 8;
  }
  return sheet.canvas;
}

/** Where the map and the chart go, and where the story can begin. */
function panelsAt(top: number, frame: Size | undefined, notesHeight: number, isCharted: boolean): Panels {
  const chartAt = (from: number, height: number): Panels =>
    isCharted
      ? { chart: { left: MARGIN, top: from, width: INNER, height }, end: from + height + GAP }
      : { end: from };
  if (!frame) return chartAt(top, CHART_HEIGHT.alone);
  const shape = frame.width / frame.height;
  const isUpright = isCharted && shape < WIDEST_UPRIGHT;
  const width = isUpright ? UPRIGHT_WIDTH : INNER;
  const map = {
    left: MARGIN,
    top,
    width,
    height: Math.round(clamp(width / shape, MAP_HEIGHT.least, MAP_HEIGHT.most)),
  };
  const end = top + map.height + notesHeight + GAP;
  if (!isUpright) return { map, ...chartAt(end, CHART_HEIGHT.underMap) };
  return { map, chart: { ...map, left: MARGIN + width + GAP, width: INNER - width - GAP }, end };
}
