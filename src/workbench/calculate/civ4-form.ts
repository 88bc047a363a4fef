// The Civ4 calculator's inputs, with what was typed laid over what a file gives, and the answer to them.
import { listed } from "../../export/text.js";
import { COMPONENT_NAMES, landSentences, wonSentence } from "../../export/civ4-advice.js";
import { defaultPlayerOf, lacksDifficulty, lacksSettings } from "../../games/civ4/choices.js";
import { type Civ4Growth, growthBetween } from "../../games/civ4/growth.js";
import type { Civ4File, Civ4Player } from "../../games/civ4/reader/inputs.js";
import { civ4PlanOptions } from "../../games/civ4/reader/plan-options.js";
import { FEWEST_TEAMS } from "../../games/civ4/score/domination.js";
import { eachComponent } from "../../games/civ4/score/formula.js";
import {
  CIV4_COMPONENTS,
  CIV4_DIFFICULTIES,
  CIV4_ERAS,
  CIV4_SPEEDS,
  type Civ4Calendar,
  type Civ4Component,
  type Civ4Plan,
  type Civ4Rules,
  type Civ4Scores,
  civ4Setup,
  planCiv4,
  scoreCiv4,
} from "../../games/civ4/score/index.js";
import type { Civ4Source, Work } from "../work/work.js";

export const COLUMNS = { raw: "Yours", max: "Maximum", growth: "Gain a turn" } as const;
export type Column = keyof typeof COLUMNS;

export type Field =
  `${Column}.${Civ4Component}` | "turn" | "endTurn" | "speed" | "era" | "difficulty" | "teams" | "domination";
type Texts = Readonly<Record<Field, string>>;

/** By the paths that the score's own errors give them, less `rules.`. */
export const LABELS = {
  ...Object.fromEntries(
    Object.entries(COLUMNS).flatMap(([column, title]) =>
      CIV4_COMPONENTS.map((part) => [
        `${column}.${part}`,
        `${COMPONENT_NAMES[part]}: ${title.toLowerCase()}`,
      ]),
    ),
  ),
  turn: "Turn",
  endTurn: "Last turn",
  speed: "Speed",
  era: "Starting era",
  difficulty: "Difficulty",
  teams: "Teams at the start",
  domination: "Domination victory",
} as Texts;
const FIELDS = Object.keys(LABELS) as Field[];
const NOT_IN_A_MAP: readonly Field[] = ["turn", "difficulty", "teams", "domination"];

export interface Civ4Form {
  readonly file: Civ4File | undefined;
  readonly player: Civ4Player | undefined;
  /** The player's growth since an earlier save, if there is one. */
  readonly since: Civ4Growth | undefined;
  readonly texts: Texts;
  /** Those in which what was typed stands in place of something else that the file gives. */
  readonly overriding: readonly Field[];
  readonly initial: Civ4Rules["initial"];
  readonly difficulty: number | undefined;
  readonly calendar: Civ4Calendar | null;
  /** Where the user's work keeps a field. */
  readonly keyOf: (field: Field | "player") => string;
}

export interface Civ4Answer {
  readonly scores: Civ4Scores;
  readonly plan: Civ4Plan;
  /** Without any, there is no best turn to name. */
  readonly gainsGiven: boolean;
  /** Who has won, if the game is decided. */
  readonly won: string;
  /** Where domination stops the plan. */
  readonly land: string;
  /** The same turns with no growth, if any is planned. */
  readonly standingStill: Civ4Plan | undefined;
}

const EXAMPLE = {
  raw: { population: 220, land: 380, tech: 140, wonders: 60 },
  max: { population: 800, land: 1100, tech: null, wonders: null },
  turn: 240,
};

export function formOf(source: Civ4Source | null, rules: Civ4Rules, typed: Work["typed"]): Civ4Form {
  const file = source?.file;
  // A save tells its own figures, so what is typed over them belongs to it, and not to the next one.
  const save = source && file?.kind === "save" ? `${source.name}/${file.turn}/` : "";
  const living = file?.players.filter(({ alive }) => alive) ?? [];
  const player = living.find(({ id }) => id === typed[`civ4/${save}player`]) ?? defaultPlayerOf(living);
  const since = source?.earlier && growthBetween(source.earlier.file, source.file, player?.id ?? "");
  function keyOf(field: Field | "player"): string {
    // One file tells no gains, so a guess at them outlasts it. The guess must not hide those that two saves tell.
    if (field.startsWith("growth."))
      return since?.raw
        ? `civ4/${save}${player?.id ?? ""}/since ${since.fromTurn}/${field}`
        : `civ4/${field}`;
    return `civ4/${save}${player && field.startsWith("raw.") ? `${player.id}/` : ""}${field}`;
  }
  const filled = filledFrom(file, player, rules, since);
  const own = (field: Field) => typed[keyOf(field)];
  const { edition } = file?.calendar ?? {};
  const speed = CIV4_SPEEDS.find((choice) => choice === own("speed"));
  const era = CIV4_ERAS.find((choice) => choice === own("era"));
  // As on the command line, a choice replaces the settings that follow from it, and a number replaces a choice.
  const chosen = civ4Setup({ edition, speed, era }).rules;
  const under = speed ? { ...filled, endTurn: String(chosen.endTurn) } : filled;
  const texts = Object.fromEntries(FIELDS.map((field) => [field, own(field) ?? under[field]])) as Texts;
  const level = CIV4_DIFFICULTIES.findIndex((choice) => choice === own("difficulty"));
  const calendar = file ? file.calendar : { speed: "normal" as const, startYear: rules.startYear };
  const told = (field: Field) =>
    filled[field] !== "" && (file?.kind === "save" || !NOT_IN_A_MAP.includes(field));
  return {
    file,
    player,
    since,
    texts,
    overriding: file
      ? FIELDS.filter((field) => told(field) && (own(field) ?? filled[field]) !== filled[field])
      : [],
    initial: era ? chosen.initial : rules.initial,
    difficulty: level >= 0 ? level : file && lacksDifficulty(file) ? undefined : rules.difficulty,
    calendar: speed ? { ...calendar, speed } : calendar,
    keyOf,
  };
}

/** Without a file, the form holds an example to type over. What a file does not tell is left empty. */
function filledFrom(
  file: Civ4File | undefined,
  player: Civ4Player | undefined,
  rules: Civ4Rules,
  since?: Civ4Growth,
): Texts {
  const settled = !file || !lacksSettings(file);
  const { edition, speed } = file ? (file.calendar ?? {}) : { edition: undefined, speed: "normal" };
  const { teams = FEWEST_TEAMS, domination = true } = civ4PlanOptions(file, player);
  const values = {
    ...Object.fromEntries(
      CIV4_COMPONENTS.flatMap((part) => [
        [`raw.${part}`, (file ? player?.raw : EXAMPLE.raw)?.[part]],
        [`growth.${part}`, since?.growth[part]],
        [`max.${part}`, settled ? (rules.max[part] ?? (file ? null : EXAMPLE.max[part])) : null],
      ]),
    ),
    turn: (file ?? EXAMPLE).turn,
    endTurn: settled ? rules.endTurn : null,
    speed,
    era: CIV4_ERAS.find((era) => civ4Setup({ edition, era }).rules.initial.tech === rules.initial.tech),
    difficulty: file && lacksDifficulty(file) ? null : CIV4_DIFFICULTIES[rules.difficulty],
    teams,
    domination: domination ? "on" : "off",
  } as Partial<Record<Field, string | number | null>>;
  return Object.fromEntries(FIELDS.map((field) => [field, String(values[field] ?? "")])) as Texts;
}

/** The answer, or a sentence that names what is still missing. Throws an `InputError` for a bad number. */
export function answerOf(form: Civ4Form, base: Civ4Rules): Civ4Answer | string {
  const { file, player, texts, difficulty, initial } = form;
  const emptyIn = (column: Column) => CIV4_COMPONENTS.filter((part) => texts[`${column}.${part}`] === "");
  const missing = [
    ...emptyIn("raw").map((part) => `your ${COMPONENT_NAMES[part].toLowerCase()}`),
    ...(emptyIn("max").length > 0 ? ["each maximum"] : []),
    ...(texts.turn === "" ? ["the turn"] : []),
    ...(texts.endTurn === "" ? ["the last turn"] : []),
    ...(difficulty === undefined ? ["the difficulty"] : []),
    ...(texts.teams === "" ? ["the number of teams"] : []),
  ];
  if (missing.length > 0) return `Fill in ${listed(missing)}.`;

  const numbers = (column: Column) => eachComponent((part) => Number(texts[`${column}.${part}`]));
  const rules = { ...base, max: numbers("max"), endTurn: Number(texts.endTurn), difficulty, initial };
  const position = { raw: numbers("raw"), turn: Number(texts.turn), rules };
  const growth = numbers("growth");
  const options = {
    ...civ4PlanOptions(file, player),
    teams: Number(texts.teams),
    domination: texts.domination === "on",
  };
  const plan = planCiv4(position, { ...options, growth });
  return {
    scores: scoreCiv4(position),
    plan,
    won: wonSentence(file),
    land: landSentences(plan, file).join(" "),
    gainsGiven: emptyIn("growth").length < CIV4_COMPONENTS.length,
    standingStill: Object.values(growth).some(Boolean) ? planCiv4(position, options) : undefined,
  };
}

export function labelOf(path: string): string {
  const field = FIELDS.find((known) => known === path.replace(/^rules\./, ""));
  return field ? `“${LABELS[field]}”` : path;
}
