// A save as a match like any other.
import { type Diagnostic, error, InputError, info, warning } from "../../../model/diagnostics.js";
import type { MatchEvent } from "../../../model/events.js";
import { FORMAT, type GameMap, type Header, type Player } from "../../../model/header.js";
import { civ4Year, formatCiv4Year, headerCalendarOf } from "../score/calendar.js";
import type { Civ4Rules } from "../score/settings.js";
import type { MatchFile } from "../../../formats/format.js";
import { terrainOf } from "./board.js";
import type { Civ4File, Civ4Player } from "./inputs.js";
import { eventsOfLog } from "./log-events.js";
import type { SavedMap } from "./map-section.js";
import type { Save } from "./save.js";
import { inputsOfSave } from "./save-inputs.js";
import { findScoreHistory } from "./score-history.js";

/** A game that goes the distance plays back in about four minutes, at any speed. */
const PLAYBACK_SECONDS = 250;
const BARBARIAN_COLOR = "#212121";

export function matchOfSave(save: Save, stock: Civ4Rules): MatchFile {
  const file = inputsOfSave(save, [stock]);
  const { game, scores, setup } = save;
  if (!game || !scores) {
    const message =
      "The save's scores cannot be read, so it makes no match. warscore civ4 SAVE says which flags would stand in for them.";
    throw new InputError([...file.diagnostics, error("civ4-incomplete", message)]);
  }
  const barbarians = {
    id: String(setup.slots.length - 1),
    name: "Barbarians",
    color: BARBARIAN_COLOR,
    role: "barbarian",
  } as const;
  const told = eventsOfLog(save, [...file.players, { ...barbarians, alive: true }]);
  const histories = file.players.map(({ id, storedScore }) => {
    const [record, score] = [save.records?.players[Number(id)], storedScore ?? 0];
    const found = record ? findScoreHistory(record, game.startTurn, setup.turn, score, fallOf(id, told)) : [];
    return found.length > 0 ? found : [score];
  });
  const lacking = file.players.filter(
    (_, index) => histories[index]?.length === 1 && setup.turn > game.startTurn,
  );
  const header: Header = {
    warscore: FORMAT,
    game: "civ4",
    title: titleOf(file),
    clock: "turns",
    ticksPerSecond: Math.max(1, Math.max(game.endTurn, setup.turn) / PLAYBACK_SECONDS),
    start: game.startTurn,
    ...(file.calendar ? { calendar: headerCalendarOf(file.calendar) } : {}),
    ...(save.world ? { map: mapOf(save.world.map, stock) } : {}),
    players: [...file.players.map((player) => declare(player, file.players)), barbarians],
    rules: { standings: { civ4: { ...file.rules, ...(lacking.length > 0 && { gapsInRecord: true }) } } },
  };
  const parts = componentsOf(file);
  const events = [
    ...told,
    ...file.players.flatMap((player, index) =>
      careerOf(save, player, histories[index] ?? [], { told, hasParts: parts.length > 0 }),
    ),
    ...parts,
    ...(save.outcome?.over ? [endOf(file)] : []),
  ];
  // The sort is stable, so a turn's events keep this order.
  events.sort((a, b) => a.t - b.t);
  return { header, events, diagnostics: [...file.diagnostics, ...limitsOf(file, lacking)] };
}

function titleOf({ players, turn, calendar }: Civ4File): string {
  const humans = players.filter(({ human }) => human);
  const who = humans.length === 1 ? humans[0]?.name : undefined;
  return `${who ?? "Civilization IV"}, ${calendar ? formatCiv4Year(civ4Year(turn, calendar)) : `turn ${turn}`}`;
}

function mapOf(board: SavedMap, { lakeMaxPlots }: Civ4Rules): GameMap {
  const { width, height, wrapX, wrapY, tiles } = board;
  return {
    width,
    height,
    grid: "square",
    wrapX,
    wrapY,
    yAxis: "up",
    ...(tiles && { terrain: terrainOf({ ...board, tiles }, lakeMaxPlots) }),
  };
}

function declare({ id, name, faction, color, team }: Civ4Player, all: readonly Civ4Player[]): Player {
  const hasMates = all.some((other) => other.team === team && other.id !== id);
  return {
    id,
    name,
    ...(hasMates ? { team: `Team ${Number(team) + 1}` } : {}),
    ...(faction === null ? {} : { faction }),
    ...(color === null ? {} : { color }),
  };
}

/** A player's recorded scores, and the turn on which it fell or submitted. `history` ends on the save's turn. */
function careerOf(
  save: Save,
  { id, alive, master }: Civ4Player,
  history: readonly number[],
  { told, hasParts }: { told: readonly MatchEvent[]; hasParts: boolean },
): MatchEvent[] {
  const first = save.setup.turn - history.length + 1;
  // Something must be said on the save's turn, or the match would end before it.
  const events = history.flatMap((recordedScore, index): MatchEvent[] =>
    recordedScore === history[index - 1] && (!alive || hasParts || index < history.length - 1)
      ? []
      : [{ t: first + index, type: "stats", player: id, values: { recordedScore } }],
  );
  if (!alive) {
    const t = fallOf(id, told) ?? events.at(-1)?.t ?? first;
    events.push({ t, type: "player", change: "eliminated", player: id });
  } else if (master !== null) {
    const t = vassalageTurn(save, Number(id), Number(master));
    events.push({ t, type: "player", change: "vassal", player: id, master });
  }
  return events;
}

function fallOf(id: string, told: readonly MatchEvent[]): number | undefined {
  return told.find(
    (event) => event.type === "moment" && event.moment === "civ_destroyed" && event.player === id,
  )?.t;
}

/** The agreement is on file for as long as it stands. */
function vassalageTurn({ setup, game, world }: Save, vassal: number, master: number): number {
  const teamOf = (player: number) => setup.slots[player]?.team;
  const deal = world?.vassalDeals.find(
    (one) => teamOf(one.vassal) === teamOf(vassal) && teamOf(one.master) === teamOf(master),
  );
  return Math.max(game?.startTurn ?? 0, Math.min(setup.turn, deal?.turn ?? setup.turn));
}

/** A master's score rests on its vassals' counters, so it is everyone's or no one's. A win's needs the difficulty. */
function componentsOf({ players, turn, rules }: Civ4File): MatchEvent[] {
  if (rules.difficulty === undefined || players.some(({ raw, alive }) => alive && raw === null)) return [];
  return players.flatMap(({ id, own }) => {
    if (!own) return [];
    const { population, land, tech, wonders } = own;
    return [{ t: turn, type: "stats", player: id, values: { population, landHeld: land, tech, wonders } }];
  });
}

function endOf({ players, turn, victory }: Civ4File): MatchEvent {
  if (!victory) return { t: turn, type: "end" };
  const winners = players.filter(({ team }) => team === victory.team).map(({ id }) => id);
  return { t: turn, type: "end", winners, ...(victory.kind === null ? {} : { victory: victory.kind }) };
}

function limitsOf({ players }: Civ4File, lacking: readonly Civ4Player[]): Diagnostic[] {
  const none = lacking.length === players.length;
  const past = none ? "" : " Past turns have each player's total score, but not its parts.";
  const limits = [
    info("civ4-no-battles", `A Civilization IV save records no fights, so there are no battles.${past}`),
  ];
  if (lacking.length === 0) return limits;
  const whom = none ? "" : ` for ${lacking.map(({ name }) => name).join(", ")}`;
  const message = `No score history was found${whom}, so who led before the save's turn is unknown.`;
  return [...limits, warning("civ4-no-history", message)];
}
