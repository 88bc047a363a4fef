import { type Command, InvalidArgumentError, Option } from "commander";
import { formatCsv } from "../../../export/csv.js";
import { checkGaps } from "../../../export/galciv2-gaps.js";
import { formatNumber } from "../../../export/text.js";
import { refuse } from "../../../model/diagnostics.js";
import { resolveRules } from "../../../rules/rules.js";
import {
  type GalCiv2Turn,
  scoreGalCiv2,
  scoreGalCiv2Sooner,
} from "../../../games/galciv2/score/calculator.js";
import { type GalCiv2Ships, galciv2Might } from "../../../games/galciv2/score/fleet.js";
import {
  GALCIV2_CURVES,
  GALCIV2_READINGS,
  GALCIV2_VICTORIES,
  type GalCiv2Rules,
  type GalCiv2Victory,
} from "../../../games/galciv2/score/rules.js";
import { writeOutput } from "../../../node/files.js";
import { itemsOf } from "../../lists.js";
import { examples } from "../../help.js";
import { readCurves } from "./curves.js";
import { formatReadings, MODEL_NOTE, type Reading } from "./text.js";
import { printDiagnostics } from "../../../node/print.js";
import { readOptionsOf } from "../../read-options.js";
import { loadRules, type RuleOptions, withRuleOptions } from "../../rule-options.js";

interface Options extends RuleOptions {
  readonly victory?: GalCiv2Victory;
  readonly difficulty?: number;
  readonly player?: string;
  readonly sooner?: readonly number[];
  readonly fleet?: readonly GalCiv2Ships[];
  readonly starbases?: number;
  readonly starbaseBonus?: number;
  readonly fleetTurn?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly out?: string;
}

const USUAL_TURNS_SOONER = [1, 5, 10, 25];

export function addGalciv2Command(program: Command): void {
  const command = program
    .command("galciv2")
    .description("a model of the Galactic Civilizations II score, from your curves")
    .argument(
      "[curves]",
      "a table with the columns turn, population (millions), income, military and research, and a row for each turn",
    )
    .addOption(
      new Option("--victory <kind>", "how the game was won")
        .choices(GALCIV2_VICTORIES)
        .argParser(victoryKind),
    )
    .option("--difficulty <number>", "raised to 1.1, it multiplies every curve (default: 1)", positive)
    .option("--player <name>", "whose curves, if the table has a player column")
    .option("--sooner <turns,...>", "score the same curves reached this much sooner", (text) =>
      itemsOf(text).map(whole),
    )
    .option("--fleet <ships>", "COUNTxATTACK/DEFENCE/HP; may be repeated", ships)
    .option("--starbases <count>", "military starbases that cover the fleet", whole)
    .option("--starbase-bonus <points>", "what each adds to each ship (default: 64)", whole)
    .option("--fleet-turn <turn>", "add the fleet to the military curve from this turn on", whole)
    .option("--json", "the whole answer, as JSON")
    .addOption(new Option("--csv", "what each turn earned, as CSV").conflicts("json"))
    .option("-o, --out <file>", "write to a file instead of standard output")
    .addHelpText(
      "after",
      examples(
        "warscore galciv2 curves.csv --victory conquest",
        "warscore galciv2 curves.csv --rules galciv2-stardock --difficulty 12",
        "warscore galciv2 curves.csv --sooner 12,48",
        "warscore galciv2 --fleet 5000x1/1/10 --starbases 24",
        "warscore galciv2 curves.csv --fleet 5000x1/1/10 --starbases 24 --fleet-turn 150",
      ),
    );
  withRuleOptions(command).action(async (file: string | undefined, options: Options) => {
    const { fleet, starbases, starbaseBonus, fleetTurn } = options;
    if (!fleet && (starbases ?? starbaseBonus ?? fleetTurn) !== undefined)
      command.error("error: --starbases, --starbase-bonus and --fleet-turn need --fleet");
    const might = fleet && galciv2Might(fleet.map((design) => ({ ...design, starbases, starbaseBonus })));
    if (file !== undefined) return writeOutput(await answer(file, might, options), options.out);
    if (might === undefined || options.csv || fleetTurn !== undefined)
      return command.error("error: give a table of curves");
    return writeOutput(options.json ? `${JSON.stringify({ might })}\n` : mightLine(might), options.out);
  });
}

async function answer(file: string, might: number | undefined, options: Options): Promise<string> {
  const { victory, difficulty, fleetTurn } = options;
  const layers = await loadRules(options);
  const { standings } = resolveRules([
    { extends: ["galciv2"] },
    ...layers,
    { standings: { galciv2: { difficulty } } },
  ]).rules;
  if (standings.model !== "galciv2")
    refuse("bad-value", `These rules choose the ${standings.model} model. Use them with warscore analyze.`);
  const { turns: given, diagnostics } = await readCurves(file, options.player, readOptionsOf(options));
  const withAnyFleet = (rows: GalCiv2Turn[]) =>
    might === undefined || fleetTurn === undefined ? rows : withFleet(rows, might, fleetTurn);
  const turns = withAnyFleet(given);
  diagnostics.push(
    ...checkGaps(
      given,
      (rows) => scoreGalCiv2(withAnyFleet(rows), { victory, rules: standings.galciv2 }).total,
    ),
  );
  printDiagnostics(diagnostics);

  const read = (rules: GalCiv2Rules): Reading => {
    const score = scoreGalCiv2(turns, { victory, rules });
    const steps = options.sooner ?? USUAL_TURNS_SOONER.filter((step) => step < score.lastTurn);
    const sooner = steps.map((step) => scoreGalCiv2Sooner(turns, step, { victory, rules }));
    return { reading: nameOfReading(rules), ...score, sooner };
  };
  const chosen = read(standings.galciv2);
  const other = chosen.reading === "galciv2-stardock" ? "galciv2" : "galciv2-stardock";
  const beside = read({ ...standings.galciv2, ...GALCIV2_READINGS[other] });

  if (options.json) return `${JSON.stringify({ ...chosen, beside, might, note: MODEL_NOTE, diagnostics })}\n`;
  if (options.csv) return turnsCsv(chosen);
  const text = formatReadings([chosen, beside], standings.galciv2.difficulty, victory);
  if (might === undefined) return text;
  const use =
    fleetTurn === undefined
      ? "Add --fleet-turn to count it in the score."
      : `It counts from turn ${fleetTurn}.`;
  return `${text}\n${mightLine(might)}${use}\n`;
}

function withFleet(turns: readonly GalCiv2Turn[], might: number, from: number): GalCiv2Turn[] {
  const end = turns.at(-1)?.turn ?? 1;
  if (from < 1 || from > end)
    refuse("bad-value", `--fleet-turn is ${from}; the curves cover turns 1 to ${end}.`);
  const all = turns.some(({ turn }) => turn === from) ? [...turns] : [...turns, { turn: from }];
  let held = 0;
  return all
    .sort((a, b) => a.turn - b.turn)
    .map((row) => {
      held = row.military ?? held;
      return { ...row, military: held + (row.turn >= from ? might : 0) };
    });
}

function nameOfReading({ root, power, scale }: GalCiv2Rules): string {
  const [name = "custom"] =
    Object.entries(GALCIV2_READINGS).find(
      ([, own]) => own.root === root && own.power === power && own.scale === scale,
    ) ?? [];
  return name;
}

function turnsCsv({ turns }: Reading): string {
  return formatCsv([
    ["turn", "lastTurn", ...GALCIV2_CURVES, "earned", "total"],
    ...turns.map(({ turn, lastTurn, shares, earned, total }) => [
      turn,
      lastTurn,
      ...Object.values(shares),
      earned,
      total,
    ]),
  ]);
}

function mightLine(might: number): string {
  return `Military might of the fleet: ${formatNumber(might)}\n`;
}

/** Players write Conquest with a capital, which commander's own choices would refuse. */
function victoryKind(text: string): GalCiv2Victory {
  const kind = GALCIV2_VICTORIES.find((known) => known === text.toLowerCase());
  if (!kind) throw new InvalidArgumentError(`It must be one of ${GALCIV2_VICTORIES.join(", ")}.`);
  return kind;
}

function positive(text: string): number {
  if (!(Number(text) > 0 && Number(text) <= 1e9))
    throw new InvalidArgumentError("It must be a number above 0.");
  return Number(text);
}

function whole(text: string): number {
  if (!/^\s*\d{1,13}\s*$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

function ships(text: string, earlier: GalCiv2Ships[] = []): GalCiv2Ships[] {
  const [, count = "1", attack, defence, hitPoints] = /^(?:(\d+)x)?(\d+)\/(\d+)\/(\d+)$/i.exec(text) ?? [];
  if (!attack) throw new InvalidArgumentError("It must be COUNTxATTACK/DEFENCE/HP, such as 5000x1/1/10.");
  return [
    ...earlier,
    { count: Number(count), attack: Number(attack), defence: Number(defence), hitPoints: Number(hitPoints) },
  ];
}
