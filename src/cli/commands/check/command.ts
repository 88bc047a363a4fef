import type { Command } from "commander";
import { checkLog } from "../../../checking/check-log.js";
import { formatCheck } from "../../../checking/check-text.js";
import { readNumbered } from "../../../checking/numbered-match.js";
import { inFile, problemsIn } from "../../../formats/problems.js";
import { readInput, readOptionsOf, writeOutput } from "../../../node/files.js";
import { examples } from "../../arguments.js";
import { loadRules, type RuleOptions, withPluginOption, withRuleOptions } from "../../read-options.js";

interface Options extends RuleOptions {
  readonly json?: boolean;
  readonly out?: string;
}

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .description("for a log of your own game: what it measures, what looks wrong, and what it might add")
    .argument("<file>", "a match log, or any other supported file; - is standard input")
    .option("--json", "the same as JSON, with any errors")
    .option("-o, --out <file>", "write to a file instead of standard output")
    .addHelpText("after", examples("warscore check match.jsonl", "warscore check match.jsonl --json"));
  withRuleOptions(withPluginOption(command)).action(check);
}

async function check(file: string, options: Options): Promise<void> {
  const { json, out } = options;
  const reading = readOptionsOf(file, options);
  let text: string;
  try {
    const rules = await loadRules(options);
    const match = readNumbered(await readInput(file), reading);
    const report = inFile(reading.name, () => checkLog(match, rules, options));
    text = json ? `${JSON.stringify({ ok: true, ...report })}\n` : formatCheck(report);
  } catch (thrown) {
    if (json) await writeOutput(`${JSON.stringify({ ok: false, diagnostics: problemsIn(thrown) })}\n`, out);
    throw thrown;
  }
  await writeOutput(text, out);
}
