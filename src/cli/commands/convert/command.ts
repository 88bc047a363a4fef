import type { Command } from "commander";
import { formatLog } from "../../../formats/log/format.js";
import { writes } from "../../endings.js";
import { printDiagnostics, readMatchFile, writeLog } from "../../../node/files.js";
import { encodingOption, type ReadFlags, withPluginOption } from "../../read-options.js";
import { examples } from "../../arguments.js";

export function addConvertCommand(program: Command): void {
  writes(withPluginOption(program.command("convert")), () => "log")
    .description("any supported file as a match log")
    .argument("<file>", "a replay, save, scorelog, table or match log; - is standard input")
    .option("-o, --out <file>", "write to a file instead of standard output; a name ending in .gz is gzipped")
    .addOption(encodingOption())
    .addHelpText(
      "after",
      examples(
        "warscore convert final.SC2Replay | head",
        "warscore convert final.SC2Replay -o final.jsonl.gz",
      ),
    )
    .action(async (file: string, { out, ...flags }: ReadFlags & { out?: string }) => {
      const match = await readMatchFile(file, flags);
      printDiagnostics(match.diagnostics);
      await writeLog(formatLog(match), out);
    });
}
