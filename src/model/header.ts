import type { Calendar } from "./calendar.js";
import { type Diagnostic, quote, refuse } from "./diagnostics.js";
import { headerShape } from "./header-schema.generated.js";
import { nearFieldsOfHeader } from "./near-fields.js";
import { conform, isSettings, type Settings } from "./shape.js";

/** The version of match logs, snapshots and analyses that this release writes. */
export const FORMAT = 1;

export const ROLES = ["player", "barbarian", "neutral", "observer"] as const;
export type Role = (typeof ROLES)[number];

/** In all but `square`, odd rows are shifted right by half a column. docs/match-log.md draws them. */
export const GRIDS = ["square", "iso", "hex", "iso-hex"] as const;
export type Grid = (typeof GRIDS)[number];

/** The kinds of terrain that the workbench has a colour for. Any other name is plain land. */
export const WATER = ["ocean", "coast", "lake", "ice"] as const;
export const LAND = [
  "grass",
  "plains",
  "desert",
  "tundra",
  "snow",
  "forest",
  "jungle",
  "swamp",
  "hills",
  "mountains",
] as const;

/** The terrain of what is no part of the map, such as the corners of a round one. */
export const VOID = "void";

export interface PlayerDetails {
  readonly name?: string;
  /** A player without a team is a team of one. */
  readonly team?: string;
  readonly faction?: string;
  /** `#rrggbb`. */
  readonly color?: string;
  /** The same from match to match, unlike `id`. */
  readonly account?: string;
  /** Only `player`, the default, ranks. */
  readonly role?: Role;
}

export interface Player extends PlayerDetails {
  readonly id: string;
}

export interface Terrain {
  /** The kind of terrain that each character of `rows` stands for, such as `{ "~": "ocean" }`. */
  readonly legend: Readonly<Record<string, string>>;
  /** `rows[y][x]`, stretched over the map if the sizes differ. */
  readonly rows: readonly string[];
}

export interface GameMap {
  readonly width: number;
  readonly height: number;
  /** With a grid, whole coordinates name plots. Without, the map is a continuous surface. */
  readonly grid?: Grid;
  readonly wrapX?: boolean;
  readonly wrapY?: boolean;
  /** Which way y grows on the screen: `down` unless given. */
  readonly yAxis?: "down" | "up";
  /** The part worth drawing, as the least x and y and then the greatest. */
  readonly frame?: readonly [number, number, number, number];
  readonly terrain?: Terrain;
}

/** The first line of a match log. */
export interface Header {
  readonly warscore: typeof FORMAT;
  readonly players: readonly Player[];
  /** The id of a game that warscore knows, such as `sc2`, brings that game's rules. Any other is only a label. */
  readonly game?: string;
  readonly title?: string;
  /** An ISO 8601 date, with or without the time. */
  readonly playedAt?: string;
  /** What `t` counts: `ticks` unless given. */
  readonly clock?: "ticks" | "turns";
  /** 1 unless given. With turns it only paces playback. */
  readonly ticksPerSecond?: number;
  /** Paces whatever a system does by turns: one turn a second unless given. */
  readonly ticksPerTurn?: number;
  /** The first tick. Unless given it is 0, or the first `t` if that is a date. */
  readonly start?: number;
  /** Gives each turn its year. On a clock of ticks, turn 0 begins at `start` and lasts `ticksPerTurn`. */
  readonly calendar?: Calendar;
  /** Without a map, the systems that need places are off. */
  readonly map?: GameMap;
  /** The game's own settings, as a layer of rules. */
  readonly rules?: object;
}

/** Refuses a log or a snapshot from a later release. Call it first, since other checks would give a misleading error. */
export function checkFormat(stored: unknown, subject: string): void {
  const format = (stored as { warscore?: unknown } | null | undefined)?.warscore;
  if (typeof format === "number" && format > FORMAT) {
    refuse(
      "later-format",
      `${subject} is in format ${format}, and this release reads format ${FORMAT}. Upgrade warscore.`,
    );
  }
}

/** Python and C# write `null` for a field that is left out, so a header's or an event's is read as that. */
export function withoutNulls(input: unknown, except?: string): unknown {
  if (!isSettings(input)) return input;
  const given = Object.entries(input).filter(([key, value]) => value !== null || key === except);
  return Object.fromEntries(
    given.map(([key, value]) => {
      if ((key === "players" || key === "groups") && Array.isArray(value))
        return [key, value.map((item) => withoutNulls(item))];
      return [key, key === "map" || key === "killer" ? withoutNulls(value) : value];
    }),
  );
}

/** Format 1 passes over unknown fields, so a stored log may have a `calendar` that means something else. */
function withoutOwnCalendar(header: unknown): unknown {
  if (!isSettings(header) || (isSettings(header.calendar) && "steps" in header.calendar)) return header;
  return { ...header, calendar: undefined };
}

const warningsByHeader = new WeakMap<Header, readonly Diagnostic[]>();

/** For a header that `checkHeader` gave: the warnings about the fields that it left out. */
export function warningsAbout(checked: Header): readonly Diagnostic[] {
  return warningsByHeader.get(checked) ?? [];
}

/** A checked copy of a header, without unknown fields. */
export function checkHeader(input: unknown): Header {
  checkFormat(input, "The match");
  const header = conform(headerShape, withoutOwnCalendar(withoutNulls(input)), "The header");
  const ids = new Set<string>();
  for (const { id } of header.players) {
    if (ids.has(id))
      refuse("duplicate-player", `Player ${quote(id)} is declared twice. Give each player its own id.`);
    ids.add(id);
  }
  const { map } = header;
  if (map?.grid && !(Number.isInteger(map.width) && Number.isInteger(map.height))) {
    refuse("bad-map", `The map is ${map.width} by ${map.height}; with a grid, both must be whole numbers.`);
  }
  if (map?.grid && map.grid !== "square" && map.wrapY && map.height % 2 === 1) {
    refuse("bad-map", `map.height is ${map.height}; staggered rows only meet across wrapY if it is even.`);
  }
  warningsByHeader.set(header, nearFieldsOfHeader(headerShape, input as Settings));
  return header;
}

export function isWater(kind: string | undefined): boolean {
  return WATER.some((water) => water === kind);
}
