// The answers of `warscore civ4` as plain data, which `--json` prints as it is.
import type { Civ4File, Civ4Player } from "./reader/index.js";
import { eachComponent } from "./score/formula.js";
import {
  type Civ4Calendar,
  type Civ4Components,
  type Civ4Plan,
  type Civ4PlanOptions,
  type Civ4Rules,
  type Civ4Scores,
  civ4Year,
  planCiv4,
  scoreCiv4,
} from "./score/index.js";

export interface Question {
  readonly file: Civ4File | undefined;
  readonly player: Civ4Player | undefined;
  readonly rules: Civ4Rules;
  readonly calendar: Civ4Calendar | null;
  readonly turn: number;
  /** `undefined` for a map alone, and while anything is `missing`. */
  readonly raw: Civ4Components | undefined;
  /** The flags without which there is no answer. */
  readonly missing: readonly string[];
}

export interface Setting extends Pick<Civ4Rules, "max" | "initial" | "endTurn" | "difficulty"> {
  readonly turn: number;
  readonly year: number | null;
}

export interface PlayerRow extends Civ4Player {
  /** Totals, or `null` where `raw` is. */
  readonly scoreboard: number | null;
  readonly win: number | null;
  readonly loss: number | null;
}

export interface ScoreAnswer extends Omit<Setting, "max">, Civ4Scores {
  readonly raw: Civ4Components;
  readonly plan: Civ4Plan;
  /** For a save: the id of the player that the rest is about. */
  readonly player: string | null;
  readonly players: readonly PlayerRow[];
  readonly victory: Civ4File["victory"];
}

export interface MapRow {
  readonly turn: number;
  readonly year: number | null;
  /** A win with every maximum reached. */
  readonly perfectWin: number;
  /** What one more of each adds to a win. */
  readonly citizen: number;
  readonly tile: number;
}

export interface MapAnswer extends Setting {
  /** One for each tenth of the game that is left. */
  readonly rows: readonly MapRow[];
}

export function yearOf({ calendar }: Question, turn: number): number | null {
  return calendar && civ4Year(turn, calendar);
}

function settingOf(question: Question): Setting {
  const { turn, rules } = question;
  const { max, initial, endTurn, difficulty } = rules;
  return { turn, year: yearOf(question, turn), endTurn, difficulty, max, initial };
}

/** An eliminated player keeps its technology, but nothing of it scores. */
function rulesFor(player: Civ4Player | undefined, rules: Civ4Rules): Civ4Rules {
  return player?.alive === false ? { ...rules, factors: eachComponent(() => 0) } : rules;
}

export function answerScore(question: Question, raw: Civ4Components, planning: Civ4PlanOptions): ScoreAnswer {
  const { file, player, turn, rules } = question;
  const position = { raw, turn, rules: rulesFor(player, rules) };
  const players = (file?.players ?? []).map((other) => {
    const theirs = other === player ? raw : other.raw;
    const scores = theirs && scoreCiv4({ raw: theirs, turn, rules: rulesFor(other, rules) });
    return {
      ...other,
      raw: theirs,
      scoreboard: scores?.scoreboard.total ?? null,
      win: scores?.win.total ?? null,
      loss: scores?.loss.total ?? null,
    };
  });
  return {
    ...settingOf(question),
    raw,
    ...scoreCiv4(position),
    player: player?.id ?? null,
    players,
    victory: file?.victory ?? null,
    plan: planCiv4(position, planning),
  };
}

export function answerMap(question: Question): MapAnswer {
  const { turn: first, rules } = question;
  const raw = eachComponent((component) => rules.max[component] ?? 0);
  const turns = Array.from(
    { length: 10 },
    (_, tenth) => first + Math.round((Math.max(0, rules.endTurn - first) * (tenth + 1)) / 10),
  );
  const rows = [...new Set(turns)].map((turn) => {
    const { best, worth } = planCiv4({ raw, turn, rules }, { turnsAhead: 0 });
    return {
      turn,
      year: yearOf(question, turn),
      perfectWin: best.win.total,
      citizen: worth.win.citizen,
      tile: worth.win.tile,
    };
  });
  return { ...settingOf(question), rows };
}
