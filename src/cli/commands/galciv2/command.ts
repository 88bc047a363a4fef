import { type Command, InvalidArgumentError, Option } from "commander";
import { checkGaps } from "../../../export/galciv2-gaps.js";
import { formatNumber } from "../../../export/text.js";
import { refuse } from "../../../model/diagnostics.js";
import { resolveRules } from "../../../rules/rules.js";
import { type GalCiv2Turn, scoreGalCiv2 } from "../../../games/galciv2/score/calculator.js";
import { type GalCiv2Ships, galciv2Might, withFleet } from "../../../games/galciv2/score/fleet.js";
import { GALCIV2_VICTORIES, type GalCiv2Victory } from "../../../games/galciv2/score/rules.js";
import { printDiagnostics, readInput, readOptionsOf, writeOutput } from "../../../node/files.js";
import { readCurves } from "../../../reading/galciv2-curves.js";
import { formatReadings, MODEL_NOTE, turnsCsv } from "../../../export/galciv2-text.js";
import { readingsOf } from "../../../games/galciv2/score/readings.js";
import { examples, itemsOf, oneOf, positiveUpTo, wholeIn } from "../../arguments.js";
import { loadRules, type RuleOptions, withRuleOptions } from "../../read-options.js";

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
        .argParser(oneOf(GALCIV2_VICTORIES)),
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
  const { turns: given, diagnostics } = readCurves(
    await readInput(file),
    options.player,
    readOptionsOf(file, options),
  );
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

  const [chosen, beside] = readingsOf(turns, standings.galciv2, victory, options.sooner);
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

function mightLine(might: number): string {
  return `Military might of the fleet: ${formatNumber(might)}\n`;
}

const positive = positiveUpTo(1e9, "a number above 0");
const whole = wholeIn(0, 1e13 - 1, "a whole number");

function ships(text: string, earlier: GalCiv2Ships[] = []): GalCiv2Ships[] {
  const [, count = "1", attack, defence, hitPoints] = /^(?:(\d+)x)?(\d+)\/(\d+)\/(\d+)$/i.exec(text) ?? [];
  if (!attack) throw new InvalidArgumentError("It must be COUNTxATTACK/DEFENCE/HP, such as 5000x1/1/10.");
  return [
    ...earlier,
    { count: Number(count), attack: Number(attack), defence: Number(defence), hitPoints: Number(hitPoints) },
  ];
}
