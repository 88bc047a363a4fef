// A save, read as far as it goes. Each part needs the ones before it, so a mod's layout or a damaged file leaves the
// early parts, which hold the game's settings and the stored scores.
import { type Diagnostic, refuse, warning } from "../../model/diagnostics.js";
import { type Container, openContainer } from "../../games/civ4/reader/container.js";
import { attempt, Cursor } from "../../games/civ4/reader/cursor.js";
import { type Game, type Log, readGame, readLog, readScores } from "./game-section.js";
import { readBoard, type SavedBoard } from "../../games/civ4/reader/map-section.js";
import {
  type PlayerRecord,
  readPlayers,
  readTeams,
  type TeamRecord,
} from "../../games/civ4/reader/player-section.js";
import { readSetup, type Setup } from "./setup-block.js";

export interface Save {
  /** The mod's name, or nothing. */
  readonly mod: string;
  readonly setup: Setup;
  readonly game?: Game | undefined;
  /** By slot, as are `players`. */
  readonly scores?: readonly number[] | undefined;
  readonly world?: (Log & { readonly board: SavedBoard }) | undefined;
  readonly records?:
    | { readonly teams: readonly TeamRecord[]; readonly players: readonly PlayerRecord[] }
    | undefined;
  /** Why the later parts are missing, or may be wrong. */
  readonly diagnostics: readonly Diagnostic[];
}

export function readSave(bytes: Uint8Array): Save {
  const container = openContainer(bytes);
  const mod = container.modPath.split(/[\\/]/).filter(Boolean).at(-1) ?? "";
  const setup =
    attempt(() => readSetup(container.setup)) ??
    refuse(
      "civ4-layout",
      `The save's settings cannot be read: ${layoutCause(mod)}. Nothing was recovered. Copy the numbers from the game's score tooltip instead: ` +
        "warscore civ4 --population N/MAX --land N/MAX --tech N/MAX --wonders N/MAX --turn N --speed NAME --difficulty NAME",
    );
  const slots = setup.slots.length;
  const cursor = new Cursor(container.body);
  const game = attempt(() => readGame(cursor, setup.turn));
  const scores = game && attempt(() => readScores(cursor, slots));
  // A log that was read from the wrong place often looks empty. The map after it proves it.
  const world = scores && attempt(() => ({ ...readLog(cursor, slots), board: readBoard(cursor, slots) }));
  const records =
    world &&
    attempt(() => ({
      teams: readTeams(cursor, slots, world.board),
      players: readPlayers(cursor, setup, world.board),
    }));
  const parts = { mod, setup, game, scores, world, records };
  return { ...parts, diagnostics: diagnose(parts, container) };
}

function layoutCause(mod: string): string {
  return mod
    ? `the mod ${JSON.stringify(mod)} lays its saves out in its own way`
    : "it is damaged, or was written by a mod that it does not name";
}

function diagnose(
  { mod, game, scores, world, records }: Omit<Save, "diagnostics">,
  { damagedAt }: Container,
): Diagnostic[] {
  const damage = "The save is cut short or damaged here.";
  if (records) return damagedAt === undefined ? [] : [warning("civ4-damaged", damage, { offset: damagedAt })];
  const parts = [
    "the turn",
    game && "the game's settings and maxima",
    scores && "each player's stored score",
    world && "the map and the event log",
  ];
  const outcome = `Recovered: ${parts.filter(Boolean).join("; ")}. Missing: each player's population, land, technology and wonders.`;
  return [
    damagedAt === undefined
      ? warning("civ4-layout", `Only part of the save can be read: ${layoutCause(mod)}. ${outcome}`)
      : warning("civ4-damaged", `${damage} ${outcome}`, { offset: damagedAt }),
  ];
}
