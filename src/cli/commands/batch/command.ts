import type { Command } from "commander";
import { printable } from "../../../export/text.js";
import { writes } from "../../endings.js";
import { print, printJson } from "../../../node/files.js";
import { folderOptionsOf, type PoolFlags, withPoolOptions } from "../../pool-options.js";
import { runBatch } from "../../../tournament/run-batch.js";
import { formatSummary } from "../../../tournament/summary-text.js";
import { endingIn, examples } from "../../arguments.js";

interface Options extends PoolFlags {
  readonly out: string;
  readonly resume?: true;
  readonly json?: true;
}

const INTERRUPTED = 130;

export function addBatchCommand(program: Command): void {
  const command = program
    .command("batch")
    .description("analyse every match below a folder into one table")
    .argument("<folder>", "replays, saves and match logs, at any depth and in zips; or one zip")
    .requiredOption(
      "-o, --out <file>",
      "a .jsonl or .csv file, which gets a row for each",
      endingIn(".jsonl", ".csv"),
    )
    .option("--resume", "keep the rows in --out, and analyse only the files that are new, changed or failed")
    .option("--json", "print the closing summary as JSON")
    .addHelpText(
      "after",
      examples(
        "warscore batch replays --out results.csv",
        "warscore batch replays --out results.csv --resume",
        "warscore batch playtests --out tuned.jsonl --rules tuned.json --json",
      ),
    );
  writes(command, ({ out }: Options) => (/\.csv$/i.test(out) ? "csv" : "log"));
  withPoolOptions(command).action(batch);
}

async function batch(folder: string, options: Options): Promise<void> {
  const { out, resume = false } = options;
  process.once("SIGINT", () => {
    process.stderr.write(`\nStopped. The rows so far are in ${printable(out)}; add --resume to go on.\n`);
    process.exit(INTERRUPTED);
  });
  const summary = await runBatch(await folderOptionsOf(folder, "batch.worker.js", options), out, resume);
  if (options.json) printJson(summary);
  else print(formatSummary(summary));
}
