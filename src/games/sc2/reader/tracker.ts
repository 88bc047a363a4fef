// replay.tracker.events: the game's own account of units and statistics, decoded but not yet interpreted.
import { strFromU8 } from "fflate";
import { refuse } from "../../../model/diagnostics.js";
import { ABSENT, Cursor } from "./versioned.js";

/** By Blizzard's event id. */
const KINDS = [
  "stats",
  "born",
  "died",
  "owner",
  "morph",
  "upgrade",
  "started",
  "finished",
  "positions",
  "setup",
] as const;
type Kind = (typeof KINDS)[number];

/** Every kind has one shape, which keeps the loops over them fast. A number that is not given is `ABSENT`. */
export interface TrackerEvent {
  readonly kind: Kind;
  readonly loop: number;
  /** With `recycle`, a unit's identity. For `positions`, where the running index starts. */
  index: number;
  recycle: number;
  /** Whom it is about: the owner of a unit, or for `died`, the killer. */
  player: number;
  x: number;
  y: number;
  /** The killer, or for `born`, the maker. */
  byIndex: number;
  byRecycle: number;
  /** For `setup`: 1 is a person, 2 the computer, and the rest belong to the map. */
  control: number;
  slot: number;
  /** A unit type or an upgrade. */
  name: string;
  /** What made the unit. */
  ability: string;
  /** Statistics by tag, or for `positions`, triples of index step, x and y. */
  numbers: readonly number[];
}

const STATS_TAGS = 39;
const MAX_STATISTIC = 0x80000000;
/** Far beyond any coordinate, and any step from one unit's index to the next. */
const MAX_SMALL = 1_000_000;
/** Bounds memory. An event is one entry, and so is every position or three statistics in it. */
const MAX_ENTRIES = 1_000_000;
const NONE: readonly number[] = [];
/** Five months of play. It keeps a damaged gap from becoming an endless match. */
export const MAX_LOOPS = 300_000_000;

/** Loading a saved game steps back to loop 0, by a negative number stored in 32 bits without a sign. */
const WORD_VALUES = 0x1_0000_0000;

/** The fields of each kind, by tag. Blizzard has only ever added tags. */
const UNIT_FIELDS = [
  "index",
  "recycle",
  "name",
  "",
  "player",
  "x",
  "y",
  "byIndex",
  "byRecycle",
  "ability",
] as const;
const FIELDS = [
  ["player", "stats"],
  UNIT_FIELDS,
  ["index", "recycle", "player", "x", "y", "byIndex", "byRecycle"],
  ["index", "recycle", "", "player"],
  ["index", "recycle", "name"],
  ["player", "name"],
  UNIT_FIELDS,
  ["index", "recycle"],
  ["index", "list"],
  ["player", "control", "", "slot"],
] as const;

/** Events of unknown kinds are skipped. */
export function parseTracker(bytes: Uint8Array): TrackerEvent[] {
  const cursor = new Cursor(bytes);
  const readName = nameReader(cursor);
  const events: TrackerEvent[] = [];
  let reloaded = false;
  for (let loop = 0, entries = 0; !cursor.done; ) {
    const gap = cursor.integer();
    const stepsBack = gap > MAX_LOOPS && gap < WORD_VALUES;
    loop += stepsBack ? gap - WORD_VALUES : gap;
    if (gap < 0 || loop < 0 || loop > MAX_LOOPS)
      cursor.fail(`an event comes ${gap} loops after the one before`);
    reloaded ||= stepsBack;
    if (reloaded && loop > 0) {
      // What was played after the save, and before it was loaded, has been undone.
      if (loop < (events.at(-1)?.loop ?? 0)) while ((events.at(-1)?.loop ?? 0) >= loop) events.pop();
      reloaded = false;
    }
    const id = cursor.integer();
    const kind = KINDS[id];
    const fields = FIELDS[id];
    if (kind && fields) {
      const event = readEvent(cursor, readName, blankEvent(kind, loop), fields);
      // The opening is told again on loading.
      if (!reloaded) events.push(event);
      entries += 1 + event.numbers.length / 3;
      if (entries > MAX_ENTRIES)
        refuse("too-large", `It holds more than the limit of ${MAX_ENTRIES} entries.`);
    } else cursor.skip();
  }
  return events;
}

/** The game lists the units that lately dealt or took damage, each by the step from the index before. */
export function* sightingsIn({
  index,
  numbers,
}: TrackerEvent): Generator<[index: number, x: number, y: number]> {
  for (let i = 0; i + 2 < numbers.length; i += 3)
    yield [(index += numbers[i] ?? 0), numbers[i + 1] ?? 0, numbers[i + 2] ?? 0];
}

function blankEvent(kind: Kind, loop: number): TrackerEvent {
  return {
    kind,
    loop,
    index: ABSENT,
    recycle: ABSENT,
    player: ABSENT,
    x: 0,
    y: 0,
    byIndex: ABSENT,
    byRecycle: ABSENT,
    control: ABSENT,
    slot: ABSENT,
    name: "",
    ability: "",
    numbers: NONE,
  };
}

function readEvent(
  cursor: Cursor,
  readName: () => string,
  event: TrackerEvent,
  fields: (typeof FIELDS)[number],
): TrackerEvent {
  for (let left = cursor.record(); left > 0; left--) {
    // Spelled out, since a store under a computed key is several times slower.
    const field = fields[cursor.varint()];
    if (field === "index") event.index = cursor.integer();
    else if (field === "recycle") event.recycle = cursor.integer();
    else if (field === "player") event.player = cursor.integer();
    else if (field === "x") event.x = readWithin(cursor, MAX_SMALL);
    else if (field === "y") event.y = readWithin(cursor, MAX_SMALL);
    else if (field === "name") event.name = readName();
    else if (field === "ability") event.ability = readName();
    else if (field === "byIndex") event.byIndex = cursor.integer();
    else if (field === "byRecycle") event.byRecycle = cursor.integer();
    else if (field === "stats") event.numbers = readStats(cursor);
    else if (field === "list") event.numbers = readList(cursor);
    else if (field === "control") event.control = cursor.integer();
    else if (field === "slot") event.slot = cursor.integer();
    else cursor.skip();
  }
  return event;
}

function readWithin(cursor: Cursor, limit: number): number {
  const value = cursor.integer(0);
  return Math.abs(value) <= limit ? value : cursor.fail(`${value} is too large a number`);
}

function readStats(cursor: Cursor): number[] {
  const values = new Array<number>(STATS_TAGS).fill(0);
  for (let left = cursor.record(); left > 0; left--) {
    const tag = cursor.varint();
    if (tag >= 0 && tag < STATS_TAGS) values[tag] = readWithin(cursor, MAX_STATISTIC);
    else cursor.skip();
  }
  return values;
}

function readList(cursor: Cursor): number[] {
  const values: number[] = [];
  for (let left = cursor.list(); left > 0; left--) values.push(readWithin(cursor, MAX_SMALL));
  return values;
}

/** A replay repeats some hundred names thousands of times, so each is decoded once. */
function nameReader(cursor: Cursor): () => string {
  const { bytes } = cursor;
  const names = new Map<number, { start: number; length: number; text: string }>();
  return () => {
    const start = cursor.passText();
    const length = cursor.offset - start;
    if (length === 0) return "";
    let hash = 0;
    for (let i = 0; i < length; i++) hash = (Math.imul(hash, 31) + (bytes[start + i] ?? 0)) & 0x3fffffff;
    const known = names.get(hash);
    if (known?.length === length) {
      let same = 0;
      while (same < length && bytes[start + same] === bytes[known.start + same]) same++;
      if (same === length) return known.text;
    }
    const text = strFromU8(bytes.subarray(start, start + length));
    names.set(hash, { start, length, text });
    return text;
  };
}
