#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { InputError } from "../model/diagnostics.js";
import { checkEndingFor } from "./endings.js";
import { fileError } from "../node/file-error.js";
import { checkOutput, OUTPUT_NAME, print, printDiagnostics } from "../node/files.js";
import { noteInput } from "../node/inputs.js";
import { examples } from "./arguments.js";

const BAD_INPUT = 1;
const BAD_USAGE = 2;

/** In the order of the help. Only the one that is asked for is loaded, which spares a sixth of the start. */
const COMMANDS = new Map([
  ["demo", async () => (await import("./commands/demo/command.js")).addDemoCommand],
  ["analyze", async () => (await import("./commands/analyze/command.js")).addAnalyzeCommand],
  ["review", async () => (await import("./commands/review/command.js")).addReviewCommand],
  ["report", async () => (await import("./commands/report/command.js")).addReportCommand],
  ["convert", async () => (await import("./commands/convert/command.js")).addConvertCommand],
  ["check", async () => (await import("./commands/check/command.js")).addCheckCommand],
  ["civ4", async () => (await import("./commands/civ4/command.js")).addCiv4Command],
  ["galciv2", async () => (await import("./commands/galciv2/command.js")).addGalciv2Command],
  ["rules", async () => (await import("./commands/rules/command.js")).addRulesCommand],
  ["try", async () => (await import("./commands/try/command.js")).addTryCommand],
  ["highlights", async () => (await import("./commands/highlights/command.js")).addHighlightsCommand],
  ["batch", async () => (await import("./commands/batch/command.js")).addBatchCommand],
  ["recap", async () => (await import("./commands/recap/command.js")).addRecapCommand],
  ["fit", async () => (await import("./commands/fit/command.js")).addFitCommand],
  ["watch", async () => (await import("./commands/watch/command.js")).addWatchCommand],
  ["serve", async () => (await import("./commands/serve/command.js")).addServeCommand],
  ["0ad", async () => (await import("./commands/0ad/command.js")).addZeroAdCommand],
]);

/** Before any work. Writing checks again, against all that was read by then. */
function guardOutput(command: Command): void {
  const {
    out = "-",
    rules = [],
    plugin = [],
    video = [],
  } = command.opts<{ out?: string; rules?: string[]; plugin?: string[]; video?: string }>();
  // A bare word may be a preset.
  const ruleFiles = rules.filter((source) => source.includes("."));
  for (const input of [command.args, ruleFiles, plugin, video].flat()) noteInput(input);
  checkOutput(out);
  checkEndingFor(command, out);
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
      "warscore review ladder.SC2Replay --player Ada",
      "warscore report game.CivBeyondSwordSave -o game.html",
      "warscore recap replays",
    ),
  );
const asked = COMMANDS.get(process.argv[2] ?? "");
for (const load of asked ? [asked] : COMMANDS.values()) (await load())(program);

try {
  await program.parseAsync();
} catch (thrown) {
  process.exitCode = exitCodeOf(thrown);
}
