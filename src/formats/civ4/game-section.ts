// The first part of a save's body: the inputs of the score, each player's stored score, and the event log.
import type { Civ4Components } from "../../games/civ4/score/formula.js";
import { type Cursor, expectLayout } from "../../games/civ4/reader/cursor.js";
import { MOST_TURNS } from "./setup-block.js";

export interface Game {
  readonly startTurn: number;
  readonly startYear: number;
  readonly endTurn: number;
  readonly max: Civ4Components;
  readonly initial: Civ4Components;
  readonly difficulty: number;
  /** A team, or -1. */
  readonly winner: number;
  readonly victory: number;
  readonly over: boolean;
}

export const MESSAGE = { major: 0, cityFounded: 1, plotOwner: 2 } as const;

/** An entry of the event log. A place or a player that it lacks is -1. */
export interface Message {
  readonly turn: number;
  readonly type: number;
  readonly x: number;
  readonly y: number;
  readonly player: number;
  readonly text: string;
  readonly color: number;
}

/** A standing agreement that makes one of two players the other's vassal. */
export interface Submission {
  readonly turn: number;
  readonly players: readonly [number, number];
}

export interface Log {
  readonly messages: readonly Message[];
  readonly submissions: readonly Submission[];
}

const MOST_POINTS = 1e8;
/** Counts of units, buildings, votes and religions, which the stock rules size. */
const STOCK_TABLE_BYTES = 1786;
const VASSAL_TRADES = [3, 4];
/** Some fifty times the log of a finished game on a huge map. */
const MOST_MESSAGES = 2_000_000;

export function readGame(cursor: Cursor, turn: number): Game {
  const count = () => cursor.between(0, MOST_POINTS);
  const components = () => ({ population: count(), land: count(), tech: count(), wonders: count() });
  cursor.skip(8);
  const startTurn = cursor.between(0, turn);
  const startYear = cursor.between(-1e8, 1e8);
  const endTurn = cursor.between(0, MOST_TURNS);
  cursor.skip(9 * 4);
  const [max, initial] = [components(), components()];
  expectLayout(max.land > 0 && max.tech >= initial.tech);
  cursor.skip(4);
  cursor.repeat(5, () => cursor.flag());
  const difficulty = cursor.between(0, 99);
  cursor.skip(8);
  const [winner, victory] = [cursor.between(-1, 999), cursor.between(-1, 999)];
  const over = cursor.between(0, 2) > 0;
  return { startTurn, startYear, endTurn, max, initial, difficulty, winner, victory, over };
}

/** The scoreboard by slot. The ranks around it prove that it was read from the right place. */
export function readScores(cursor: Cursor, slots: number): number[] {
  const ranks = () => cursor.repeat(2 * slots, () => cursor.between(-1, slots));
  cursor.skipList(1);
  ranks();
  const scores = cursor.repeat(slots, () => cursor.between(-MOST_POINTS, MOST_POINTS));
  ranks();
  cursor.skip(4 * slots);
  return scores;
}

export function readLog(cursor: Cursor, slots: number): Log {
  cursor.skip(STOCK_TABLE_BYTES);
  // The names of razed cities and of great people.
  cursor.repeat(2, () => cursor.eachInList(() => cursor.skipList(2)));
  const submissions = readSubmissions(cursor);
  // Votes on offer, votes under way, and two random seeds.
  cursor.eachInPool(() => {
    cursor.skip(8);
    cursor.eachInList(() => {
      cursor.skip(16);
      cursor.skipList(2);
    });
  });
  cursor.eachInPool(() => {
    cursor.skip(24);
    cursor.skipList(2);
  });
  cursor.skip(8);
  const messages = cursor.repeat(cursor.between(0, MOST_MESSAGES), () => ({
    turn: cursor.between(0, MOST_TURNS),
    type: cursor.between(MESSAGE.major, MESSAGE.plotOwner),
    x: cursor.int32(),
    y: cursor.int32(),
    player: cursor.between(-1, slots - 1),
    text: cursor.wideText(),
    color: cursor.int32(),
  }));
  cursor.skip(4);
  for (const entryBytes of [20, 12, 8, 4]) cursor.skipList(entryBytes);
  return { messages, submissions };
}

function readSubmissions(cursor: Cursor): Submission[] {
  const submissions: Submission[] = [];
  cursor.eachInPool(() => {
    cursor.skip(8);
    const turn = cursor.int32();
    const players = [cursor.int32(), cursor.int32()] as const;
    cursor.repeat(2, () =>
      cursor.eachInList(() => {
        if (VASSAL_TRADES.includes(cursor.int32())) submissions.push({ turn, players });
        cursor.skip(8);
      }),
    );
  });
  return submissions;
}
