// The flags that say how to read a file, and under which rules.
import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { checkEncoding } from "../formats/text.js";
import { loadPlugins } from "../node/plugin-files.js";
import type { PluginOptions } from "../rules/plugins.js";
import { nameOf, printDiagnostics, readInput } from "../node/files.js";
import type { WrittenLayer } from "../formats/rules/layer-builder.js";
import { readLayer, type ReadRulesOptions } from "../reading/read-rules.js";
import { InputError } from "../model/diagnostics.js";
import { checkPresetName, presetNamesOf } from "../pipeline/layering.js";
import { checkLayers } from "../rules/check-layers.js";
import { type Rules, wholeEngine } from "../rules/rules.js";
import { problemsIn } from "../formats/problems.js";
import { repeated } from "./arguments.js";
import { isAssignment, layerOfAssignments } from "./assignments.js";
import { includesBeside } from "./rules-includes.js";

export interface ReadFlags extends PluginOptions {
  /** The files that `plugins` were loaded from. */
  readonly plugin?: readonly string[];
  readonly encoding?: string;
}

export function pluginOption(): Option {
  const help = "a JavaScript module with formats, score models or presets; may be repeated";
  return new Option("--plugin <file>", help).argParser(repeated);
}

/** The command's action finds the plugins loaded, as the option `plugins`. */
export function withPluginOption(command: Command): Command {
  return command.addOption(pluginOption()).hook("preAction", async () => {
    command.setOptionValue("plugins", await loadPlugins(command.opts<ReadFlags>().plugin));
  });
}

export function encodingOption(): Option {
  return new Option("--encoding <name>", "of text that is not UTF-8, such as windows-1251").argParser(
    (name) => {
      try {
        return checkEncoding(name);
      } catch (thrown) {
        throw new InvalidArgumentError((thrown as Error).message);
      }
    },
  );
}

export interface RuleOptions extends ReadFlags {
  readonly rules?: readonly string[];
  readonly set?: readonly string[];
}

function collectAssignment(text: string, earlier?: string[]): string[] {
  if (!isAssignment(text))
    throw new InvalidArgumentError("Write it as key=value, such as battles.linkSeconds=5.");
  return repeated(text, earlier);
}

const HELP = {
  rules: "a preset, or a JSON, INI or XML file; repeat it to layer several",
  set: "one setting, applied last; may be repeated",
};

/** Rule files are text, so `--encoding` comes with these. */
export function withRuleOptions(command: Command, help = HELP): Command {
  return command
    .option("--rules <preset|file>", help.rules, repeated)
    .option("--set <key=value>", help.set, collectAssignment)
    .addOption(encodingOption());
}

/** The layers that the options name, lowest first. Warnings about their files are printed. */
export async function loadRules(options: RuleOptions): Promise<Rules[]> {
  const layers = await readLayers(options);
  if (layers.length === 0) return [];
  const { rules, diagnostics } = checkLayers(layers, undefined, wholeEngine(options));
  if (!rules) throw new InputError(diagnostics);
  printDiagnostics(diagnostics);
  return layers.map(({ settings }) => settings);
}

/** The same layers unchecked, each with its places and its problems. */
export async function readLayers(options: RuleOptions): Promise<WrittenLayer[]> {
  return withAssignments(await readSources(options.rules ?? [], options), options.set ?? [], options);
}

/** Each is a preset or a file. An INI file adds its own to `defines`. */
export async function readSources(
  sources: readonly string[],
  { encoding, plugins }: RuleOptions,
  defines = new Map<string, string>(),
): Promise<WrittenLayer[]> {
  const layers: WrittenLayer[] = [];
  for (const source of sources) layers.push(await readSource(source, { defines, encoding, plugins }));
  return layers;
}

/** With a last layer for the values of `--set`, if there are any. */
export function withAssignments(
  under: readonly WrittenLayer[],
  set: readonly string[],
  options: PluginOptions,
): WrittenLayer[] {
  if (set.length === 0) return [...under];
  let factions: string[] | undefined;
  const factionsUnder = () =>
    (factions ??= Object.keys(
      checkLayers(under, undefined, wholeEngine(options)).rules?.victoryCells.factions ?? {},
    ));
  return [...under, layerOfAssignments(set, factionsUnder)];
}

async function readSource(source: string, shared: ReadRulesOptions): Promise<WrittenLayer> {
  const name = nameOf(source);
  const blank = { name, settings: {}, places: new Map(), diagnostics: [] };
  try {
    const isBareWord = /^\w[\w-]*$/.test(source) && !existsSync(source);
    const registry = wholeEngine(shared);
    if (isBareWord || presetNamesOf(registry).includes(source))
      return { ...blank, settings: { extends: [checkPresetName(registry, source)] } };
    return readLayer(await readInput(source), { ...shared, name, include: includesBeside(source) });
  } catch (thrown) {
    return { ...blank, diagnostics: problemsIn(thrown) };
  }
}
