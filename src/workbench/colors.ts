// How each player is drawn: its own colour, and a shape, a dash and a hatching for those who cannot tell colours apart.
import type { PlayerSummary } from "../analysis/analysis.js";

export interface Colors {
  readonly name: string;
  readonly color: string;
  /** An SVG path about the origin, of radius 1 or so. */
  readonly shape: string;
  readonly dash: readonly number[];
  /** The slope of the lines over its land, in degrees. */
  readonly hatchDegrees: number;
}

/** Every id has one, and `null` is nobody. */
export type ColorsOf = (player: string | null) => Colors;

type Rgb = readonly [number, number, number];

/** For players who come without a colour. One who is called Green is drawn green. */
// biome-ignore format: a palette reads best as a block
const COLORS = {
  red: "#d9482f", blue: "#2f74d0", yellow: "#d19a00", green: "#159a74", purple: "#9a5bd2", cyan: "#17a2c2",
  pink: "#e0609b", olive: "#7d9b1f", orange: "#e07b1a", indigo: "#5b63d6", brown: "#a5683f", slate: "#5f8aa0",
};
const PALETTE = Object.values(COLORS);
const GREY = "#858b94";
const BY_NAME = new Map(
  Object.entries({
    ...COLORS,
    magenta: "#d03fc0",
    teal: "#0f8b8d",
    black: "#000000",
    white: "#ffffff",
    grey: GREY,
    gray: GREY,
  }),
);
const SHAPES = [
  "M-1 0A1 1 0 1 0 1 0 1 1 0 1 0-1 0Z",
  "M-.88-.88H.88V.88H-.88Z",
  "M0-1.1 1.15.9H-1.15Z",
  "M0-1.2 1.2 0 0 1.2-1.2 0Z",
  "M0 1.1 1.15-.9H-1.15Z",
  "M-.42-1.1H.42V-.42H1.1V.42H.42V1.1H-.42V.42H-1.1V-.42H-.42Z",
  "M0-1.25.38-.46 1.22-.33.6.27.76 1.12 0 .7-.76 1.12-.6.27-1.22-.33-.38-.46Z",
  "M-.9-1.1 1.15 0-.9 1.1Z",
  "M-1-1H1L.35 0 1 1H-1L-.35 0Z",
];
const DASHES = [[], [7, 4], [1, 4], [10, 4, 1, 4], [4, 4]];
const HATCH_DEGREES = [45, 135, 0, 90, 22, 112, 68, 158];

/** The relative luminance that keeps a mark 3:1 against the page, in each theme. */
const BRIGHTEST_ON_LIGHT = 0.3;
const DARKEST_ON_DARK = 0.2;

export function assignColors(
  players: readonly Pick<PlayerSummary, "id" | "name" | "color" | "role">[],
  dark: boolean,
): ColorsOf {
  const free = new Map(BY_NAME);
  function namedIn(name: string): string | undefined {
    const word =
      name
        .toLowerCase()
        .split(" ")
        .find((each) => free.has(each)) ?? "";
    const color = free.get(word);
    free.delete(word);
    return color;
  }
  const own = players.map(({ name, color }) =>
    color !== null && /^#[\da-f]{6}$/i.test(color) ? color : namedIn(name),
  );
  const unused = PALETTE.filter((color) => !own.includes(color));
  const spares = unused.length > 0 ? unused : PALETTE;
  let spare = 0;
  const byId = new Map(
    players.map(({ id, name, role }, seat): [string, Colors] => {
      const chosen = own[seat] ?? (role === "player" ? spares[spare++ % spares.length] : undefined) ?? GREY;
      return [id, colorsAt(name, legible(chosen, dark), seat)];
    }),
  );
  return (id) => (id === null ? undefined : byId.get(id)) ?? colorsAt(id ?? "Nobody", GREY, 0);
}

/** The colours of things that are not players, such as the parts of a score. */
export function seriesColors(name: string, index: number, dark: boolean): Colors {
  return colorsAt(name, legible(PALETTE[index % PALETTE.length] ?? GREY, dark), index);
}

function colorsAt(name: string, color: string, index: number): Colors {
  return {
    name,
    color,
    shape: SHAPES[index % SHAPES.length] ?? "",
    dash: DASHES[index % DASHES.length] ?? [],
    hatchDegrees: HATCH_DEGREES[index % HATCH_DEGREES.length] ?? 0,
  };
}

/** The colour itself, or the nearest tint or shade of it that stands out from the page. */
export function legible(color: string, dark: boolean): string {
  const channel = (index: number) => Number.parseInt(color.slice(1 + 2 * index, 3 + 2 * index), 16);
  let rgb: Rgb = [channel(0), channel(1), channel(2)];
  const nudge = (value: number) =>
    dark ? Math.ceil(value + (255 - value) * 0.04) : Math.floor(value * 0.97);
  while (dark ? luminance(rgb) < DARKEST_ON_DARK : luminance(rgb) > BRIGHTEST_ON_LIGHT) {
    rgb = [nudge(rgb[0]), nudge(rgb[1]), nudge(rgb[2])];
  }
  return `#${rgb.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** As WCAG 2 defines it. */
function luminance([red, green, blue]: Rgb): number {
  const linear = (value: number) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}
