import { extname } from "node:path";
import { type Command, Option } from "commander";
import { analyze } from "../../../analysis/analyze.js";
import { diffAnalyses } from "../../../export/analysis-diff.js";
import { counted, printable } from "../../../export/text.js";
import { formatRules } from "../../../reading/format-rules.js";
import { RULE_FORMATS, type RuleFormat, readLayer } from "../../../reading/read-rules.js";
import { type Diagnostic, InputError, warning } from "../../../model/diagnostics.js";
import { checkLayers, isError } from "../../../rules/check-layers.js";
import { rulesJsonSchema } from "../../../rules/json-schema.js";
import { differingPaths, originsOf } from "../../../formats/rules/paths.js";
import {
  BUILT_IN,
  contextOf,
  layersOf,
  PRESET_NAMES,
  type ResolvedRules,
  type RuleContext,
  resolveRules,
  wholeEngine,
} from "../../../rules/rules.js";
import { writes } from "../../endings.js";
import { printDiagnostics, printJson, readMatchFile, writeOutput } from "../../../node/files.js";
import {
  loadRules,
  readLayers,
  type RuleOptions,
  withPluginOption,
  withRuleOptions,
} from "../../read-options.js";
import { formatDiff } from "../../../export/analysis-diff-text.js";
import { examples } from "../../arguments.js";
import { isSetting } from "../../assignments.js";
import { addEditCommand } from "./edit.js";
import { explainRules } from "../../../export/rules-explanation.js";
import { formatSettings, settingsOf } from "../../../export/rules-table.js";

interface StackOptions extends RuleOptions {
  readonly game?: string;
  readonly turns?: boolean;
  readonly json?: boolean;
}

interface ShowOptions extends StackOptions {
  readonly changed?: boolean;
  readonly format?: RuleFormat;
  readonly out?: string;
}

const MOST_NAMED = 40;

export function addRulesCommand(program: Command): void {
  const rules = program
    .command("rules")
    .description("check, print, edit, export and compare rules")
    .addHelpText("after", `\nPresets: ${PRESET_NAMES.join(", ")}`);

  withStack(rules.command("check").description("report every problem, and say what the numbers mean in play"))
    .option("--json", "print the problems and the explanations as JSON")
    .addHelpText(
      "after",
      examples(
        "warscore rules check league.json",
        "warscore rules check bfme-shipped Default/VictorySystem.ini VictorySystem.ini",
      ),
    )
    .action(check);

  withStack(
    writes(rules.command("show"), (options: ShowOptions) => exportFormatOf(options) ?? "text", {
      json: "--format json",
      ini: "--format ini",
      xml: "--format xml",
    }).description("print the merged rules and which layer set each value, or export them"),
  )
    .option("--changed", "list only what differs from the defaults")
    .addOption(
      new Option("--format <format>", "export a rule file").choices(RULE_FORMATS).conflicts("changed"),
    )
    .addOption(new Option("--json", "the same as --format json").conflicts(["format", "changed"]))
    .option("-o, --out <file>", "write to a file; .json, .ini or .xml chooses the format")
    .addHelpText(
      "after",
      examples(
        "warscore rules show --game sc2 --changed",
        "warscore rules show bfme mod.json -o VictorySystem.ini",
      ),
    )
    .action(show);

  addEditCommand(rules);

  withRuleOptions(
    withPluginOption(rules.command("diff")).description("show what other rules change in a match"),
  )
    .argument("<match>", "a replay, a save or a match log")
    .argument("<a>", "a preset, a file or key=value, laid over any --rules")
    .argument("[b]", "the same; without it, the match's own rules are compared with <a>")
    .option("--json", "print the whole difference as JSON")
    .addHelpText(
      "after",
      examples(
        "warscore rules diff war.jsonl idw idw-shipped",
        "warscore rules diff final.SC2Replay battles.linkSeconds=5",
      ),
    )
    .action(diff);

  writes(withPluginOption(rules.command("schema")), () => "json")
    .description("print the JSON Schema of rule files, for editors")
    .option("-o, --out <file>", "write to a file")
    .addHelpText("after", examples("warscore rules schema -o rules.schema.json"))
    .action(({ out, plugins }: ShowOptions) =>
      writeOutput(`${JSON.stringify(rulesJsonSchema(wholeEngine({ plugins })), null, 2)}\n`, out),
    );
}

function withStack(command: Command): Command {
  return withRuleOptions(withPluginOption(command).argument("[preset|file...]", "the layers, lowest first"))
    .addOption(
      new Option("--game <game>", "start as a match of this game does").choices([
        ...BUILT_IN.gamePresets.keys(),
      ]),
    )
    .option("--turns", "start as a match in turns does");
}

async function readStack(
  sources: readonly string[],
  { rules = [], set = [], game, turns, encoding, plugins }: StackOptions,
) {
  const context: RuleContext = { ...(game && contextOf(game)), ...(turns && { clock: "turns" }) };
  const layers = await readLayers({ rules: [...rules, ...sources], set, encoding, plugins });
  const registry = wholeEngine({ plugins });
  const { rules: resolved, diagnostics, advice } = checkLayers(layers, context, registry);
  return { layers, context, registry, rules: resolved, diagnostics: [...diagnostics, ...advice] };
}

async function check(sources: string[], options: StackOptions, command: Command): Promise<void> {
  if (sources.length === 0 && !options.rules && !options.set && !options.game)
    command.error("error: name a preset or a file to check");
  const { layers, context, registry, rules, diagnostics } = await readStack(sources, options);
  const given = rules ? layersOf(layers, context, registry).slice(1) : [];
  const touched = originsOf(given);
  const explanations = rules ? explainRules({ rules, touched, turns: context.clock === "turns" }) : [];
  if (!rules) process.exitCode = 1;
  if (options.json) {
    printJson({ ok: rules !== undefined, diagnostics, explanations });
    return;
  }
  printDiagnostics(diagnostics);
  const warnings = diagnostics.filter(({ severity }) => severity === "warning").length;
  const paragraphs = explanations.map(
    ({ section, lines }) => `${section}\n${lines.map((line) => `  ${printable(line)}\n`).join("")}`,
  );
  const verdict = `${counted(diagnostics.filter(isError).length, "error")}, ${counted(warnings, "warning")}.\n`;
  await writeOutput([...paragraphs, verdict].join("\n"));
}

async function show(sources: string[], options: ShowOptions): Promise<void> {
  const { layers, context, registry, rules, diagnostics } = await readStack(sources, options);
  if (!rules) throw new InputError(diagnostics);
  printDiagnostics(diagnostics);
  const { out, changed } = options;
  const format = exportFormatOf(options);
  if (format) {
    const { text } = formatRules(rules, format);
    printDiagnostics(lostIn(checkLayers([readLayer(text)], context, registry).rules, rules, format));
    const own = layers.find(({ name }) => format !== "json" && name.toLowerCase().endsWith(`.${format}`));
    if (own) printDiagnostics([notACopyOf(own.name)]);
    return writeOutput(text, out);
  }
  const differing = new Set(differingPaths(rules, resolveRules().rules));
  const settings = settingsOf(rules, layers, layersOf(layers, context, registry)).filter(
    ({ path }) => !changed || differing.has(path),
  );
  return writeOutput(formatSettings(settings) || "Every setting has its default.\n", out);
}

function exportFormatOf({ format, json, out = "" }: ShowOptions): RuleFormat | undefined {
  return format ?? (json ? "json" : RULE_FORMATS.find((each) => `.${each}` === extname(out).toLowerCase()));
}

function notACopyOf(file: string): Diagnostic {
  const message =
    "The export is no copy of this file: it lacks its comments and other entries, and adds stock values. To change the file's values, use warscore rules edit.";
  return warning("not-a-copy", message, { file });
}

/** Names the settings that would come back otherwise. What the file leaves to an equal default is not lost. */
function lostIn(again: ResolvedRules | undefined, rules: ResolvedRules, format: RuleFormat): Diagnostic[] {
  const lost = differingPaths(rules, again).map((path) => path.replace(/^(director\.catalogue)\..*/s, "$1"));
  const paths = [...new Set(lost)];
  if (paths.length === 0) return [];
  const more = paths.length > MOST_NAMED ? ` and ${paths.length - MOST_NAMED} more` : "";
  const message = `${format.toUpperCase()} cannot hold ${paths.slice(0, MOST_NAMED).join(", ")}${more}. Lay the file over the same presets, or export JSON.`;
  return [warning("not-exported", message)];
}

async function diff(path: string, a: string, b: string | undefined, options: StackOptions): Promise<void> {
  const { rules = [], set = [] } = options;
  const layersWith = (side: string | undefined) =>
    side !== undefined && isSetting(side)
      ? loadRules({ ...options, set: [...set, side] })
      : loadRules({ ...options, rules: side === undefined ? rules : [...rules, side] });
  const sides = b === undefined ? ([undefined, a] as const) : ([a, b] as const);
  const [firstRules, secondRules] = [await layersWith(sides[0]), await layersWith(sides[1])];
  const log = await readMatchFile(path, options);
  const [first, second] = [analyze(log, firstRules, options), analyze(log, secondRules, options)];
  const said = new Map([...first.diagnostics, ...second.diagnostics].map((found) => [found.message, found]));
  printDiagnostics([...said.values()]);
  const difference = diffAnalyses(first, second);
  if (options.json) printJson(difference);
  else await writeOutput(formatDiff(difference, first, [sides[0] ?? "the match's own rules", sides[1]]));
}
