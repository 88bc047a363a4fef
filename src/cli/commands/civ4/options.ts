// The flags of `warscore civ4`, and how each is parsed.
import { type Command, Option } from "commander";
import {
  CIV4_COMPONENTS,
  CIV4_DIFFICULTIES,
  CIV4_EDITIONS,
  CIV4_ERAS,
  CIV4_SPEEDS,
  type Civ4Choices,
  type Civ4Component,
  type Civ4Components,
} from "../../../games/civ4/score/index.js";
import { itemsOf, oneOf, reject, wholeIn } from "../../arguments.js";
import { type RuleOptions, withRuleOptions } from "../../read-options.js";

/** `476/820` as the game's tooltip has it. Either side may be left out. */
export interface Pair {
  readonly raw: number | undefined;
  readonly max: number | undefined;
}

export interface Civ4Options
  extends RuleOptions,
    Omit<Civ4Choices, "difficulty">,
    Partial<Civ4Components<Pair>> {
  readonly turn?: number;
  readonly endTurn?: number;
  readonly difficulty?: number;
  readonly initial?: Civ4Components;
  readonly player?: string;
  readonly growth?: Partial<Civ4Components>;
  readonly since?: string;
  readonly turnsAhead?: number;
  readonly teams?: number;
  readonly domination: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly out?: string;
}

const MOST = 999_999_999;
const whole = wholeIn(0, MOST, "a whole number, 0 or more");

function parsePair(text: string): Pair {
  const wanted = "a whole number, or one over its maximum as in 476/820";
  const [raw = "", max, extra] = text.split("/");
  if (extra !== undefined) reject(wanted);
  return {
    raw: raw === "" && max !== undefined ? undefined : wholeIn(0, MOST, wanted)(raw),
    max: max === undefined ? undefined : wholeIn(0, MOST, wanted)(max),
  };
}

function parseInitial(text: string): Civ4Components {
  const wanted = "population, land, technology and wonders, as in 1,21,6,0";
  const values = itemsOf(text.replaceAll("/", ",")).map(wholeIn(0, MOST, wanted));
  const [population = 0, land = 0, tech = 0, wonders = 0] = values;
  return values.length === 4 ? { population, land, tech, wonders } : reject(wanted);
}

function parseGrowth(text: string, earlier: Partial<Civ4Components> = {}): Partial<Civ4Components> {
  const wanted = `citizens a turn, as in 7.5, or any of ${CIV4_COMPONENTS.join(", ")}, as in population=7.5,land=4`;
  const growth: Partial<Record<Civ4Component, number>> = { ...earlier };
  // Beside named values a bare one is refused, since in "land=2,5" it is a decimal comma.
  for (const pair of itemsOf(
    text.includes("=") ? text.replace(/\s*=\s*/g, "=") : `population=${text.trim()}`,
  )) {
    const [, name, amount] = /^\s*(\w+)\s*=\s*([-+]?(?:\d{1,6}(?:\.\d*)?|\.\d+))\s*$/.exec(pair) ?? [];
    growth[CIV4_COMPONENTS.find((known) => known === name?.toLowerCase()) ?? reject(wanted)] = Number(amount);
  }
  return growth;
}

function parseDifficulty(text: string): number {
  return /^\d{1,2}$/.test(text) ? Number(text) : CIV4_DIFFICULTIES.indexOf(oneOf(CIV4_DIFFICULTIES)(text));
}

export function withCiv4Options(command: Command): Command {
  command
    .option("--population <n[/max]>", "citizens, as in the game's score tooltip: 476/820", parsePair)
    .option("--land <n[/max]>", "tiles held for 20 turns", parsePair)
    .option(
      "--tech <n[/max]>",
      "technology points: 1 for an Ancient tech, up to 7 for a Future one",
      parsePair,
    )
    .option("--wonders <n[/max]>", "wonder points: 5 a wonder", parsePair)
    .option("--turn <n>", "the turn; the first is 0", whole)
    .option("--speed <name>", `${CIV4_SPEEDS.join(", ")}; normal unless given`, oneOf(CIV4_SPEEDS))
    .option("--end-turn <n>", "the last turn, in place of the speed's", whole)
    .option("--difficulty <name>", "settler to deity, or 0 to 8; noble unless given", parseDifficulty)
    .option("--era <name>", "the starting era, ancient to future", oneOf(CIV4_ERAS))
    .option(
      "--edition <name>",
      `${CIV4_EDITIONS.join(", ")}; a map's own, or bts, unless given`,
      oneOf(CIV4_EDITIONS),
    )
    .option("--initial <p,l,t,w>", "the starting values, in place of the era's: 1,21,6,0", parseInitial)
    .option("--player <id|name>", "whose score a save gives; the human's unless given")
    .option(
      "--growth <rates>",
      "gains a turn, to find the best turn to win: population=8,land=4,tech=1.5",
      parseGrowth,
    )
    .option(
      "--since <file>",
      "an earlier save of the same game, to measure those gains from; - is standard input",
    )
    .option("--turns-ahead <n>", "how far to plan; to the last turn unless given", whole)
    .option(
      "--teams <n>",
      "how many began the game, for the domination limit; a save's, or 2, unless given",
      whole,
    )
    .option("--no-domination", "plan for a game in which that victory is off")
    .option("--json", "print everything as JSON")
    .addOption(
      new Option("--csv", "print the plan, a row for each turn, for a spreadsheet").conflicts("json"),
    )
    .option("-o, --out <file>", "write to a file instead of standard output");
  return withRuleOptions(command);
}
