import { parse } from "node:path";
import type { Command } from "commander";
import { printable } from "../../../export/text.js";
import { writes } from "../../endings.js";
import { printDiagnostics, readInput, readOptionsOf, writeOutput } from "../../../node/files.js";
import { defaultPagePath, reportPage, workbenchPage } from "../../../report/page.js";
import { loadRules, type RuleOptions, withPluginOption, withRuleOptions } from "../../read-options.js";
import { examples } from "../../arguments.js";

const EMPTY_PAGE = "warscore-workbench.html";
/** Linux and macOS count a name's length in bytes, and Windows in UTF-16 units, which are never more. */
const LONGEST_NAME_BYTES = 255;

export function addReportCommand(program: Command): void {
  const report = writes(program.command("report"), () => "page")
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
  withRuleOptions(withPluginOption(report)).action(
    async (file: string, options: RuleOptions & { out?: string }) => {
      const out = options.out ?? (await defaultPagePath(pageNameOf(file)));
      const rules = await loadRules(options);
      const reading = readOptionsOf(file, options);
      const { page, diagnostics } = await reportPage(await readInput(file), rules, reading);
      printDiagnostics(diagnostics);
      await writePage(page, out);
    },
  );

  writes(program.command("workbench"), () => "page")
    .description("the same page, empty, to drop files on")
    .option("-o, --out <file>", `where to write it; - is standard output (default: ${EMPTY_PAGE})`)
    .action(async ({ out }: { out?: string }) =>
      writePage(await workbenchPage(), out ?? (await defaultPagePath(EMPTY_PAGE))),
    );
}

/** In the current folder, and never the name of the match itself. */
function pageNameOf(file: string): string {
  if (file === "-") return "warscore-report.html";
  const { name, ext } = parse(file.replace(/\.gz$/i, ""));
  const ending = ext.toLowerCase() === ".html" ? "-report.html" : ".html";
  const { read } = new TextEncoder().encodeInto(name, new Uint8Array(LONGEST_NAME_BYTES - ending.length));
  return name.slice(0, read) + ending;
}

async function writePage(page: string, path: string): Promise<void> {
  await writeOutput(page, path);
  if (path !== "-") process.stderr.write(`Wrote ${printable(path)}. Open it in a browser.\n`);
}
