// The event log and the standing deals. They lie between the scoreboard and the map, among tables that the rules
// size, so they are known by their own form.
import { attempt, Cursor, expectLayout } from "./cursor.js";
import { MOST_TURNS } from "./game-section.js";

export const MESSAGE = { major: 0, cityFounded: 1, plotOwner: 2 } as const;

/** An entry of the event log. A place or a player that it lacks is negative. */
export interface Message {
  readonly turn: number;
  readonly type: number;
  readonly x: number;
  readonly y: number;
  readonly player: number;
  readonly text: string;
  readonly color: number;
}

export interface Log {
  readonly messages: readonly Message[];
  /** Where it ends in the bytes searched. */
  readonly end: number;
}

/** A standing agreement that makes one player the other's vassal. */
export interface VassalDeal {
  readonly turn: number;
  readonly vassal: number;
  readonly master: number;
}

const LEAST_MESSAGE_BYTES = 28;
/** Some fifty times the log of a finished game on a huge map. */
const MOST_MESSAGES = 2_000_000;
/** A table of small numbers can pass for a few messages without text. A city brings this many. */
const LEAST_WORDLESS = 9;
/** Cities are founded at once, so a run that starts later is only the tail of a damaged log. */
const MOST_QUIET_TURNS = 20;
const VASSAL_TRADES = [3, 4];
/** The game's pools number their items from here. */
const FIRST_ID = 8192;
const MOST_TRADES = 200;

/** The longest run of a count and that many messages whose turns never fall. */
export function findLog(bytes: Uint8Array, from: number, slots: number, startTurn: number): Log | undefined {
  const cursor = new Cursor(bytes);
  // A real save needs a small part of this. It bounds the work on one that is all near misses.
  let bytesLeft = 16 * bytes.length;
  let longest: Log | undefined;
  for (let at = from; at + 4 + LEAST_MESSAGE_BYTES <= bytes.length && bytesLeft > 0; at++) {
    const count = cursor.view.getInt32(at, true);
    const most = Math.min(MOST_MESSAGES, (bytes.length - at) / LEAST_MESSAGE_BYTES);
    if (count <= (longest?.messages.length ?? 0) || count > most) continue;
    if (cursor.view.getInt32(at + 4, true) > startTurn + MOST_QUIET_TURNS) continue;
    cursor.offset = at + 4;
    const log = attempt(() => readLog(cursor, count, slots));
    bytesLeft -= cursor.offset - at;
    if (!log) continue;
    longest = log;
    at = log.end - 1;
  }
  return longest;
}

function readLog(cursor: Cursor, count: number, slots: number): Log {
  let turn = 0;
  function readMessage(): Message {
    const message = {
      turn: (turn = cursor.between(turn, MOST_TURNS)),
      type: cursor.between(MESSAGE.major, MESSAGE.plotOwner),
      x: cursor.int32(),
      y: cursor.int32(),
      player: cursor.between(-1, slots - 1),
      text: cursor.wideText(),
      color: cursor.int32(),
    };
    // Any small number passes for one letter.
    expectLayout(message.text.length !== 1);
    return message;
  }
  const saysSomething = ({ type, text }: Message) => type === MESSAGE.plotOwner || text !== "";
  const messages = cursor.repeat(count, readMessage);
  const end = cursor.offset;
  expectLayout(
    messages.some(({ text }) => text !== "") || messages.filter(saysSomething).length >= LEAST_WORDLESS,
  );
  // In a damaged log, a message's colour passes for the count of the next few.
  expectLayout(!attempt(() => cursor.repeat(2, readMessage))?.every(saysSomething));
  return { messages, end };
}

export function findVassalDeals(bytes: Uint8Array, from: number, slots: number, now: number): VassalDeal[] {
  const cursor = new Cursor(bytes);
  const submits = () =>
    cursor
      .repeat(cursor.between(0, MOST_TRADES), () => {
        const trade = cursor.between(0, 99);
        cursor.skip(4);
        cursor.repeat(2, () => cursor.flag());
        cursor.skip(2);
        return trade;
      })
      .some((trade) => VASSAL_TRADES.includes(trade));
  const deals: VassalDeal[] = [];
  for (let at = from; at + 12 <= bytes.length; at++) {
    const int = (field: number) => cursor.view.getInt32(at + 4 * field, true);
    if (int(0) !== 0 || int(1) < FIRST_ID || int(2) < 0 || int(2) > now) continue;
    cursor.offset = at + 12;
    attempt(() => {
      const [one, other] = [cursor.between(0, slots - 2), cursor.between(0, slots - 2)];
      const [oneSubmits, otherSubmits] = [submits(), submits()];
      if (one === other || oneSubmits === otherSubmits) return;
      deals.push({ turn: int(2), vassal: oneSubmits ? one : other, master: oneSubmits ? other : one });
    });
  }
  return deals;
}
