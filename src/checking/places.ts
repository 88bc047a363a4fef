// What adapters get wrong about places.
import { counted, formatNumber } from "../export/text.js";
import type { MatchEvent } from "../model/events.js";
import type { Point } from "../model/geometry.js";
import type { GameMap } from "../model/header.js";
import { dryLandOf } from "../systems/standings/dry-land.js";
import { areMostOf, type Check, ENOUGH, placesOf, type Survey } from "./survey.js";

/** Without a grid, a unit may stray this share of the map beyond its edge. */
const STRAYING = 0.02;
/** Places that all lie within this share of both sides, from the origin, are in other units than the map. */
const CORNER = 0.1;
const FEWEST_CITIES = 4;

const swapped = ([x, y]: Point): Point => [y, x];
const pointText = (at: Point) => `[${at.map((each) => Number(each.toFixed(2))).join(", ")}]`;
const sizeText = ({ width, height }: GameMap) => `${formatNumber(width)} by ${formatNumber(height)}`;
const placed = ({ events }: Survey) => events.filter((event) => placesOf(event).length > 0);

/** The least and the greatest x and y. */
export function extentOf(events: readonly MatchEvent[]): [Point, Point] | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const event of events) {
    for (const [x, y] of placesOf(event)) {
      [left, right] = [Math.min(left, x), Math.max(right, x)];
      [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
    }
  }
  return left > right
    ? undefined
    : [
        [left, top],
        [right, bottom],
      ];
}

export function extentText([least, most]: readonly [Point, Point]): string {
  return `from ${pointText(least)} to ${pointText(most)}`;
}

function isOn({ width, height, grid, wrapX = false, wrapY = false }: GameMap, [x, y]: Point): boolean {
  // A plot reaches half a unit before its number. A whole `size` names no plot.
  const fits = (n: number, size: number) =>
    grid ? n >= -0.5 && n < size : Math.abs(n - size / 2) <= size * (0.5 + STRAYING);
  return (wrapX || fits(x, width)) && (wrapY || fits(y, height));
}

const noMap: Check = (survey) => {
  const extent = survey.header.map ? undefined : extentOf(survey.events);
  if (!extent) return false;
  const events = placed(survey);
  const [width, height] = extent[1].map((most) => Math.max(1, Math.floor(most) + 1));
  return {
    code: "no-map",
    events,
    message: `The header has no map, so the places of ${counted(events.length, "event")} are ignored. There are no battles and no camera.`,
    remedy: `Add your map's size to the header: at least "map": { "width": ${String(width)}, "height": ${String(height)} }.`,
  };
};

const offMap: Check = (survey) => {
  const { map } = survey.header;
  const extent = extentOf(survey.events);
  if (!map || !extent) return false;
  const strays = (move = (at: Point) => at) =>
    survey.events.filter((event) => !placesOf(event).every((at) => isOn(map, move(at))));
  const events = strays();
  if (events.length === 0) return false;
  const [[left, top]] = extent;
  const isCuredBy = (move: (at: Point) => Point) => strays(move).length === 0;
  let remedy =
    "Give places and the map's size in the same units, from [0, 0] at a corner. Leave out a place that is not known.";
  if (map.grid && left >= 1 && top >= 1 && isCuredBy(([x, y]) => [x - 1, y - 1]))
    remedy = "All would fit if they counted from 0. Take 1 from x and from y.";
  else if (isCuredBy(swapped))
    remedy = "All would fit with x and y swapped. Give [x, y], or swap the map's width and height.";
  else if (isCuredBy(([x, y]) => [x + map.width / 2, y + map.height / 2]))
    remedy =
      "All would fit if [0, 0] were a corner and not the centre. Add half the width to x, and half the height to y.";
  return {
    code: "off-map",
    events,
    message: `The map is ${sizeText(map)}, and ${counted(events.length, "event lies", "events lie")} off it. Places run ${extentText(extent)}.`,
    remedy,
  };
};

const samePlace: Check = (survey) => {
  const { map } = survey.header;
  const events = placed(survey);
  const extent = extentOf(events);
  if (!map || !extent || events.length < ENOUGH) return false;
  const [[left, top], [right, bottom]] = extent;
  const all = `All ${counted(events.length, "event")} with a place`;
  if (left === right && top === bottom) {
    const remedy =
      "Give each event the place where it happened. Read a unit's place before the game removes it.";
    return { code: "one-place", events, message: `${all} are at ${pointText([left, top])}.`, remedy };
  }
  if (left >= 0 && top >= 0 && right <= CORNER * map.width && bottom <= CORNER * map.height) {
    const message = `${all} lie in one corner, ${extentText(extent)}, of a map of ${sizeText(map)}.`;
    return {
      code: "one-corner",
      events,
      message,
      remedy: "Give places and the map's size in the same units.",
    };
  }
  if (Math.min(map.width, map.height) <= 1) return false;
  const isDiagonal = events.every((event) => placesOf(event).every(([x, y]) => x === y));
  const remedy = "Give both of the ground's axes. In a 3D game they may be x and z.";
  return (
    (isDiagonal || left === right || top === bottom) &&
    new Set(events.map((event) => String(placesOf(event)))).size >= ENOUGH && {
      code: "one-line",
      events,
      message: `${all} lie on one line, ${extentText(extent)}.`,
      remedy,
    }
  );
};

/** On a square map nothing else shows that the axes are mixed up. */
const citiesAtSea: Check = (survey) => {
  const { map } = survey.header;
  const isDry = dryLandOf(map);
  if (!map || !isDry) return false;
  const cities = survey.ofType("city").filter(({ change }) => change === "founded");
  const wet = (move: (at: Point) => Point) => cities.filter(({ at }) => !isDry(move(at)));
  const events = wet((at) => at);
  if (events.length < FEWEST_CITIES || events.length < cities.length / 3) return false;
  const flipped = ([x, y]: Point): Point => [x, map.height - y - (map.grid ? 1 : 0)];
  const cures = [
    [flipped, "None would with the terrain's rows in the opposite order. Give the row of y = 0 first."],
    [swapped, "None would with x and y swapped. Give places as [x, y], and the terrain as rows[y][x]."],
  ] as const;
  const [, remedy] =
    cures.find(([move]) => cities.every(({ at }) => isOn(map, move(at))) && wet(move).length === 0) ?? [];
  const message = `${formatNumber(events.length)} of ${counted(cities.length, "city", "cities")} stand in water.`;
  return remedy !== undefined && { code: "cities-in-water", events, message, remedy };
};

const unplacedDeaths: Check = ({ header, fallen }) => {
  const events = fallen.filter(({ at }) => !at);
  return (
    header.map !== undefined &&
    areMostOf(events, fallen) && {
      code: "no-place",
      events,
      message: `${formatNumber(events.length)} of ${counted(fallen.length, "death")} have no place, so they are in no battle and the camera misses them.`,
      remedy: 'Add "at": [x, y].',
    }
  );
};

export const PLACE_CHECKS = [noMap, offMap, samePlace, citiesAtSea, unplacedDeaths];
