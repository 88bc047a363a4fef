// The setup block: the game's options and who sits in each slot. Its passwords and e-mail addresses are stepped
// over and never decoded.
import { attempt, Cursor, expectLayout, misread } from "./cursor.js";
import { MOST_TURNS } from "./game-section.js";
import { LEAST_SLOTS, MOST_SLOTS } from "./scoreboard.js";

/** A number that is not known is -1. */
export interface Slot {
  /** Empty unless a player or a scenario named it, as is `civilizationName`. */
  readonly leaderName: string;
  readonly civilizationName: string;
  readonly civilization: number;
  readonly leader: number;
  readonly team: number;
  readonly difficulty: number;
  readonly color: number;
  /** Whether a person plays it, if anyone does. On a PitBoss server, one who is logged out leaves the slot open. */
  readonly human: boolean;
  /** Whether a person or the computer is in it now. */
  readonly taken: boolean;
}

export interface Setup {
  readonly era: number;
  readonly speed: number;
  readonly calendar: number;
  /** Whether each kind of victory is on. Left out in a layout that is not known. */
  readonly victories?: readonly boolean[];
  readonly turn: number;
  /** The last is the barbarians'. */
  readonly slots: readonly Slot[];
}

/** What the body has already told. */
export interface Known {
  readonly turn: number;
  readonly slots: number;
}

/** Eight empty texts, eight numbers and three switches. */
const LEAST_SLOT_BYTES = 67;
/** 24 game options, 5 multiplayer options and one more switch. */
const STOCK_OPTION_BYTES = 30;
const MOST_OPTION_BYTES = 160;
/** From the map script to the turn, in a layout that is not known. */
const MOST_SETTING_BYTES = 2048;
/** The turn and five more numbers come just before the slots. */
const TURN_BYTES = 24;
/** PB Mod sets this in the last of those if the game has an admin password, and adds two switches. */
const PITBOSS_ADMIN = 1 << 30;
const STATUS = { open: 0, computer: 1, human: 3 };
const MOST_CLAIM = 2;

export function readSetup(block: Uint8Array, known: Known | undefined): Setup {
  const cursor = new Cursor(block, 8);
  // The game's name, its two passwords and the map script.
  cursor.repeat(4, () => cursor.skipList(2));
  const settings = cursor.offset;
  const stock = attempt(() => readStockLayout(cursor, known));
  if (stock) return stock;
  if (!known) return misread();
  return unknownSetup(known.turn, searchSlots(cursor, settings, known));
}

/** For a setup that tells nothing: every slot is a team of its own. */
export function blankSetup({ turn, slots }: Known): Setup {
  return unknownSetup(turn, slotsOf([], { teams: [...Array(slots).keys()] }));
}

function unknownSetup(turn: number, slots: readonly Slot[]): Setup {
  return { era: -1, speed: -1, calendar: -1, turn, slots };
}

/** Mods add options and slots without saying how many. Only the right counts make the block end where it should. */
function readStockLayout(cursor: Cursor, known: Known | undefined): Setup {
  cursor.skip(1 + 3 * 4);
  const era = cursor.int32();
  const speed = cursor.int32();
  cursor.skip(4);
  const calendar = cursor.int32();
  cursor.skip(4 + 4 * cursor.int32());
  const switches = cursor.offset + 4;
  cursor.skipList(1);
  const victories = Array.from(cursor.bytes.subarray(switches, cursor.offset), Boolean);

  const options = cursor.offset;
  for (let optionBytes = STOCK_OPTION_BYTES; optionBytes <= MOST_OPTION_BYTES; optionBytes++) {
    cursor.offset = options + optionBytes;
    const seating = attempt(() => readSeating(cursor, known));
    if (seating) return { era, speed, calendar, victories, ...seating };
  }
  return misread();
}

function readSeating(cursor: Cursor, known: Known | undefined): Pick<Setup, "turn" | "slots"> | undefined {
  const turn = known ? cursor.int32() : cursor.between(0, MOST_TURNS);
  cursor.skip(TURN_BYTES - 8);
  if (cursor.int32() >= PITBOSS_ADMIN) cursor.skip(2);
  const namesAt = cursor.offset;
  const most = known?.slots ?? Math.min(MOST_SLOTS, cursor.left / LEAST_SLOT_BYTES);
  for (let count = known?.slots ?? LEAST_SLOTS; count <= most; count++) {
    cursor.offset = namesAt;
    const slots = attempt(() => {
      skipTexts(cursor, count, count);
      // Eight numbers and two switches for each close the block.
      expectLayout(cursor.left === count * (8 * 4 + 2));
      const column = () => cursor.repeat(count, () => cursor.int32());
      const columns = readColumns(column, column);
      const colors = column();
      column();
      const statuses = cursor.repeat(count, () => cursor.between(STATUS.open, STATUS.human));
      return slotsOf(namesOf(cursor, namesAt, count), { ...columns, colors, statuses });
    });
    if (slots) return { turn: known?.turn ?? turn, slots };
  }
  return undefined;
}

/** The slots' names, passwords and addresses, their white flags, and their flags' pictures. */
function skipTexts(cursor: Cursor, count: number, whiteFlagBytes: number): void {
  cursor.repeat(5 * count, () => cursor.skipList(2));
  cursor.repeat(2 * count, () => cursor.skipList(1));
  cursor.skip(whiteFlagBytes);
  cursor.repeat(count, () => cursor.skipList(2));
}

/** The columns that every layout opens with. Ids may be wider than the other numbers. */
function readColumns(ids: () => number[], numbers: () => number[]) {
  const [civilizations, leaders, teams] = [ids(), ids(), numbers()];
  expectLayout(teams.every((team) => team >= -1 && team < teams.length) && teams.at(-1) === teams.length - 1);
  return { civilizations, leaders, teams, difficulties: numbers() };
}

/**
 * AdvCiv marks each array with a byte, packs switches into bits, and gives a number only the bytes that it needs.
 * The slots follow the turn, and the barbarians' team, which is the last, proves that they were read right.
 */
function searchSlots(cursor: Cursor, from: number, { turn, slots: count }: Known): Slot[] {
  const bitBytes = 4 * Math.ceil(count / 32);
  const layouts = [
    ...[1, 1 + bitBytes].flatMap((whiteFlagBytes) =>
      [2, 1].map((idBytes) => ({ whiteFlagBytes, marked: true, idBytes, teamBytes: 1 })),
    ),
    ...[count, bitBytes].map((whiteFlagBytes) => ({
      whiteFlagBytes,
      marked: false,
      idBytes: 4,
      teamBytes: 4,
    })),
  ];
  const last = Math.min(from + MOST_SETTING_BYTES, cursor.bytes.length - TURN_BYTES);
  for (const { whiteFlagBytes, marked, idBytes, teamBytes } of layouts) {
    const column = (bytes: number) => () => {
      if (marked) expectLayout(cursor.flag());
      return cursor.repeat(count, () =>
        bytes === 1 ? cursor.int8() : bytes === 2 ? cursor.int16() : cursor.int32(),
      );
    };
    for (let at = from; at <= last; at++) {
      if (cursor.view.getInt32(at, true) !== turn) continue;
      cursor.offset = at + TURN_BYTES;
      const slots = attempt(() => {
        skipTexts(cursor, count, whiteFlagBytes);
        const columns = readColumns(column(idBytes), column(teamBytes));
        const statuses = searchStatuses(cursor, count);
        return slotsOf(namesOf(cursor, at + TURN_BYTES, count), { ...columns, statuses });
      });
      if (slots) return slots;
    }
  }
  return misread();
}

/** They end with the barbarians', which is the computer's, and each slot's claim follows. */
function searchStatuses(cursor: Cursor, count: number): number[] {
  const from = cursor.offset;
  for (let at = Math.min(cursor.bytes.length, from + MOST_SETTING_BYTES + 32 * count); at >= from; at--) {
    cursor.offset = at;
    const statuses = attempt(() => {
      const found = cursor.repeat(count, () => cursor.between(STATUS.open, STATUS.human));
      expectLayout(found.at(-1) === STATUS.computer);
      cursor.repeat(count, () => cursor.between(0, MOST_CLAIM));
      return found;
    });
    if (statuses) return statuses;
  }
  return [];
}

/** Each slot's leader, then each one's civilization in full, then in short. */
function namesOf(cursor: Cursor, at: number, count: number): string[] {
  cursor.offset = at;
  return cursor.repeat(3 * count, () => cursor.wideText());
}

type Columns = Partial<
  Record<"civilizations" | "leaders" | "difficulties" | "colors" | "statuses", number[]>
>;

function slotsOf(names: readonly string[], columns: Columns & { teams: number[] }): Slot[] {
  const { civilizations, leaders, teams, difficulties, colors, statuses } = columns;
  return teams.map((team, slot) => {
    const [status, leader = -1] = [statuses?.[slot], leaders?.[slot]];
    return {
      leaderName: names[slot] ?? "",
      civilizationName: names[2 * teams.length + slot] ?? "",
      civilization: civilizations?.[slot] ?? -1,
      leader,
      team,
      difficulty: difficulties?.[slot] ?? -1,
      color: colors?.[slot] ?? -1,
      human: status === STATUS.human || (status === STATUS.open && leader >= 0),
      taken: status === STATUS.human || status === STATUS.computer,
    };
  });
}
