// From a save's records to each player's raw values, which are given out only if they add up to the stored score.
import { type Diagnostic, info, warning } from "../../../model/diagnostics.js";
import { CIV4_CALENDARS } from "../score/calendar.js";
import {
  type Civ4Component,
  eachComponent,
  scoreboardPoints,
  scoreboardTotal,
  type Scoring,
  withVassals,
} from "../score/formula.js";
import { CIV4_ERAS, CIV4_SPEEDS, type Civ4Calendar, type Civ4Components, civ4Setup } from "../score/index.js";
import type { Civ4Rules } from "../score/settings.js";
import { PLOT } from "./board.js";
import type { Message } from "./event-log.js";
import { identityOf } from "./identity.js";
import type { Civ4File, Civ4Player } from "./inputs.js";
import type { Save } from "./save.js";
import { VICTORIES } from "./stock-names.js";

/** By then a player who is alive has a city or a technology, and so a score. */
const TURNS_TO_SCORE = 10;

/** A score counts as confirmed if any of `candidates` gives it. */
export function inputsOfSave(save: Save, candidates: readonly Civ4Rules[]): Civ4File {
  const { mod, setup, game, difficulty, scores, records } = save;
  const checks = setup.slots.slice(0, -1).flatMap((slot, index) => {
    if (!hasPlayed(save, index)) return [];
    const raw = rawOf(save, index);
    const gives = (score: typeof scoreboardPoints) =>
      records?.players[index]?.alive === false ||
      candidates.some((rules) => raw && scoreboardOf(save, rules, raw, score) === scores?.[index]);
    return [{ slot, index, raw, exact: gives(scoreboardPoints), rounded: gives(nearestPoints) }];
  });
  const found = checks.filter(({ raw }) => raw);
  const nearest = found.filter(({ rounded }) => rounded).length;
  const roundsToNearest =
    mod !== "" && 2 * nearest > found.length && nearest > found.filter(({ exact }) => exact).length;
  // A mod's own arithmetic can give the same score by chance, so one that misses any gives no final score for the rest.
  const ownFormula = roundsToNearest || (!save.stockVersion && found.some(({ exact }) => !exact));
  const mismatches: string[] = [];
  const land = save.world?.map.tiles?.filter(({ plot }) => plot !== PLOT.water);
  const players = checks.map(({ slot, index, raw, exact, rounded }): Civ4Player => {
    const record = records?.players[index];
    const identity = identityOf(save, slot, index);
    const storedScore = scores?.[index] ?? null;
    const confirmed = roundsToNearest ? rounded : exact;
    const [rules] = candidates;
    if (raw && rules && !confirmed)
      mismatches.push(`${identity.name} has ${storedScore ?? 0}, not ${scoreboardOf(save, rules, raw) ?? 0}`);
    const trusted = confirmed || !records?.searched;
    return {
      id: String(index),
      ...identity,
      team: String(slot.team),
      human: slot.human,
      alive: isAlive(save, index),
      master: trusted ? (masterOf(save, index)?.toString() ?? null) : null,
      colony: record?.colony ?? false,
      tiles: land?.filter(({ owner }) => owner === index).length ?? null,
      storedScore,
      own: trusted ? (record?.own ?? null) : null,
      raw: exact && !ownFormula ? raw : null,
    };
  });
  const victory = victoryOf(save);
  const scored = players.some(({ raw, alive }) => raw && alive);
  return {
    kind: "save",
    mod: mod || null,
    turn: setup.turn,
    era: CIV4_ERAS[setup.era] ?? null,
    calendar: calendarOf(save),
    rules: game
      ? {
          max: game.max,
          initial: game.initial,
          endTurn: game.endTurn,
          ...(difficulty === undefined ? {} : { difficulty }),
          startYear: game.startYear,
        }
      : {},
    players,
    // A mod with more or fewer kinds may have put them in any order.
    victories:
      setup.victories?.length === VICTORIES.length
        ? VICTORIES.filter((_, kind) => setup.victories?.[kind])
        : null,
    victory,
    diagnostics: [
      ...save.diagnostics,
      ...doubtsAbout(mod, mismatches, roundsToNearest, scored),
      ...playedOn(setup.turn, victory?.turn ?? null),
    ],
  };
}

function hasPlayed({ setup, scores, world, records }: Save, index: number): boolean {
  const slot = setup.slots[index];
  if (records && !records.searched) return records.players[index]?.everAlive ?? false;
  // A fallen player's slot is closed.
  const logged = world?.messages.some(({ player }) => player === index);
  return [slot?.taken, scores ? scores[index] : slot?.human, logged].some(Boolean);
}

function isAlive({ game, scores, records }: Save, index: number): boolean {
  const fallen = game !== undefined && scores?.[index] === 0 && game.turn > game.startTurn + TURNS_TO_SCORE;
  return records?.players[index]?.alive ?? !fallen;
}

function doubtsAbout(mod: string, mismatches: string[], roundsToNearest: boolean, scored: boolean) {
  if (roundsToNearest) {
    const message =
      "The save's counters give the stored scores only if each part is rounded to the nearest point, so the mod has a formula of its own, and what a win scores under it is unknown. " +
      "Numbers that you type are scored by the unmodded formula.";
    return [warning("civ4-mod-formula", message)];
  }
  if (mismatches.length > 0) {
    const message =
      `The scores that the game stored are not the ones that the save's counters give (${mismatches.join("; ")}), so those counters are not used. ` +
      "If a mod changes the score, name its GlobalDefines.xml: warscore civ4 SAVE --rules GlobalDefines.xml";
    return [warning("civ4-score-mismatch", message)];
  }
  const message = `The save is from the mod ${JSON.stringify(mod)}. Its scoreboard adds up, but a mod can change the final score without changing that.`;
  return mod && scored ? [info("civ4-mod", message)] : [];
}

function playedOn(turn: number, wonOn: number | null): Diagnostic[] {
  if (wonOn === null || wonOn >= turn) return [];
  const message = `The game was won on turn ${wonOn} and played on. A win's score here is for turn ${turn}, not the one that was awarded.`;
  return [info("civ4-played-on", message)];
}

function livingOn(save: Save, isWanted: (team: number) => boolean): number[] {
  return save.setup.slots.flatMap(({ team }, index) =>
    isWanted(team) && hasPlayed(save, index) && isAlive(save, index) ? [index] : [],
  );
}

/** Vassalage binds teams. The first living member stands for the master's. */
function masterOf(save: Save, index: number): number | undefined {
  const master = save.records?.teams[save.setup.slots[index]?.team ?? -1]?.master ?? -1;
  return master < 0 ? undefined : livingOn(save, (team) => team === master)[0];
}

function rawOf(save: Save, index: number): Civ4Components | null {
  const { teams = [], players = [] } = save.records ?? {};
  const teamIndex = save.setup.slots[index]?.team ?? -1;
  const [player, team] = [players[index], teams[teamIndex]];
  const vassals = livingOn(save, (other) => teams[other]?.master === teamIndex);
  if (!player || !team || vassals.some((vassal) => !players[vassal])) return null;
  return eachComponent((component) =>
    component === "population" || component === "land"
      ? withVassals(
          player.own[component],
          team.master >= 0,
          vassals.map((vassal) => players[vassal]?.own[component] ?? 0),
          team.members,
        )
      : player.own[component],
  );
}

/** As AdvCiv has it. */
function nearestPoints(rules: Scoring, component: Civ4Component, raw: number): number {
  const free = (rules.freePercent * rules.max[component]) / 100;
  return Math.round((rules.factors[component] * (raw + free)) / (free + rules.max[component]));
}

function scoreboardOf({ game }: Save, rules: Civ4Rules, raw: Civ4Components, points = scoreboardPoints) {
  return game && scoreboardTotal({ ...rules, max: game.max, endTurn: game.endTurn }, raw, points);
}

function calendarOf({ mod, stockVersion, setup, game }: Save): Civ4Calendar | null {
  const [speed, kind] = [CIV4_SPEEDS[setup.speed], CIV4_CALENDARS[setup.calendar]];
  if (!game || !speed || !kind || !stockVersion) return null;
  // A mod with another length of game has another calendar.
  if (mod && kind === "default" && game.endTurn !== civ4Setup({ speed }).rules.endTurn) return null;
  return { speed, kind, startYear: game.startYear };
}

/** Of the highlighted messages, only a victory's ends in three exclamation marks. */
export function announcesVictory({ color, player, text }: Message, { outcome, setup, world }: Save): boolean {
  const byWinner = outcome !== undefined && setup.slots[player]?.team === outcome.winner;
  return byWinner && color === world?.colors.highlight && text.includes("!!!");
}

function victoryOf(save: Save): Civ4File["victory"] {
  const { outcome, world } = save;
  if (!outcome || outcome.winner < 0) return null;
  const turn = world?.messages.find((message) => announcesVictory(message, save))?.turn ?? null;
  return { team: String(outcome.winner), kind: VICTORIES[outcome.victory] ?? null, turn };
}
