import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { Draft } from "../formats/rules/layer-builder.js";
import { parseJson } from "../formats/rules/json.js";
import { draftLayer, readLayer } from "../formats/rules/read-rules.js";
import { InputError, quote } from "../model/diagnostics.js";
import { checkPresetName } from "../model/layering.js";
import { LIMITS } from "../model/limits.js";
import { checkLayers, type WrittenLayer } from "../rules/check-layers.js";
import { ancestorsOf, canonicalKey, isPreset } from "../rules/paths.js";
import type { Rules } from "../rules/rules.js";
import { nameOf, readInput } from "./files.js";
import { printDiagnostics } from "./print.js";
import { includesBeside } from "./rules-includes.js";

export interface RuleOptions {
  readonly rules?: readonly string[];
  readonly set?: readonly string[];
}

const ASSIGNMENT = new RegExp(`^([^=.]+(?:\\.[^=.]+){0,${LIMITS.nesting / 2}})=(.*)$`, "s");

export const isAssignment = (text: string) => ASSIGNMENT.test(text);

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

function collectAssignment(text: string, earlier?: string[]): string[] {
  if (!isAssignment(text))
    throw new InvalidArgumentError("Write it as key=value, such as battles.linkSeconds=5.");
  return collect(text, earlier);
}

export function withRuleOptions(command: Command): Command {
  return command
    .option(
      "--rules <preset|file>",
      "a preset, or a JSON, INI or XML file; repeat it to layer several",
      collect,
    )
    .option("--set <key=value>", "one setting, applied last; may be repeated", collectAssignment);
}

/** The layers that the options name, lowest first. Warnings about their files are printed. */
export async function loadRules(options: RuleOptions): Promise<Rules[]> {
  const layers = await readLayers(options);
  if (layers.length === 0) return [];
  const { rules, diagnostics } = checkLayers(layers);
  if (!rules) throw new InputError(diagnostics);
  printDiagnostics(diagnostics);
  return layers.map(({ settings }) => settings);
}

/** The same layers unchecked, each with its places and its problems. */
export async function readLayers({ rules = [], set = [] }: RuleOptions): Promise<WrittenLayer[]> {
  const defines = new Map<string, string>();
  const layers: WrittenLayer[] = [];
  for (const source of rules) layers.push(await readSource(source, defines));
  // One layer for all, or each formula that is set would replace the parts before it.
  const assignAll = (draft: Draft) => set.forEach((assignment) => assign(assignment, draft));
  return set.length > 0 ? [...layers, draftLayer("--set", assignAll)] : layers;
}

async function readSource(source: string, defines: Map<string, string>): Promise<WrittenLayer> {
  const name = nameOf(source);
  const blank = { name, settings: {}, places: new Map(), diagnostics: [] };
  try {
    const isBareWord = /^\w[\w-]*$/.test(source) && !existsSync(source);
    if (isBareWord || isPreset(source)) return { ...blank, settings: { extends: [checkPresetName(source)] } };
    const options = source === "-" ? { name, defines } : { name, defines, include: includesBeside(source) };
    return readLayer(await readInput(source), options);
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return { ...blank, diagnostics: thrown.diagnostics };
  }
}

/** The value is JSON if it can be, and otherwise text. */
function assign(assignment: string, draft: Draft): void {
  const [, path = "", text = ""] = ASSIGNMENT.exec(assignment) ?? [];
  const keys = path
    .trim()
    .split(".")
    .map((key, depth, all) => canonicalKey(all.slice(0, depth), key));
  const written = { key: draft.at() };
  const attempt = new Draft(undefined);
  const { value, places } = parseJson(text, attempt, keys);
  if (attempt.failed && /^\s*[[{]/.test(text)) {
    const cause = attempt.finish().diagnostics[0]?.message ?? "";
    draft.error(
      "bad-json",
      `${quote(text)} is not JSON; your shell may have taken its quotes. ${cause}`,
      written.key,
    );
    return;
  }
  // A formula may be a bare number, and is still text.
  const isFormula = keys.length === 3 && keys[1] === "parts" && typeof value === "number";
  draft.set(keys, attempt.failed || isFormula ? text.trim() : value, written);
  for (const known of [...ancestorsOf(keys.join(".")), ...places.keys()]) draft.places.set(known, written);
}
