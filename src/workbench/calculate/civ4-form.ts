// The Civ4 calculator's inputs as typed, and the answer to them.
import { listed } from "../../export/text.js";
import type { Civ4File } from "../../games/civ4/reader/index.js";
import { type Rules, resolveRules } from "../../rules/rules.js";
import { eachComponent } from "../../games/civ4/score/formula.js";
import {
  CIV4_COMPONENTS,
  type Civ4Calendar,
  type Civ4Component,
  type Civ4Components,
  type Civ4Plan,
  type Civ4Rules,
  type Civ4Scores,
  planCiv4,
  scoreCiv4,
} from "../../games/civ4/score/index.js";

export const COMPONENT_NAMES: Record<Civ4Component, string> = {
  population: "Population",
  land: "Land",
  tech: "Technology",
  wonders: "Wonders",
};

export interface Civ4Form {
  readonly player: string | undefined;
  readonly raw: Civ4Components<string>;
  readonly max: Civ4Components<string>;
  readonly growth: Civ4Components<string>;
  readonly turn: string;
  readonly endTurn: string;
  readonly difficulty: number | undefined;
  readonly initial: Civ4Components;
  readonly calendar: Civ4Calendar | null;
}

export interface Civ4Answer {
  readonly scores: Civ4Scores;
  readonly plan: Civ4Plan;
  /** The same turns with no growth, if any is planned. */
  readonly standingStill: Civ4Plan | undefined;
}

const textOf = (value: number | null | undefined) => String(value ?? "");

export function civ4RulesOf(file: Civ4File | undefined, layers: readonly Rules[]): Civ4Rules {
  const own: Rules = { standings: { civ4: file?.rules ?? {} } };
  return resolveRules([own, ...layers], { game: "civ4", clock: "turns" }).rules.standings.civ4;
}

/** Without a file, the form holds an example to type over. What a file does not tell is left empty. */
export function formOf(file: Civ4File | undefined, rules: Civ4Rules, playerId?: string): Civ4Form {
  const { max, endTurn, difficulty, initial } = rules;
  if (!file) {
    return {
      player: undefined,
      raw: { population: "220", land: "380", tech: "140", wonders: "60" },
      max: eachComponent((component) => textOf(max[component] ?? (component === "land" ? 1100 : 800))),
      growth: { population: "9", land: "8", tech: "1.5", wonders: "0.5" },
      turn: "240",
      endTurn: textOf(endTurn),
      difficulty,
      initial,
      calendar: { speed: "normal" },
    };
  }
  const living = file.players.filter(({ alive }) => alive);
  const player =
    file.players.find(({ id }) => id === playerId) ?? living.find(({ human }) => human) ?? living[0];
  // A save whose settings could not be read is a mod's, and the stock values would be guesses.
  const settled = file.rules.endTurn !== undefined;
  return {
    player: player?.id,
    raw: eachComponent((component) => textOf(player?.raw?.[component])),
    max: eachComponent((component) => (settled ? textOf(max[component]) : "")),
    growth: eachComponent(() => "0"),
    turn: textOf(file.turn),
    endTurn: settled ? textOf(endTurn) : "",
    difficulty: settled ? difficulty : undefined,
    initial,
    calendar: file.calendar,
  };
}

/** The answer, or a sentence that names what is still missing. Throws an `InputError` for a bad number. */
export function answerOf(form: Civ4Form, base: Civ4Rules): Civ4Answer | string {
  const { raw, max, turn, endTurn, difficulty, initial } = form;
  const emptyIn = (values: Civ4Components<string>) =>
    CIV4_COMPONENTS.filter((component) => values[component] === "").map((component) =>
      COMPONENT_NAMES[component].toLowerCase(),
    );
  const missing = [
    ...emptyIn(raw).map((name) => `your ${name}`),
    ...(emptyIn(max).length > 0 ? ["each maximum"] : []),
    ...(turn === "" ? ["the turn"] : []),
    ...(endTurn === "" ? ["the last turn"] : []),
    ...(difficulty === undefined ? ["the difficulty"] : []),
  ];
  if (missing.length > 0) return `Fill in ${listed(missing)}.`;

  const numbers = (values: Civ4Components<string>) => eachComponent((component) => Number(values[component]));
  const rules = { ...base, max: numbers(max), endTurn: Number(endTurn), difficulty, initial };
  const position = { raw: numbers(raw), turn: Number(turn), rules };
  const growth = numbers(form.growth);
  return {
    scores: scoreCiv4(position),
    plan: planCiv4(position, { growth }),
    standingStill: Object.values(growth).some(Boolean) ? planCiv4(position) : undefined,
  };
}
