import type { GameMap } from "../../model/header.js";
import { type Layer, layersOf, NOTES } from "../map/layers.js";
import { lingerTicksOf, Painter } from "../map/painter.js";
import { type Box, Projection, type View } from "../map/projection.js";
import { paintTerrain } from "../map/terrain.js";
import type { Block, Sheet } from "./sheet.js";

interface MapMoment {
  readonly t: number;
  /** Without one, the whole map is shown, and without the battles' circles, which would hide its borders. */
  readonly view?: View | undefined;
  /** Whether the armies stand where they were last reported, as on a paused page. */
  readonly settled?: boolean;
}

const CORNER = 10;
const NOTE = { size: 12.5, weight: 500, color: "muted" } as const;
/** These show the rules at work, and would puzzle someone who has only the picture. */
const LEFT_OUT: readonly Layer[] = ["victories", "heat"];

/** The page's map, with the notes that say what is a guess. */
export class MapPanel {
  readonly projection: Projection;
  /** Whether the director ever has anything to look at. */
  readonly isDirected: boolean;
  private readonly sheet: Sheet;
  private readonly painter: Painter;
  private readonly layers: ReadonlySet<Layer>;
  private readonly canvas = document.createElement("canvas");

  constructor(sheet: Sheet, map: GameMap) {
    const { showing } = sheet;
    const projection = new Projection(map);
    this.sheet = sheet;
    this.projection = projection;
    this.layers = new Set(
      layersOf(showing, showing.known !== Infinity).filter((layer) => !LEFT_OUT.includes(layer)),
    );
    this.isDirected = this.layers.has("camera");
    const terrain =
      map.terrain && this.layers.has("terrain")
        ? paintTerrain(projection, map.terrain, showing.dark)
        : undefined;
    this.painter = new Painter({ ...showing, projection, terrain });
  }

  draw(box: Box, { t, view, settled }: MapMoment): void {
    const { pen, showing, density } = this.sheet;
    const { analysis, known, pinned, theme } = showing;
    const { left, top, width, height } = box;
    const picture = {
      t,
      glideTick: settled ? this.painter.armies.arrivalAt(t) : t,
      lingerTicks: lingerTicksOf(analysis.match),
      still: false,
      known,
      pinned,
      view: view ?? this.projection.overview(box),
      screen: { width, height },
      layers: view ? this.layers : new Set([...this.layers].filter((layer) => layer !== "battles")),
      camera: undefined,
      chosenBattle: null,
      biggest: [],
    };
    this.painter.paint(this.canvas, picture, density);
    pen.drawImage(this.canvas, left, top, width, height);
    // The corners are painted over, since a rounded clip would slow every frame.
    const edge = new Path2D();
    edge.roundRect(left, top, width, height, CORNER);
    const corners = new Path2D(edge);
    corners.rect(left, top, width, height);
    pen.fillStyle = theme.card;
    pen.fill(corners, "evenodd");
    [pen.strokeStyle, pen.lineWidth] = [theme.line, 1];
    pen.stroke(edge);
  }

  /** To be written under it: what is a guess at `t`, after the caller's own note. */
  notesAt(t: number, width: number, first = ""): Block {
    const { analysis, mapHistory, known } = this.sheet.showing;
    const { source, frames } = analysis.territory;
    const notes = [
      first,
      this.painter.armies.areEstimatedAt(t) && NOTES.estimated,
      source === "modelled" && (frames[0]?.t ?? Infinity) <= t && NOTES.modelled,
      mapHistory.sampled && known === Infinity && NOTES.sampled,
    ];
    return this.sheet.block(notes.filter(Boolean).join(" · "), NOTE, width, 2);
  }
}
