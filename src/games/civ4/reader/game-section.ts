// The opening of a save's body: the turn, the inputs of the score, and how the game stands.
import type { Civ4Components } from "../score/formula.js";
import { attempt, Cursor, expectLayout } from "./cursor.js";
import { MOST_POINTS, type Scoreboard } from "./scoreboard.js";

/** These have been in their place in every mod seen. */
export interface Game {
  readonly turn: number;
  readonly startTurn: number;
  readonly startYear: number;
  readonly endTurn: number;
  readonly max: Civ4Components;
  readonly initial: Civ4Components;
}

export interface Outcome {
  /** A team, or -1. */
  readonly winner: number;
  readonly victory: number;
  readonly over: boolean;
}

/** Mods add fields around these, so each is left out unless its place was confirmed. */
export interface GameState {
  readonly difficulty?: number | undefined;
  readonly outcome?: Outcome | undefined;
}

/** Over sixty Marathon games. */
export const MOST_TURNS = 100_000;

const STOCK_FLAGS_AT = 92;
const FLAGS = 5;
/** After the difficulty come who paused, the best unit, the winner, the victory and the game's state. */
const STOCK_FIELDS = 5;

export function readGame(body: Uint8Array): Game {
  const cursor = new Cursor(body);
  const count = () => cursor.between(0, MOST_POINTS);
  const components = () => ({ population: count(), land: count(), tech: count(), wonders: count() });
  cursor.skip(4);
  const elapsed = cursor.between(0, MOST_TURNS);
  const startTurn = cursor.between(0, MOST_TURNS - elapsed);
  const startYear = cursor.between(-1e8, 1e8);
  const endTurn = cursor.between(0, MOST_TURNS);
  cursor.skip(9 * 4);
  const [max, initial] = [components(), components()];
  expectLayout(max.land > 0 && max.tech >= initial.tech);
  return { turn: startTurn + elapsed, startTurn, startYear, endTurn, max, initial };
}

/**
 * The difficulty follows five switches, of which the third is on once a game has begun. It counts if the unmodded
 * game's fields then lead up to the script data, or if it is one of `levels`, which the humans chose.
 */
export function readState(body: Uint8Array, scoreboard: Scoreboard, levels: readonly number[]): GameState {
  const { scriptAt, scores } = scoreboard;
  const readings: GameState[] = [];
  for (let at = scriptAt - 4 * (STOCK_FIELDS + 1) - FLAGS; at >= STOCK_FLAGS_AT; at--) {
    const cursor = new Cursor(body, at);
    const reading = attempt(() => {
      expectLayout(cursor.repeat(FLAGS, () => cursor.flag())[2] === true);
      const difficulty = cursor.between(0, 99);
      expectLayout((scriptAt - cursor.offset) % 4 === 0);
      const fields = cursor.repeat((scriptAt - cursor.offset) / 4, () => cursor.int32());
      const stock = fields.length === STOCK_FIELDS;
      expectLayout(stock || levels.includes(difficulty));
      // AdvCiv has the computer's difficulty first.
      const outcomes = (stock ? [2] : [2, 3]).flatMap((from) => outcomeOf(fields.slice(from), scores.length));
      expectLayout(outcomes.length > 0);
      return { difficulty, outcome: outcomes.length === 1 ? outcomes[0] : undefined };
    });
    if (reading) readings.push(reading);
  }
  const [only = {}, rival] = readings;
  return rival ? {} : only;
}

function outcomeOf([winner = -2, victory = -2, state = -1]: readonly number[], slots: number): Outcome[] {
  const agree = winner === -1 ? victory === -1 : winner >= 0 && winner < slots && victory >= 0 && state > 0;
  return agree && state >= 0 && state <= 2 ? [{ winner, victory, over: state > 0 }] : [];
}
