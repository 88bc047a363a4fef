// A save as a match like any other.
import { type Diagnostic, error, InputError, info, warning } from "../../../model/diagnostics.js";
import type { MatchEvent } from "../../../model/events.js";
import { FORMAT, type GameMap, type Header, type Player } from "../../../model/header.js";
import { civ4Year, formatCiv4Year } from "../score/index.js";
import type { Civ4Rules } from "../score/settings.js";
import type { MatchFile } from "../../../formats/format.js";
import { terrainOf } from "./board.js";
import type { Civ4File, Civ4Player } from "./inputs.js";
import { eventsOfLog } from "./log-events.js";
import type { Save } from "../../../formats/civ4/save.js";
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
  const header: Header = {
    warscore: FORMAT,
    game: "civ4",
    title: titleOf(file),
    clock: "turns",
    ticksPerSecond: Math.max(1, Math.max(game.endTurn, setup.turn) / PLAYBACK_SECONDS),
    start: game.startTurn,
    ...(save.world ? { map: mapOf(save.world.board, stock) } : {}),
    players: [...file.players.map((player) => declare(player, file.players)), barbarians],
    rules: { standings: { civ4: file.rules } },
  };
  const histories = file.players.map(({ id, storedScore }) => {
    const record = save.records?.players[Number(id)]?.bytes;
    const found = record ? findScoreHistory(record, game.startTurn, setup.turn, storedScore ?? 0) : [];
    return found.length > 0 ? found : [storedScore ?? 0];
  });
  const told = eventsOfLog(save, [...file.players, { ...barbarians, alive: true }]);
  const events = [
    ...told,
    ...file.players.flatMap((player, index) => careerOf(save, player, histories[index] ?? [], told)),
    ...componentsOf(file),
    ...(game.over ? [endOf(file)] : []),
  ];
  // The sort is stable, so a turn's events keep this order.
  events.sort((a, b) => a.t - b.t);
  return { header, events, diagnostics: [...file.diagnostics, ...limitsOf(save, file, histories)] };
}

function titleOf({ players, turn, calendar }: Civ4File): string {
  const humans = players.filter(({ human }) => human);
  const who = humans.length === 1 ? humans[0]?.name : undefined;
  return `${who ?? "Civilization IV"}, ${calendar ? formatCiv4Year(civ4Year(turn, calendar)) : `turn ${turn}`}`;
}

function mapOf(board: NonNullable<Save["world"]>["board"], { lakeMaxPlots }: Civ4Rules): GameMap {
  const { width, height, wrapX, wrapY } = board;
  return {
    width,
    height,
    grid: "square",
    wrapX,
    wrapY,
    yAxis: "up",
    terrain: terrainOf(board, lakeMaxPlots),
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
  told: readonly MatchEvent[],
): MatchEvent[] {
  const first = save.setup.turn - history.length + 1;
  const events = history.flatMap((recordedScore, index): MatchEvent[] =>
    recordedScore === history[index - 1]
      ? []
      : [{ t: first + index, type: "stats", player: id, values: { recordedScore } }],
  );
  if (!alive) {
    const obituary = told.find(
      (event) => event.type === "moment" && event.moment === "civ_destroyed" && event.player === id,
    );
    events.push({
      t: obituary?.t ?? events.at(-1)?.t ?? first,
      type: "player",
      change: "eliminated",
      player: id,
    });
  } else if (master !== null) {
    events.push({
      t: submissionTurn(save, Number(id), Number(master)),
      type: "player",
      change: "vassal",
      player: id,
      master,
    });
  }
  return events;
}

/** The agreement is on file for as long as it stands. */
function submissionTurn({ setup, game, world }: Save, vassal: number, master: number): number {
  const teamOf = (player: number) => setup.slots[player]?.team;
  const deal = world?.submissions.find(({ players }) =>
    [vassal, master].every((party) => players.map(teamOf).includes(teamOf(party))),
  );
  return Math.max(game?.startTurn ?? 0, Math.min(setup.turn, deal?.turn ?? setup.turn));
}

/** A master's score rests on its vassals' counters, so it is everyone's or no one's. */
function componentsOf({ players, turn }: Civ4File): MatchEvent[] {
  if (players.some(({ raw }) => raw === null)) return [];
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

function limitsOf(
  { game, records }: Save,
  { players, turn }: Civ4File,
  histories: readonly (readonly number[])[],
): Diagnostic[] {
  const limits = [
    info(
      "civ4-no-battles",
      "A Civilization IV save records no fights, so there are no battles. Past turns have each player's total score, but not its parts.",
    ),
  ];
  const lacking = players.filter((_, index) => histories[index]?.length === 1).map(({ name }) => name);
  if (records && lacking.length > 0 && turn > (game?.startTurn ?? 0) + 1)
    limits.push(warning("civ4-no-history", `No score history was found for ${lacking.join(", ")}.`));
  return limits;
}
