import { basename, resolve } from "node:path";
import type { Command } from "commander";
import { printable } from "../../../export/text.js";
import { printDiagnostics, writeOutput } from "../../../node/files.js";
import { defaultPagePath } from "../../../report/page.js";
import { recapMarkdown } from "../../../tournament/recap/recap-markdown.js";
import { RECAP_MARK, recapPage } from "../../../tournament/recap/recap-page.js";
import { runRecap } from "../../../tournament/recap/run-recap.js";
import { examples } from "../../arguments.js";
import { writes } from "../../endings.js";
import { folderOptionsOf, type PoolFlags, withPoolOptions } from "../../pool-options.js";

interface Options extends PoolFlags {
  readonly out?: string;
  readonly title?: string;
  readonly spoilers: boolean;
  readonly json?: true;
}

const DEFAULT_PAGE = "warscore-recap.html";
const WRITERS = {
  page: recapPage,
  markdown: recapMarkdown,
  json: (recap: unknown) => `${JSON.stringify(recap)}\n`,
};

const formatOf = ({ json, out = "" }: Options) =>
  json ? "json" : /^-$|\.(md|markdown|txt)$/i.test(out) ? "markdown" : "page";

export function addRecapCommand(program: Command): void {
  const command = program
    .command("recap")
    .description("a tournament's table, series and best games, as a page or Markdown")
    .argument("<folder>", "its replays, at any depth and in zips; or one zip")
    .option("-o, --out <file>", `a .html or .md file; - prints Markdown (default: ${DEFAULT_PAGE})`)
    .option("--title <text>", "the tournament's name (default: the folder's)")
    .option("--no-spoilers", "list only what to watch, without results")
    .option("--json", "print it as JSON")
    .addHelpText(
      "after",
      examples(
        "warscore recap replays",
        'warscore recap pack.zip --title "Spring Cup" -o post.md',
        "warscore recap replays --no-spoilers -o what-to-watch.html",
      ),
    );
  writes(command, formatOf, { json: "--json" });
  withPoolOptions(command).action(writeRecap);
}

async function writeRecap(folder: string, options: Options): Promise<void> {
  const { title = basename(resolve(folder)).replace(/\.zip$/i, ""), spoilers, json } = options;
  const out = options.out ?? (json ? "-" : await defaultPagePath(DEFAULT_PAGE, [RECAP_MARK]));
  const reading = await folderOptionsOf(folder, "recap.worker.js", options);
  const { recap, diagnostics } = await runRecap(reading, { title, noSpoilers: !spoilers });
  printDiagnostics(diagnostics);
  await writeOutput(WRITERS[formatOf(options)](recap), out);
  if (out !== "-") process.stderr.write(`Wrote ${printable(out)}.\n`);
}
