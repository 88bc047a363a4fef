// A save, read as far as it goes. Mods change the layout without saying how, so each part is found by its own form
// and left out unless something bears it out.
import { asDamage } from "../../../formats/damage.js";
import { type Diagnostic, refuse, warning } from "../../../model/diagnostics.js";
import { type Container, openContainer } from "./container.js";
import { attempt } from "./cursor.js";
import { findLog, findVassalDeals, type Message, type VassalDeal } from "./event-log.js";
import { type Game, type GameState, readGame, readState } from "./game-section.js";
import { type LogColors, logColorsOf } from "./log-colors.js";
import { findMap, type SavedMap } from "./map-section.js";
import { searchPlayers, teamsByDeals } from "./player-search.js";
import { type Records, readRecords } from "./player-section.js";
import { findScoreboard, type Scoreboard } from "./scoreboard.js";
import { blankSetup, readSetup, type Setup } from "./setup-block.js";

export interface World {
  readonly map: SavedMap;
  readonly messages: readonly Message[];
  readonly colors: LogColors;
  readonly vassalDeals: readonly VassalDeal[];
}

export interface Save extends GameState {
  /** The mod's name, or nothing. */
  readonly mod: string;
  readonly stockVersion: boolean;
  readonly setup: Setup;
  readonly game?: Game | undefined;
  /** By slot. */
  readonly scores?: readonly number[] | undefined;
  readonly world?: World | undefined;
  readonly records?: Records | undefined;
  /** Why parts are missing. */
  readonly diagnostics: readonly Diagnostic[];
}

export function readSave(bytes: Uint8Array): Save {
  const container = openContainer(bytes);
  const { body, stockVersion } = container;
  const mod = container.modPath.split(/[\\/]/).filter(Boolean).at(-1) ?? "";
  const game = attempt(() => readGame(body));
  const scoreboard = game && findScoreboard(body);
  const known = game && scoreboard && { turn: game.turn, slots: scoreboard.scores.length };
  const stated = attempt(() => readSetup(container.setup, known));
  const setup =
    stated ??
    (known && playAlone(scoreboard)
      ? blankSetup(known)
      : refuse(
          "civ4-layout",
          `The save's settings cannot be read: ${layoutCause(mod)}. Nothing was recovered. Copy the numbers from the game's score tooltip instead: ` +
            "warscore civ4 --population N/MAX --land N/MAX --tech N/MAX --wonders N/MAX --turn N --speed NAME --difficulty NAME",
        ));
  const levels = setup.slots.filter(({ human }) => human).map(({ difficulty }) => difficulty);
  const parts = {
    mod,
    stockVersion,
    setup: { ...setup, turn: game?.turn ?? setup.turn },
    game,
    ...(game &&
      scoreboard && {
        scores: scoreboard.scores,
        ...readState(body, scoreboard, levels),
        ...readPlay(body, mod, setup, game, scoreboard),
      }),
  };
  return { ...parts, diagnostics: diagnose(parts, container, stated !== undefined) };
}

function playAlone({ scores, teamScores }: Scoreboard): boolean {
  return scores.every((score, slot) => score === teamScores[slot]);
}

function readPlay(body: Uint8Array, mod: string, { slots }: Setup, game: Game, scoreboard: Scoreboard) {
  // A log counts only if the map follows it, since the part of one before a cut would be half a history.
  const map = findMap(body, scoreboard.end, slots.length, game.max.land);
  if (!map) return {};
  const beforeMap = body.subarray(0, map.start);
  const log = findLog(beforeMap, scoreboard.end, slots.length, game.startTurn);
  const messages = log?.messages ?? [];
  const vassalDeals = findVassalDeals(beforeMap, scoreboard.end, slots.length, game.turn);
  const world = { map, messages, colors: logColorsOf(messages, mod !== ""), vassalDeals };
  const records = log && attempt(() => readRecords(body, log.end, map, slots));
  if (records) return { world, records };
  const players = searchPlayers(body, map, game, scoreboard.scores);
  return { world, records: { players, teams: teamsByDeals(slots, players, vassalDeals), searched: true } };
}

function layoutCause(mod: string): string {
  return mod
    ? `the mod ${JSON.stringify(mod)} lays its saves out in its own way`
    : "it is damaged, or was written by a mod that it does not name";
}

function diagnose(
  save: Omit<Save, "diagnostics">,
  { damagedAt }: Container,
  hasSetup: boolean,
): Diagnostic[] {
  const { mod, setup, game, scores, difficulty, outcome, world, records } = save;
  const playing = setup.slots.slice(0, -1).flatMap((_, slot) => (scores?.[slot] ? slot : []));
  const lacking = playing.filter((slot) => !records?.players[slot]);
  const whose = records && lacking.length < playing.length ? "some players'" : "each player's";
  const parts = Object.entries({
    "the turn": true,
    "the maxima": game,
    "the difficulty": difficulty !== undefined,
    "who is human": hasSetup,
    "whether anyone has won": outcome,
    "each player's stored score": scores,
    "the event log": world && (world.messages.length > 0 || world.map.ownedTiles === 0),
    "the terrain": world?.map.tiles,
    // Those that were found are not recovered until the stored scores confirm them.
    ...((!records || lacking.length > 0) && { [`${whose} population, land, technology and wonders`]: false }),
  });
  const named = (found: boolean) =>
    parts.flatMap(([name, part]) => (Boolean(part) === found ? name : [])).join("; ");
  const account = named(false) && ` Recovered: ${named(true)}. Missing: ${named(false)}.`;
  if (damagedAt !== undefined)
    return [
      asDamage(
        warning("civ4-damaged", `The save is cut short or damaged here.${account}`, { offset: damagedAt }),
      ),
    ];
  if (!account) return [];
  const layout = warning("civ4-layout", `Only part of the save can be read: ${layoutCause(mod)}.${account}`);
  return [mod ? layout : asDamage(layout)];
}
