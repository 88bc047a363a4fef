#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError } from "../model/diagnostics.js";
import { addZeroAdCommand } from "./commands/0ad/command.js";
import { addAnalyzeCommand } from "./commands/analyze/command.js";
import { addBatchCommand } from "./commands/batch/command.js";
import { addCiv4Command } from "./commands/civ4/command.js";
import { addConvertCommand } from "./commands/convert/command.js";
import { addDemoCommand } from "./commands/demo/command.js";
import { addFitCommand } from "./commands/fit/command.js";
import { addGalciv2Command } from "./commands/galciv2/command.js";
import { addHighlightsCommand } from "./commands/highlights/command.js";
import { addReportCommand } from "./commands/report/command.js";
import { addRulesCommand } from "./commands/rules/command.js";
import { addWatchCommand } from "./commands/watch/command.js";
import { fileError } from "./file-error.js";
import { checkOutput, OUTPUT_NAME, print } from "./files.js";
import { noteInput } from "./inputs.js";
import { examples, printDiagnostics } from "./print.js";

const BAD_INPUT = 1;
const BAD_USAGE = 2;

const COMMANDS = [
  addDemoCommand,
  addAnalyzeCommand,
  addReportCommand,
  addConvertCommand,
  addCiv4Command,
  addGalciv2Command,
  addRulesCommand,
  addHighlightsCommand,
  addBatchCommand,
  addFitCommand,
  addWatchCommand,
  addZeroAdCommand,
];

/** Writing checks again, against all that was read by then. This spares the wait. */
function guardOutput(command: Command): void {
  for (const argument of command.args) noteInput(argument);
  const { out = "-" } = command.opts<{ out?: string }>();
  checkOutput(out);
}

function exitCodeOf(thrown: unknown): number {
  if (thrown instanceof CommanderError) return thrown.exitCode === 0 ? 0 : BAD_USAGE;
  if (!(thrown instanceof InputError)) throw thrown;
  printDiagnostics(thrown.diagnostics);
  return BAD_INPUT;
}

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on("error", (thrown: NodeJS.ErrnoException) => {
  process.exit(thrown.code === "EPIPE" ? 0 : exitCodeOf(fileError(thrown, "write", OUTPUT_NAME)));
});
process.stderr.on("error", () => undefined);

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")) as {
  version: string;
};

const program = new Command("warscore")
  .description(
    "Who is ahead, who won that fight, where the front is and what to watch, from a replay, a save or a match log.",
  )
  .version(version)
  .exitOverride()
  .configureOutput({ writeOut: print })
  .hook("preAction", (_, command) => guardOutput(command))
  .showHelpAfterError("Add --help for the options and examples.")
  .addHelpText(
    "after",
    examples(
      "warscore demo",
      "warscore analyze final.SC2Replay",
      "warscore report game.CivBeyondSwordSave -o game.html",
      "warscore batch replays --out results.csv",
    ),
  );
for (const addCommand of COMMANDS) addCommand(program);

try {
  await program.parseAsync();
} catch (thrown) {
  process.exitCode = exitCodeOf(thrown);
}
