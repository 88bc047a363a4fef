import type { Command } from "commander";
import { SUMMARY_KEYS } from "../../../analysis/keys.js";
import { review } from "../../../analysis/review/review.js";
import { formatReview } from "../../../export/review-text.js";
import { analyzeFile } from "../../../node/analyze-file.js";
import { printDiagnostics, writeOutput } from "../../../node/files.js";
import { examples } from "../../arguments.js";
import { loadRules, type RuleOptions, withPluginOption, withRuleOptions } from "../../read-options.js";

interface Options extends RuleOptions {
  readonly player?: string;
  readonly json?: boolean;
  readonly out?: string;
}

export function addReviewCommand(program: Command): void {
  const command = program
    .command("review")
    .description("where one player lost the match, or won it")
    .argument("<file>", "a replay, save, scorelog, table or match log; - is standard input")
    .option("--player <name>", "whom to review, by name or id; without it, the players are listed")
    .option("--json", "the review, as JSON")
    .option("-o, --out <file>", "write to a file instead of standard output")
    .addHelpText(
      "after",
      examples(
        "warscore review ladder.SC2Replay --player Ada",
        "warscore review match.jsonl --player 2 --json",
      ),
    );
  withRuleOptions(withPluginOption(command)).action(async (file: string, options: Options) => {
    const analysis = await analyzeFile(file, await loadRules(options), {
      ...options,
      only: [...SUMMARY_KEYS, "statistics"],
    });
    const reviewed = review(analysis, options.player ?? "");
    printDiagnostics(analysis.diagnostics);
    await writeOutput(
      options.json ? `${JSON.stringify(reviewed)}\n` : formatReview(analysis, reviewed),
      options.out,
    );
  });
}
