// The setup block: the game's options and who sits in each slot. Its passwords and e-mail addresses are stepped
// over and never decoded.
import { attempt, Cursor, misread } from "../../games/civ4/reader/cursor.js";

export interface Slot {
  /** Empty unless a player or a scenario named it, as is `civilizationName`. */
  readonly leaderName: string;
  readonly civilizationName: string;
  readonly civilization: number;
  readonly leader: number;
  readonly team: number;
  readonly color: number;
  readonly human: boolean;
  /** Whether a person or the computer plays it. */
  readonly taken: boolean;
}

export interface Setup {
  readonly mapScript: string;
  readonly era: number;
  readonly speed: number;
  readonly calendar: number;
  readonly turn: number;
  /** The last is the barbarians'. */
  readonly slots: readonly Slot[];
}

/** Over sixty Marathon games. */
export const MOST_TURNS = 100_000;

const STOCK_SLOTS = 19;
const MOST_SLOTS = 128;
/** Eight empty texts, eight numbers and three switches. */
const LEAST_SLOT_BYTES = 67;
/** 24 game options, 5 multiplayer options and one more switch. */
const STOCK_OPTION_BYTES = 30;
const MOST_OPTION_BYTES = 160;
const COMPUTER = 1;
const HUMAN = 3;

/** Mods add options and slots without saying how many. Only the right counts make the block end where it should. */
export function readSetup(block: Uint8Array): Setup {
  const cursor = new Cursor(block, 8);
  // The game's name and its two passwords.
  cursor.repeat(3, () => cursor.skipList(2));
  const mapScript = cursor.wideText();
  cursor.skip(1 + 3 * 4);
  const era = cursor.int32();
  const speed = cursor.int32();
  cursor.skip(4);
  const calendar = cursor.int32();
  cursor.skip(4 + 4 * cursor.int32());
  cursor.skipList(1);

  const options = cursor.offset;
  for (let optionBytes = STOCK_OPTION_BYTES; optionBytes <= MOST_OPTION_BYTES; optionBytes++) {
    cursor.offset = options + optionBytes;
    const seating = attempt(() => readSeating(cursor));
    if (seating) return { mapScript, era, speed, calendar, ...seating };
  }
  return misread();
}

function readSeating(cursor: Cursor): Pick<Setup, "turn" | "slots"> | undefined {
  const turn = cursor.between(0, MOST_TURNS);
  cursor.skip(5 * 4);
  const start = cursor.offset;
  const most = Math.min(MOST_SLOTS, cursor.left / LEAST_SLOT_BYTES);
  for (let count = STOCK_SLOTS; count <= most; count++) {
    cursor.offset = start;
    if (attempt(() => fitsSlots(cursor, count))) return { turn, slots: readSlots(cursor, count, start) };
  }
  return undefined;
}

/** Steps over the slots' texts, after which eight numbers and two switches for each should close the block. */
function fitsSlots(cursor: Cursor, count: number): boolean {
  cursor.repeat(5 * count, () => cursor.skipList(2));
  cursor.repeat(2 * count, () => cursor.skipList(1));
  cursor.skip(count);
  cursor.repeat(count, () => cursor.skipList(2));
  return cursor.left === count * (8 * 4 + 2);
}

function readSlots(cursor: Cursor, count: number, namesAt: number): Slot[] {
  const column = () => cursor.repeat(count, () => cursor.int32());
  const [civilizations, leaders] = [column(), column()];
  const teams = cursor.repeat(count, () => cursor.between(-1, count - 1));
  const [, colors] = [column(), column(), column()];
  const statuses = cursor.repeat(count, () => cursor.between(0, HUMAN));
  cursor.offset = namesAt;
  const names = cursor.repeat(3 * count, () => cursor.wideText());
  return statuses.map((status, slot) => ({
    leaderName: names[slot] ?? "",
    civilizationName: names[2 * count + slot] ?? "",
    civilization: civilizations[slot] ?? -1,
    leader: leaders[slot] ?? -1,
    team: teams[slot] ?? -1,
    color: colors[slot] ?? -1,
    human: status === HUMAN,
    taken: status === HUMAN || status === COMPUTER,
  }));
}
