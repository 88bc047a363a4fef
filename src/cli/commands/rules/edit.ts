import type { Command } from "commander";
import { counted, printable } from "../../../export/text.js";
import { editRules } from "../../../reading/edit-rules.js";
import { formatOfBytes, readLayer } from "../../../reading/read-rules.js";
import { InputError } from "../../../model/diagnostics.js";
import { checkLayers, isError } from "../../../rules/check-layers.js";
import { wholeEngine } from "../../../rules/rules.js";
import { BENCHES } from "../../../trying/game-presets.js";
import { checkEnding, writes } from "../../endings.js";
import {
  printDiagnostics,
  readInput,
  readOptionsOf,
  rewriteInput,
  writeOutput,
} from "../../../node/files.js";
import {
  readSources,
  type RuleOptions,
  withAssignments,
  withPluginOption,
  withRuleOptions,
} from "../../read-options.js";
import { includesBeside } from "../../rules-includes.js";
import type { WrittenLayer } from "../../../formats/rules/layer-builder.js";
import { examples } from "../../arguments.js";

interface Options extends RuleOptions {
  readonly out?: string;
}

export function addEditCommand(rules: Command): void {
  withRuleOptions(withPluginOption(writes(rules.command("edit"), () => undefined)), {
    rules: "an INI file whose #defines this one uses; may be repeated",
    set: "a value to change or add; may be repeated",
  })
    .description("change values in a rule file, and no other byte of it")
    .argument("<file>", "a JSON, INI or XML rule file; - is standard input")
    .option("-o, --out <file>", "write a copy, and leave the file alone; - is standard output")
    .addHelpText(
      "after",
      examples(
        "warscore rules edit GlobalDefinesAlt.xml --set IDW_BASE_COMBAT_INFLUENCE=6",
        "warscore rules edit VictorySystem.ini --set Gondor.VictoryThreshold=80 -o tuned.ini",
      ),
    )
    .action(edit);
}

async function edit(file: string, options: Options, command: Command): Promise<void> {
  if (!options.set) command.error("error: give --set key=value, the value to change");
  const defines = new Map<string, string>();
  const layers = await readSources(options.rules ?? [], options, defines);
  const before = await readInput(file);
  const reading = { ...readOptionsOf(file, options), include: includesBeside(file), defines };
  const own = readLayer(before, { ...reading, defines: new Map(defines) });
  // The game's own factions can be given a block in a mod's file.
  const preset = own.format === BENCHES.victoryCells.format ? [BENCHES.victoryCells.preset] : [];
  const stack = withAssignments(
    [...(await readSources(preset, options)), ...layers, own],
    options.set,
    options,
  );
  const changes = stack.at(-1) as WrittenLayer;
  const ofChanges = checkLayers(stack, undefined, wholeEngine(options)).diagnostics.filter(
    ({ at }) => at?.file === changes.name,
  );
  const problems = [...layers.flatMap(({ diagnostics }) => diagnostics), ...ofChanges].filter(isError);
  if (problems.length > 0) throw new InputError(problems);
  printDiagnostics(changes.diagnostics);

  const { bytes, diagnostics } = editRules(before, changes.settings, reading);
  printDiagnostics(diagnostics);
  const { out = file } = options;
  if (out !== file) checkEnding(out, formatOfBytes(bytes, reading));
  const same = Buffer.compare(before, bytes) === 0;
  if (options.out !== undefined || file === "-") await writeOutput(bytes, out);
  else if (!same) await rewriteInput(bytes, file);
  const values = counted(options.set.length, "value");
  if (out !== "-")
    process.stderr.write(
      printable(same ? `${out} had the ${values} already.` : `Set ${values} in ${out}.`) + "\n",
    );
}
