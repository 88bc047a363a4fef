// From a save's records to each player's raw values, which are given out only if they add up to the stored score.
import { type Diagnostic, info, warning } from "../../../model/diagnostics.js";
import { CIV4_CALENDARS } from "../score/calendar.js";
import { eachComponent, scoreboardPoints, totalOf, withVassals } from "../score/formula.js";
import { CIV4_ERAS, CIV4_SPEEDS, type Civ4Calendar, type Civ4Components, civ4Setup } from "../score/index.js";
import type { Civ4Rules } from "../score/settings.js";
import type { Message } from "../../../formats/civ4/game-section.js";
import type { Civ4File, Civ4Player } from "./inputs.js";
import type { Save } from "../../../formats/civ4/save.js";
import type { Slot } from "../../../formats/civ4/setup-block.js";
import { CIVILIZATIONS, LEADERS, PLAYER_COLORS, TEXT_COLOR, VICTORIES } from "./stock-names.js";

/** A score counts as confirmed if any of `candidates` gives it. */
export function inputsOfSave(save: Save, candidates: readonly Civ4Rules[]): Civ4File {
  const { mod, setup, game, scores, records } = save;
  const mismatches: string[] = [];
  const players = setup.slots.slice(0, -1).flatMap((slot, index): Civ4Player[] => {
    const record = records?.players[index];
    if (!(record?.everAlive ?? slot.taken)) return [];
    const identity = identityOf(save, slot, index);
    const storedScore = scores?.[index] ?? null;
    const raw = rawOf(save, index);
    const computed = candidates.map((rules) => raw && scoreboardOf(save, rules, raw));
    const confirmed = computed.includes(storedScore) || record?.alive === false;
    if (raw && !confirmed)
      mismatches.push(`${identity.name} has ${storedScore ?? 0}, not ${computed[0] ?? 0}`);
    return [
      {
        id: String(index),
        ...identity,
        team: String(slot.team),
        human: slot.human,
        alive: record?.alive ?? true,
        master: masterOf(save, index)?.toString() ?? null,
        storedScore,
        own: record?.own ?? null,
        raw: confirmed ? raw : null,
      },
    ];
  });
  const victory = victoryOf(save);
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
          difficulty: game.difficulty,
          startYear: game.startYear,
        }
      : {},
    players,
    victory,
    diagnostics: [...save.diagnostics, ...doubtsAbout(save, mismatches, victory?.turn ?? null)],
  };
}

function doubtsAbout(
  { mod, setup, records }: Save,
  mismatches: readonly string[],
  wonOn: number | null,
): Diagnostic[] {
  const doubts: Diagnostic[] = [];
  if (mismatches.length > 0) {
    const message =
      `The scores that the game stored are not the ones that the save's counters give (${mismatches.join("; ")}), so those counters are not used. ` +
      "If a mod changes the score, name its GlobalDefines.xml: warscore civ4 SAVE --rules GlobalDefines.xml";
    doubts.push(warning("civ4-score-mismatch", message));
  } else if (mod && records) {
    doubts.push(
      info(
        "civ4-mod",
        `The save is from the mod ${JSON.stringify(mod)}. Its scoreboard adds up, but a mod can change the final score without changing that.`,
      ),
    );
  }
  if (wonOn !== null && wonOn < setup.turn) {
    doubts.push(
      info(
        "civ4-played-on",
        `The game was won on turn ${wonOn} and played on. A win's score here is for turn ${setup.turn}, not the one that was awarded.`,
      ),
    );
  }
  return doubts;
}

function identityOf(
  { mod, world }: Save,
  slot: Slot,
  index: number,
): Pick<Civ4Player, "name" | "faction" | "color"> {
  // Scenarios store keys into the game's translations, which mean nothing without it.
  const given = (text: string) => (text.trim() === "" || text.startsWith("TXT_KEY_") ? undefined : text);
  const leader = LEADERS[slot.leader];
  // A mod may have renumbered the leaders, so under one the log has to bear the name out.
  const isStock =
    !mod ||
    (leader !== undefined &&
      world?.messages.some(({ player, text }) => player === index && text.includes(leader)));
  const stock = (value: string | undefined) => (isStock ? value : undefined);
  return {
    name: given(slot.leaderName) ?? stock(leader) ?? `Player ${index}`,
    faction: given(slot.civilizationName) ?? stock(CIVILIZATIONS[slot.civilization]) ?? null,
    color: stock(PLAYER_COLORS[slot.color]) ?? null,
  };
}

function livingOn({ setup, records }: Save, isWanted: (team: number) => boolean): number[] {
  return setup.slots.flatMap(({ team }, index) =>
    records?.players[index]?.alive && isWanted(team) ? [index] : [],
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
  if (!player || !team) return null;
  const vassals = livingOn(save, (other) => teams[other]?.master === teamIndex);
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

function scoreboardOf({ game }: Save, rules: Civ4Rules, raw: Civ4Components): number | undefined {
  if (!game) return undefined;
  const scoring = { ...rules, max: game.max, endTurn: game.endTurn };
  return totalOf(eachComponent((component) => scoreboardPoints(scoring, component, raw[component])));
}

function calendarOf({ mod, setup, game }: Save): Civ4Calendar | null {
  const [speed, kind] = [CIV4_SPEEDS[setup.speed], CIV4_CALENDARS[setup.calendar]];
  if (!game || !speed || !kind) return null;
  // A mod with another length of game has another calendar.
  if (mod && kind === "default" && game.endTurn !== civ4Setup({ speed }).rules.endTurn) return null;
  return { speed, kind, startYear: game.startYear };
}

/** Of the highlighted messages, only a victory's ends in three exclamation marks. */
export function announcesVictory({ color, player, text }: Message, { game, setup }: Save): boolean {
  return color === TEXT_COLOR.highlight && setup.slots[player]?.team === game?.winner && text.includes("!!!");
}

function victoryOf(save: Save): Civ4File["victory"] {
  const { game, world } = save;
  if (!game || game.winner < 0) return null;
  const turn = world?.messages.find((message) => announcesVictory(message, save))?.turn ?? null;
  return { team: String(game.winner), kind: VICTORIES[game.victory] ?? null, turn };
}
