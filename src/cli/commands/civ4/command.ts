import type { Command } from "commander";
import { type Cell, formatCsv } from "../../../export/csv.js";
import { wonSentence } from "../../../export/civ4-advice.js";
import { calendarCaveats, checkTypedValues } from "../../../games/civ4/caveats.js";
import { growthBetween } from "../../../games/civ4/growth.js";
import { civ4PlanOptions, readCiv4 } from "../../../games/civ4/reader/index.js";
import { info, refuse } from "../../../model/diagnostics.js";
import { civ4RulesOf } from "../../../reading/civ4-inputs.js";
import { answerMap, answerScore } from "../../../games/civ4/answer.js";
import { examples } from "../../arguments.js";
import { loadRules } from "../../read-options.js";
import { type Civ4Options, withCiv4Options } from "./options.js";
import { questionOf } from "./question.js";
import { formatMap, formatRecovered, formatScore, mapRows, planRows } from "../../../export/civ4-text.js";
import { printDiagnostics, readInput, readOptionsOf, writeOutput } from "../../../node/files.js";

export function addCiv4Command(program: Command): void {
  withCiv4Options(program.command("civ4"))
    .summary("what a Civilization IV win is worth, and when to take it")
    .description(
      "The scoreboard, win and loss scores of Civilization IV, and the best turn to win. Flags override the file.",
    )
    .argument("[file]", "a .CivBeyondSwordSave or a .CivBeyondSwordWBSave map; - is standard input")
    .addHelpText(
      "after",
      examples(
        "warscore civ4 game.CivBeyondSwordSave",
        "warscore civ4 game.CivBeyondSwordSave --since earlier.CivBeyondSwordSave",
        "warscore civ4 game.CivBeyondSwordSave --growth population=8,land=4,tech=2 --csv -o plan.csv",
        "warscore civ4 game.CivBeyondSwordSave --player gandhi --rules GlobalDefines.xml",
        "warscore civ4 map.CivBeyondSwordWBSave --difficulty deity",
        "warscore civ4 --population 476/820 --land 739/1299 --tech 200/334 --wonders 95/310 --turn 356 --speed normal --difficulty emperor --teams 8",
      ),
    )
    .action(run);
}

async function run(path: string | undefined, options: Civ4Options, command: Command): Promise<void> {
  if (options.since !== undefined && path === undefined)
    command.error("error: --since needs a later save: warscore civ4 LATER --since EARLIER");
  if (options.since === "-" && [path, ...(options.rules ?? [])].includes("-"))
    command.error("error: the earlier save and another file cannot both come from standard input");
  const layers = await loadRules(options);
  const read = async (from: string) =>
    readCiv4(await readInput(from), { ...readOptionsOf(from, options), rules: civ4RulesOf(layers) });
  const file = path === undefined ? undefined : await read(path);
  if (options.player !== undefined && file?.kind !== "save") command.error("error: --player needs a save.");
  const question = questionOf(file, layers, options);
  const earlier = options.since === undefined ? undefined : await read(options.since);
  const since = file && earlier && growthBetween(earlier, file, question.player?.id ?? "");
  const diagnostics = [...(file?.diagnostics ?? []), ...(since?.diagnostics ?? [])];
  const give = (json: object, text: () => string, rows: () => Cell[][], out = options.out) => {
    printDiagnostics(diagnostics);
    if (options.json) return writeOutput(`${JSON.stringify({ ...json, diagnostics })}\n`, out);
    return writeOutput(options.csv ? formatCsv(rows()) : text(), out);
  };

  if (question.missing.length > 0) {
    const flags = question.missing.join(" ");
    // A map that is whole lacks nothing that it could hold, so the fault is in the usage.
    if (!file || (file.kind === "map" && diagnostics.length === 0))
      command.error(
        `error: ${file ? "a score on this map also needs" : "give a save or a map, or add"} ${flags}`,
      );
    await give(
      { recovered: { ...file, history: undefined }, missing: question.missing },
      () => formatRecovered(file),
      () => [],
      // Half an answer must not replace an earlier whole one.
      "-",
    );
    refuse(
      "civ4-incomplete",
      `That is not enough for a score. Hover over your name on the game's scoreboard, and add: ${flags}`,
    );
  }
  diagnostics.push(...calendarCaveats(file, question.calendar));
  if (question.raw) {
    const saved = civ4PlanOptions(file, question.player);
    const answer = answerScore(question, question.raw, {
      growth: { ...since?.growth, ...options.growth },
      turnsAhead: options.turnsAhead,
      ...saved,
      teams: options.teams ?? saved.teams,
      domination: options.domination && saved.domination,
    });
    const howToAddMod = "name the mod's GlobalDefines.xml with --rules";
    diagnostics.push(...checkTypedValues(question.player, answer.scoreboard.total, howToAddMod));
    // The text and the JSON say it themselves.
    if (options.csv && file?.victory) diagnostics.push(info("civ4-won", wonSentence(file)));
    await give(
      { ...answer, since: since ? { ...since, diagnostics: undefined } : null },
      () => formatScore(question, answer, options, since),
      () => planRows(question, answer),
    );
  } else {
    const answer = answerMap(question);
    await give(
      answer,
      () => formatMap(question, answer),
      () => mapRows(answer),
    );
  }
}
