// The flags of every command that reads a folder through the workers.
import { availableParallelism } from "node:os";
import type { Command } from "commander";
import type { FolderOptions } from "../tournament/read-files.js";
import { loadRules, type RuleOptions, withPluginOption, withRuleOptions } from "./read-options.js";
import { positiveUpTo, wholeIn } from "./arguments.js";

export interface PoolFlags extends RuleOptions {
  readonly workers?: number;
  readonly timeout: number;
}

const MOST_WORKERS = 256;
/** Each worker holds its own copy of the engine, so a large machine is only filled on request. */
const MOST_WORKERS_UNASKED = 16;
const SECONDS_IN_A_DAY = 86_400;
const parseTimeout = positiveUpTo(SECONDS_IN_A_DAY, `a number of seconds above 0, up to ${SECONDS_IN_A_DAY}`);

export function withPoolOptions(command: Command): Command {
  command
    .option(
      "--workers <count>",
      `threads (default: one for each core, up to ${MOST_WORKERS_UNASKED})`,
      wholeIn(1, MOST_WORKERS),
    )
    .option("--timeout <seconds>", "the most that one file may take", parseTimeout, 120);
  return withRuleOptions(withPluginOption(command));
}

export async function folderOptionsOf(
  folder: string,
  worker: string,
  flags: PoolFlags,
): Promise<FolderOptions> {
  return {
    folder,
    // The build puts the workers beside the command line.
    script: new URL(worker, import.meta.url),
    rules: await loadRules(flags),
    encoding: flags.encoding,
    pluginFiles: flags.plugin,
    workers: flags.workers ?? Math.min(availableParallelism(), MOST_WORKERS_UNASKED),
    timeoutSeconds: flags.timeout,
  };
}
