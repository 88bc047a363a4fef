import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError } from "commander";
import { printable } from "../../../export/text.js";
import { examples, printJson } from "../../print.js";
import { loadRules, type RuleOptions, withRuleOptions } from "../../rule-options.js";

interface Options extends RuleOptions {
  readonly out: string;
  readonly resume?: true;
  readonly workers?: number;
  readonly timeout: number;
  readonly json?: true;
}

const MOST_WORKERS = 256;
/** Each worker holds its own copy of the engine, so a large machine is only filled on request. */
const MOST_WORKERS_UNASKED = 16;
const SECONDS_IN_A_DAY = 86_400;
const INTERRUPTED = 130;

export function addBatchCommand(program: Command): void {
  const command = program
    .command("batch")
    .description("analyse every match below a folder into one table")
    .argument("<folder>", "replays, saves and match logs, at any depth")
    .requiredOption("-o, --out <file>", "a .jsonl or .csv file, which gets a row for each", parseOut)
    .option("--resume", "keep the rows in --out, and analyse only the files that have none")
    .option(
      "--workers <count>",
      `threads (default: one for each core, up to ${MOST_WORKERS_UNASKED})`,
      parseWorkers,
    )
    .option("--timeout <seconds>", "the most that one file may take", parseTimeout, 120)
    .option("--json", "print the closing summary as JSON")
    .addHelpText(
      "after",
      examples(
        "warscore batch replays --out results.csv",
        "warscore batch replays --out results.csv --resume",
        "warscore batch playtests --out tuned.jsonl --rules tuned.json --json",
      ),
    );
  withRuleOptions(command).action(batch);
}

async function batch(folder: string, options: Options): Promise<void> {
  // Loaded only now, so that other commands do not wait for the pool and the bar.
  const [{ runBatch }, { startProgress }, { formatSummary }] = await Promise.all([
    import("./run-batch.js"),
    import("./progress.js"),
    import("./summary-text.js"),
  ]);
  const {
    out,
    resume = false,
    timeout,
    workers = Math.min(availableParallelism(), MOST_WORKERS_UNASKED),
  } = options;
  const rules = await loadRules(options);
  process.once("SIGINT", () => {
    process.stderr.write(`\nStopped. The rows so far are in ${printable(out)}; add --resume to go on.\n`);
    process.exit(INTERRUPTED);
  });
  const script = new URL("batch.worker.js", import.meta.url);
  const summary = await runBatch({
    folder,
    out,
    resume,
    rules,
    workers,
    timeoutSeconds: timeout,
    script,
    startProgress,
  });
  if (options.json) printJson(summary);
  else process.stdout.write(formatSummary(summary));
}

function parseOut(path: string): string {
  if (!/\.(jsonl|csv)$/i.test(path))
    throw new InvalidArgumentError("Give a name that ends in .jsonl or .csv.");
  return path;
}

function parseWorkers(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_WORKERS) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_WORKERS}.`);
}

function parseTimeout(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= SECONDS_IN_A_DAY) return seconds;
  throw new InvalidArgumentError(`Give a number of seconds above 0, up to ${SECONDS_IN_A_DAY}.`);
}
