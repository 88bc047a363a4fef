import { parse } from "node:path";
import type { Command } from "commander";
import { printable } from "../../../export/text.js";
import { nameOf, readInput, writeOutput } from "../../files.js";
import { reportPage, workbenchPage } from "../../page.js";
import { examples, printDiagnostics } from "../../print.js";
import { loadRules, type RuleOptions, withRuleOptions } from "../../rule-options.js";

export function addReportCommand(program: Command): void {
  const report = program
    .command("report")
    .description("one offline page to watch a match, score it and tune its rules")
    .argument("<file>", "a replay, save, scorelog, table or match log; - is standard input")
    .option(
      "-o, --out <file>",
      "where to write it; - is standard output (default: the match's name, with .html)",
    )
    .addHelpText(
      "after",
      examples("warscore report final.SC2Replay", "warscore report match.jsonl --rules idw -o match.html"),
    );
  withRuleOptions(report).action(async (file: string, options: RuleOptions & { out?: string }) => {
    const rules = await loadRules(options);
    const bytes = await readInput(file);
    const page = await reportPage({ name: nameOf(file), bytes, rules, onDiagnostics: printDiagnostics });
    await writePage(page, options.out ?? pageNameOf(file));
  });

  program
    .command("workbench")
    .description("the same page, empty, to drop files on")
    .option("-o, --out <file>", "where to write it; - is standard output", "warscore-workbench.html")
    .action(async ({ out }: { out: string }) => writePage(await workbenchPage(), out));
}

/** In the current folder, and never the name of the match itself. */
function pageNameOf(file: string): string {
  if (file === "-") return "warscore-report.html";
  const { name, ext } = parse(file.replace(/\.gz$/i, ""));
  return ext.toLowerCase() === ".html" ? `${name}-report.html` : `${name}.html`;
}

async function writePage(page: string, path: string): Promise<void> {
  await writeOutput(page, path);
  if (path !== "-") process.stderr.write(`Wrote ${printable(path)}. Open it in a browser.\n`);
}
