// Terrain never changes, so it is painted once, into a picture that each frame only copies.
import { type LAND, type Terrain, WATER } from "../../model/header.js";
import type { Projection } from "./projection.js";
import { roundedPath, Tiling } from "./tiling.js";

type Kind = (typeof WATER)[number] | (typeof LAND)[number] | "land";

/** Light, then dark. They are quiet, so that the players' colours can speak. */
const COLORS: Record<Kind, readonly [string, string]> = {
  ocean: ["#b4cddd", "#0f1d2c"],
  coast: ["#c6dbe6", "#152a3c"],
  lake: ["#c0d8e6", "#173044"],
  ice: ["#e6eef3", "#2a3a4a"],
  land: ["#e6e2cd", "#30362f"],
  grass: ["#dbe2c3", "#2c392d"],
  plains: ["#e8e3c6", "#383a2d"],
  desert: ["#f2e6c4", "#464031"],
  tundra: ["#dedcd2", "#383c3c"],
  snow: ["#f7f7f4", "#4b5257"],
  forest: ["#c5d5b2", "#24342a"],
  jungle: ["#b8d0b0", "#1f332a"],
  swamp: ["#c9d3bd", "#28342f"],
  hills: ["#dcd5b8", "#3b3a30"],
  mountains: ["#c9c1b1", "#45433f"],
};

/** Small marks in a plot of side 1, so that relief does not rest on colour alone. */
const MARKS: Partial<Record<Kind, string>> = {
  mountains: "M-.36.24-.06-.28.12.02.2-.08.38.24",
  hills: "M-.3.12Q0-.26.3.12",
  forest: "M-.15.12 0-.2.15.12ZM0 .12V.24",
  jungle: "M0 .22V-.08M-.18-.1Q-.06-.2 0-.08.06-.2.18-.1",
  swamp: "M-.22.12H.22M0 .12V-.1M-.12.12-.16-.03M.12.12.16-.03",
};

const LONGER_SIDE_PIXELS = 3072;
const MOST_PIXELS_TO_A_PLOT = 48;
/** Terrain that is finer than this along a side is sampled. */
const MOST_PLOTS = 320;

/** A picture of `projection.bounds`. */
export function paintTerrain(projection: Projection, terrain: Terrain, dark: boolean): HTMLCanvasElement {
  const { bounds, map } = projection;
  const rows = Math.min(MOST_PLOTS, terrain.rows.length);
  const columns = Math.min(MOST_PLOTS, terrain.rows[0]?.length ?? 0);
  const tiling = new Tiling(projection, { columns, rows }, [map.width / columns, map.height / rows]);
  const kinds = kindsOf(terrain, tiling);
  const colorOf = (kind: Kind) => COLORS[kind][dark ? 1 : 0];

  const scale = Math.min(
    LONGER_SIDE_PIXELS / Math.max(bounds.width, bounds.height),
    MOST_PIXELS_TO_A_PLOT / tiling.side,
  );
  const picture = document.createElement("canvas");
  picture.width = Math.max(1, Math.round(bounds.width * scale));
  picture.height = Math.max(1, Math.round(bounds.height * scale));
  const pen = picture.getContext("2d");
  if (!pen) return picture;
  const dry = new Map([...kinds].filter(([, kind]) => !isWater(kind)).map(([plot]) => [plot, true]));
  pen.fillStyle = colorOf(dry.size === kinds.size ? "land" : "ocean");
  pen.fillRect(0, 0, picture.width, picture.height);
  pen.scale(picture.width / bounds.width, picture.height / bounds.height);
  pen.translate(-bounds.left, -bounds.top);
  pen.lineJoin = pen.lineCap = "round";

  const regions = [...tiling.outlines(kinds)].map(([kind, loops]) => ({ kind, path: roundedPath(loops) }));
  const fill = (kind: Kind, path: Path2D, spread: number) => {
    pen.fillStyle = pen.strokeStyle = colorOf(kind);
    pen.lineWidth = tiling.side * spread;
    pen.fill(path);
    pen.stroke(path);
  };
  const land = roundedPath(tiling.outlines(dry).get(true) ?? []);
  fill("coast", land, 1.2);
  for (const { kind, path } of regions) if (isWater(kind) && kind !== "ocean") fill(kind, path, 0.2);
  pen.strokeStyle = dark ? "#8fb0c840" : "#5b7c9270";
  pen.lineWidth = tiling.side * 0.14;
  if (dry.size < kinds.size) pen.stroke(land);
  pen.clip(land);
  fill("land", land, 0.1);
  for (const { kind, path } of regions) if (!isWater(kind)) fill(kind, path, 0.2);

  pen.strokeStyle = dark ? "#ffffff2b" : "#3b3a2a40";
  pen.lineWidth = tiling.side * 0.06;
  pen.stroke(marksOf(kinds, tiling));
  return picture;
}

function isWater(kind: Kind): boolean {
  return WATER.some((water) => water === kind);
}

function kindsOf({ legend, rows }: Terrain, tiling: Tiling): Map<number, Kind> {
  const known = new Map(Object.entries(legend).filter(([, kind]) => Object.hasOwn(COLORS, kind)));
  const kinds = new Map<number, Kind>();
  for (let row = 0; row < tiling.rows; row++) {
    const symbols = rows[Math.floor((row * rows.length) / tiling.rows)] ?? "";
    for (let column = 0; column < tiling.columns; column++) {
      const symbol = symbols.charAt(Math.floor((column * symbols.length) / tiling.columns));
      kinds.set(row * tiling.columns + column, (known.get(symbol) ?? "land") as Kind);
    }
  }
  return kinds;
}

function marksOf(kinds: ReadonlyMap<number, Kind>, tiling: Tiling): Path2D {
  const shapes = new Map(Object.entries(MARKS).map(([kind, outline]) => [kind, new Path2D(outline)]));
  const marks = new Path2D();
  for (const [plot, kind] of kinds) {
    const shape = shapes.get(kind);
    if (!shape) continue;
    const [e, f] = tiling.middle(plot % tiling.columns, Math.floor(plot / tiling.columns));
    marks.addPath(shape, { a: tiling.side, d: tiling.side, e, f });
  }
  return marks;
}
