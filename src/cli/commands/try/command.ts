import { type Command, Option } from "commander";
import { formatInfluenceTrials, formatVictoryTrials, type Tried } from "../../../export/trial-text.js";
import { inFile } from "../../../formats/problems.js";
import { printDiagnostics, printJson, writeOutput } from "../../../node/files.js";
import type { ResolvedRules } from "../../../rules/rules.js";
import type { Bench } from "../../../trying/game-presets.js";
import { type Asked, isAllowed, wantedFor } from "../../../trying/questions.js";
import { type Raid, tryInfluence, USUAL_CULTURE } from "../../../trying/try-influence.js";
import { type Fight, tryVictory } from "../../../trying/try-victory.js";
import { examples, reject } from "../../arguments.js";
import { type RuleOptions, withPluginOption, withRuleOptions } from "../../read-options.js";
import { readColumns } from "./columns.js";

interface Options extends RuleOptions {
  readonly json?: boolean;
}

const numberFor = (name: Asked) => (text: string) =>
  isAllowed(name, text) ? Number(text) : reject(wantedFor(name));

export function addTryCommand(program: Command): void {
  const group = program.command("try").description("see what a mod's rules do, without playing a match");

  withColumns(group.command("victory").description("how many kills win a victory cell, for each faction"))
    .option("--deaths <n>", "the faction's own losses", numberFor("deaths"))
    .option("--heroes <n>", "how many of its kills are heroes or monsters", numberFor("heroes"))
    .option(
      "--seconds <s>",
      "spread the fight over this long; all at once unless given",
      numberFor("seconds"),
    )
    .addOption(
      new Option("--per-second <n>", "keep up this many kills a second, for as long as it takes")
        .argParser(numberFor("perSecond"))
        .conflicts("seconds"),
    )
    .option("--faction <name>", "try only this faction")
    .option("--against <name>", "the enemy's faction; each fights its own kind unless given")
    .addHelpText(
      "after",
      examples(
        "warscore try victory VictorySystem.ini",
        "warscore try victory VictorySystem.ini --seconds 10 --deaths 20 --heroes 1",
        "warscore try victory VictorySystem.ini Gondor.VictoryThreshold=80 --per-second 20",
        "warscore try victory --rules Default/VictorySystem.ini VictorySystem.ini tuned.ini",
      ),
    )
    .action(async (sources: string[], options: Options & Fight) => {
      const tried = await tryEach("victoryCells", sources, options, (rules) => tryVictory(rules, options));
      await print(tried, options, () => formatVictoryTrials(tried, options));
    });

  withColumns(
    group.command("influence").description("what a kill moves, and how many flip a plot or take a city"),
  )
    .option("--culture <n>", "the defender's culture on each plot", numberFor("culture"), USUAL_CULTURE)
    .option("--experience <n>", "the killer's experience", numberFor("experience"))
    .option("--warlord", "the killer has a warlord attached")
    .option(
      "--population <n>",
      "the city's; it never runs out of citizens unless given",
      numberFor("population"),
    )
    .addHelpText(
      "after",
      examples(
        "warscore try influence GlobalDefinesAlt.xml --culture 5000 --experience 10",
        "warscore try influence GlobalDefinesAlt.xml IDW_BASE_COMBAT_INFLUENCE=6",
        "warscore try influence idw idw-shipped --culture 10000 --population 8",
      ),
    )
    .action(async (sources: string[], options: Options & Raid) => {
      const tried = await tryEach("influence", sources, options, (rules) => tryInfluence(rules, options));
      await print(tried, options, () => formatInfluenceTrials(tried, options));
    });
}

function withColumns(command: Command): Command {
  return withRuleOptions(withPluginOption(command), {
    rules: "a preset or a file that lies under every column; repeat it to layer several",
    set: "one setting for every column, by our name or the mod's; may be repeated",
  })
    .argument("[rules...]", "shown side by side: each a file, a preset, or key=value over the one before it")
    .option("--json", "print the answers as JSON");
}

async function tryEach<Section extends Bench, Answer>(
  bench: Section,
  sources: readonly string[],
  options: Options,
  play: (rules: ResolvedRules[Section]) => Answer,
): Promise<Tried<ResolvedRules[Section], Answer>[]> {
  const { columns, diagnostics } = await readColumns(bench, sources, options);
  printDiagnostics(diagnostics);
  return columns.map(({ names, rules }) => ({
    names,
    rules: rules[bench],
    answer: inFile(names.join(" + "), () => play(rules[bench])),
  }));
}

async function print(tried: Tried<unknown, object>[], { json }: Options, text: () => string): Promise<void> {
  const [first, ...others] = tried.map(({ names, answer }) => ({ rules: names, ...answer }));
  if (json) printJson({ ...first, others });
  else await writeOutput(text());
}
