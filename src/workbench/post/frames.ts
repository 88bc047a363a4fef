// The frames of a video: the map, the clock and the chart beside it, and the caption under both.
import { timeOf } from "../../analysis/narrate.js";
import { formatYear } from "../../model/calendar.js";
import { clockOf, formatUndatedTime, yearAt } from "../../model/clock.js";
import { cameraAt } from "../../systems/director/camera/playback.js";
import type { Highlight } from "../../systems/director/highlights/reel.js";
import { Lens } from "../map/lens.js";
import type { View } from "../map/projection.js";
import { ChartPanel } from "./chart-panel.js";
import { MapPanel } from "./map-panel.js";
import type { Film } from "./mp4.js";
import { cameraOn, type Scene } from "./scenes.js";
import { Sheet } from "./sheet.js";
import type { Showing } from "./showing.js";

const FRAMES_A_SECOND = 30;
/** 1280 × 720. The map's edges are multiples of 5, so that they fall on whole pixels. */
const [SIZE, DENSITY] = [{ width: 800, height: 450 }, 1.6];
const MAP = { left: 15, top: 15, width: 560, height: 350 };
const NOTES_TOP = MAP.top + MAP.height + 4;
const SIDE = { left: 592, width: 193 };
const CAPTION = { left: 15, top: 389, width: 770, height: 56 };
const CAPTION_SIZES = [21, 18, 14.5];

export function filmOf(showing: Showing, scenes: readonly Scene[]): Film {
  const frames = new Frames(showing);
  const countOf = ({ seconds }: Scene) => Math.max(1, Math.round(seconds * FRAMES_A_SECOND));
  function* draw() {
    for (const scene of scenes) {
      const { start, end } = scene;
      for (let index = 0, count = countOf(scene); index < count; index++) {
        if (index === 0 || end > start) frames.draw(scene, start + ((end - start) * index) / count);
        yield frames.sheet.canvas;
      }
    }
  }
  return {
    width: SIZE.width * DENSITY,
    height: SIZE.height * DENSITY,
    framesASecond: FRAMES_A_SECOND,
    length: scenes.reduce((sum, scene) => sum + countOf(scene), 0),
    frames: draw(),
  };
}

class Frames {
  readonly sheet: Sheet;
  private readonly map: MapPanel | null;
  private readonly chart: ChartPanel;
  /** Each clip has its own, so that it begins with a cut. */
  private readonly lenses = new Map<Highlight, Lens>();

  constructor(showing: Showing) {
    const { map } = showing.analysis.match;
    this.sheet = new Sheet(showing, DENSITY);
    this.map = map && new MapPanel(this.sheet, map);
    this.chart = new ChartPanel(this.sheet);
  }

  draw(scene: Scene, t: number): void {
    const { sheet, map, chart } = this;
    const { clip } = scene;
    sheet.clear(SIZE);
    map?.draw(MAP, { t, view: clip && this.viewOf(clip, t) });
    if (map) sheet.write(map.notesAt(t, CAPTION.width), [MAP.left, NOTES_TOP]);
    const { left, width } = map ? SIDE : CAPTION;
    const top = this.drawHeading(left, width, t) + 12;
    if (!chart.isEmpty) chart.draw({ left, top, width, height: MAP.top + MAP.height - top }, t);
    const brand = sheet.block("warscore", { size: 12.5, weight: 700, color: "accent", align: "right" });
    sheet.write(brand, [SIDE.left + SIDE.width, NOTES_TOP]);
    this.drawCaption(scene.caption, scene.dated);
  }

  /** None, and so the whole map, for a clip that has no place. */
  private viewOf(clip: Highlight, t: number): View | undefined {
    const { map } = this;
    const { shots, match } = this.sheet.showing.analysis;
    const camera = cameraAt(shots, t, match.map);
    if (!map?.isDirected || !camera || !clip.at) return undefined;
    const lens = this.lenses.get(clip) ?? new Lens(map.projection);
    this.lenses.set(clip, lens);
    lens.glide(MAP, cameraOn(clip.at, camera, map.projection), 1 / FRAMES_A_SECOND);
    return lens.view;
  }

  /** Returns its bottom. */
  private drawHeading(left: number, width: number, t: number): number {
    const { sheet } = this;
    const { title, analysis } = sheet.showing;
    const clock = clockOf(analysis.match);
    const top = sheet.write(sheet.block(title, { size: 15, weight: 500, color: "muted" }, width, 2), [
      left,
      MAP.top - 2,
    ]);
    const year = yearAt(t, clock);
    const time = sheet.block(
      formatUndatedTime(t, clock),
      { size: year === null ? 28 : 24, weight: 700 },
      width,
    );
    if (year !== null) {
      const style = { size: 16, weight: 500, align: "right" } as const;
      sheet.write(sheet.block(formatYear(year), style, width - time.width - 6), [left + width, top + 8]);
    }
    return sheet.write(time, [left, top]);
  }

  /** In the largest type at which it fits. */
  private drawCaption(caption: string, dated: number | undefined): void {
    const { sheet } = this;
    const { left, top, width, height } = CAPTION;
    const time = dated === undefined ? "" : timeOf(sheet.showing.analysis.match, dated);
    for (const size of CAPTION_SIZES) {
      const date = sheet.block(time, { size, weight: 500, color: "muted" });
      const indent = date.width && date.width + 12;
      const isLast = size === CAPTION_SIZES.at(-1);
      const text = sheet.block(caption, { size, weight: 650 }, width - indent, 3);
      if (text.height > height + 1 && !isLast) continue;
      const y = top + (height - text.height) / 2;
      sheet.write(date, [left, y]);
      sheet.write(text, [left + indent, y]);
      return;
    }
  }
}
