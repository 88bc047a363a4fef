// The teams and the players, as the unmodded game lays them out. A player's record holds every city and unit, so
// instead of walking it, the next one is recognised by its opening fields. That is a heuristic: the caller checks it
// against the stored scores.
import type { Civ4Components } from "../score/formula.js";
import { Cursor, expectLayout, misread } from "./cursor.js";
import type { SavedMap } from "./map-section.js";
import { MOST_POINTS } from "./scoreboard.js";
import type { Slot } from "./setup-block.js";

export interface TeamRecord {
  readonly members: number;
  /** The team whose vassal it is, or -1. */
  readonly master: number;
}

export interface PlayerRecord {
  readonly alive: boolean;
  readonly everAlive: boolean;
  /** Left out where the layout is not known. */
  readonly colony?: boolean;
  /** Before vassals are counted. */
  readonly own: Civ4Components;
  readonly bytes: Uint8Array;
}

// biome-ignore format: a table
const PLAYER = {
  bytes: 401, startX: 4, startY: 8, population: 12, land: 16, landHeld: 20, highestLevel: 196,
  scorePopulation: 352, scoreLand: 356, scoreWonders: 360, scoreTech: 364, flags: 372, id: 381, parent: 397,
};
export const NO_PLACE = -2147483647;
const AREA_BYTES = 7953;

export interface Records {
  /** By number. */
  readonly teams: readonly TeamRecord[];
  /** By slot. */
  readonly players: readonly (PlayerRecord | undefined)[];
  /** Whether they were found without knowing the layout, so that only the stored scores can vouch for them. */
  readonly searched: boolean;
}

export function readRecords(
  body: Uint8Array,
  logEnd: number,
  map: SavedMap,
  slots: readonly Slot[],
): Records {
  const cursor = new Cursor(body, logEnd + 4);
  for (const entryBytes of [20, 12, 8, 4]) cursor.skipList(entryBytes);
  // Two tables by building lie between the log and the map. Saves that name no mod have been seen to differ in them.
  const buildingTypes = (map.start - cursor.offset - 24) / 8;
  expectLayout(Number.isInteger(buildingTypes));
  cursor.offset = map.end;
  // The areas are a pooled list, which opens with a table of free slots.
  cursor.skip(16 + 4 * cursor.between(0, cursor.left));
  cursor.skipList(AREA_BYTES);
  const teams = readTeams(cursor, slots.length, buildingTypes);
  return { teams, players: readPlayers(cursor, slots, map), searched: false };
}

function readTeams(cursor: Cursor, slots: number, buildingTypes: number): TeamRecord[] {
  return Array.from({ length: slots }, (_, id) => {
    cursor.skip(4);
    const members = cursor.between(0, slots);
    cursor.skip(94);
    expectLayout(cursor.int32() === id);
    cursor.skip(610);
    const master = cursor.repeat(slots, () => cursor.flag()).indexOf(true);
    cursor.skip(7 + 2 * 4);
    const projects = cursor.repeat(11, () => cursor.between(0, 1e6)).reduce((sum, count) => sum + count);
    cursor.skip(4 * (11 + projects + 317 + buildingTypes + 92 + 16) + 2 * 92 + 4 * 75);
    cursor.skipList(4);
    cursor.skip(4 * 211);
    return { members, master };
  });
}

function readPlayers(
  { bytes, view, offset }: Cursor,
  slots: readonly Slot[],
  board: SavedMap,
): PlayerRecord[] {
  const int = (at: number) => view.getInt32(at, true);
  const within = (value: number, most: number) => value >= 0 && value <= most;

  function opensRecord(at: number, id: number, taken: boolean): boolean {
    if (int(at) !== 1 || int(at + PLAYER.id) !== id || int(at + PLAYER.highestLevel) < 1) return false;
    const flags = bytes.subarray(at + PLAYER.flags, at + PLAYER.id);
    const [alive, everAlive] = flags;
    const [x, y] = [int(at + PLAYER.startX), int(at + PLAYER.startY)];
    return (
      flags.every((flag) => flag <= 1) &&
      (everAlive === 1 || (alive === 0 && !taken)) &&
      int(at + PLAYER.population) === int(at + PLAYER.scorePopulation) &&
      int(at + PLAYER.landHeld) === int(at + PLAYER.scoreLand) &&
      within(int(at + PLAYER.landHeld), int(at + PLAYER.land)) &&
      [PLAYER.population, PLAYER.land, PLAYER.scoreTech, PLAYER.scoreWonders].every((field) =>
        within(int(at + field), MOST_POINTS),
      ) &&
      ((x === NO_PLACE && y === NO_PLACE) || (within(x, board.width - 1) && within(y, board.height - 1)))
    );
  }

  let next = offset;
  const starts = slots.map(({ taken }, id) => {
    for (let at = next; at + PLAYER.bytes <= bytes.length; at++) {
      if (bytes[at] !== 1 || !opensRecord(at, id, taken)) continue;
      next = at + PLAYER.bytes;
      return at;
    }
    return misread();
  });
  expectLayout(starts[0] === offset);
  return starts.map((at, id) => ({
    alive: bytes[at + PLAYER.flags] === 1,
    everAlive: bytes[at + PLAYER.flags + 1] === 1,
    colony: int(at + PLAYER.parent) >= 0,
    own: {
      population: int(at + PLAYER.scorePopulation),
      land: int(at + PLAYER.scoreLand),
      tech: int(at + PLAYER.scoreTech),
      wonders: int(at + PLAYER.scoreWonders),
    },
    bytes: bytes.subarray(at, starts[id + 1]),
  }));
}
