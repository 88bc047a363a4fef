// Terrain never changes, so it is painted once, into a picture that each frame only copies.
import { isWater, type LAND, type Terrain, VOID, type WATER } from "../../model/header.js";
import type { Projection } from "./projection.js";
import { roundedPath, Tiling } from "./tiling.js";

type Kind = (typeof WATER)[number] | (typeof LAND)[number] | "land";

/** Light, then dark. They are muted, so that the players' colours stand out. */
const COLORS: Record<Kind, readonly [string, string]> = {
  ocean: ["#c5dae6", "#0e1a27"],
  coast: ["#d5e5ed", "#132536"],
  lake: ["#c9deea", "#152c40"],
  ice: ["#e2ecf2", "#1d2b3a"],
  land: ["#f1eedf", "#2e3432"],
  grass: ["#e7ecd6", "#2b3530"],
  plains: ["#f1eeda", "#33362f"],
  desert: ["#f8efd7", "#3d3a31"],
  tundra: ["#eae8e1", "#35393b"],
  snow: ["#fbfbf9", "#454c52"],
  forest: ["#d5e2c7", "#25322b"],
  jungle: ["#cadec3", "#21312a"],
  swamp: ["#d9e1d0", "#28322f"],
  hills: ["#e7e1cb", "#373831"],
  mountains: ["#d8d2c5", "#413f3d"],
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

export interface TerrainPicture {
  /** It covers `projection.bounds`. */
  readonly picture: HTMLCanvasElement;
  /** Of a map that does not fill them, such as a round one. */
  readonly outline?: Path2D;
  /** The colour of the sea, where that runs on past the map's edges. */
  readonly beyond: string | undefined;
}

export function paintTerrain(projection: Projection, terrain: Terrain, dark: boolean): TerrainPicture {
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
  if (!pen) return { picture, beyond: undefined };
  const dry = new Map([...kinds].filter(([, kind]) => !isWater(kind)).map(([plot]) => [plot, true]));
  pen.fillStyle = colorOf(dry.size === kinds.size ? "land" : "ocean");
  pen.scale(picture.width / bounds.width, picture.height / bounds.height);
  pen.translate(-bounds.left, -bounds.top);
  pen.lineJoin = pen.lineCap = "round";
  const outline = kinds.size < rows * columns ? outlineOf(kinds, tiling) : undefined;
  if (outline) {
    pen.strokeStyle = dark ? "#ffffff30" : "#3b3a2a40";
    pen.lineWidth = bounds.width / 200;
    pen.stroke(outline);
    pen.clip(outline);
  }
  pen.fillRect(bounds.left, bounds.top, bounds.width, bounds.height);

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
  const rim = [...kinds].filter(
    ([plot]) => plot < columns || plot >= (rows - 1) * columns || (plot + 1) % columns < 2,
  );
  const wet = rim.filter(([, kind]) => isWater(kind));
  return {
    picture,
    outline,
    beyond: !outline && wet.length >= 0.9 * rim.length ? colorOf("ocean") : undefined,
  };
}

/** A map that is a disc to within a plot is drawn as a true one. */
function outlineOf(kinds: ReadonlyMap<number, Kind>, tiling: Tiling): Path2D {
  const { columns, rows } = tiling;
  const middles = [tiling.middle(0, 0), tiling.middle(columns - 1, rows - 1)] as const;
  const [x, y] = [(middles[0][0] + middles[1][0]) / 2, (middles[0][1] + middles[1][1]) / 2];
  const radius = (columns * tiling.side) / 2;
  const isDisc = Array.from({ length: columns * rows }).every((_, plot) => {
    const [across, down] = tiling.middle(plot % columns, Math.floor(plot / columns));
    const outside = Math.hypot(across - x, down - y) - radius;
    return Math.abs(outside) < tiling.side || kinds.has(plot) === outside < 0;
  });
  if (columns !== rows || !isDisc)
    return roundedPath(
      tiling.outlines(new Map([...kinds.keys()].map((plot) => [plot, true]))).get(true) ?? [],
    );
  const disc = new Path2D();
  disc.arc(x, y, radius - 0.7 * tiling.side, 0, 2 * Math.PI);
  return disc;
}

/** What is no part of the map is left out. */
function kindsOf({ legend, rows }: Terrain, tiling: Tiling): Map<number, Kind> {
  const known = new Map(Object.entries(legend).filter(([, kind]) => Object.hasOwn(COLORS, kind)));
  const kinds = new Map<number, Kind>();
  for (let row = 0; row < tiling.rows; row++) {
    const symbols = rows[Math.floor((row * rows.length) / tiling.rows)] ?? "";
    for (let column = 0; column < tiling.columns; column++) {
      const symbol = symbols.charAt(Math.floor((column * symbols.length) / tiling.columns));
      if (legend[symbol] !== VOID)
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
