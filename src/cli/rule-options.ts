import type { Command } from "commander";
import { readRules } from "../formats/rules/read-rules.js";
import { PRESET_NAMES } from "../model/layering.js";
import type { Rules } from "../rules/rules.js";
import { readInput } from "./files.js";

export interface RuleOptions {
  readonly rules?: readonly string[];
  readonly set?: readonly string[];
}

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export function withRuleOptions(command: Command): Command {
  return command
    .option(
      "--rules <preset|file>",
      "a preset, or a JSON, INI or XML file; repeat it to layer several",
      collect,
    )
    .option("--set <key=value>", "one setting, applied last; may be repeated", collect);
}

/** The layers that the options name, lowest first. Warnings about their files are printed. */
export async function loadRules({ rules = [], set = [] }: RuleOptions): Promise<Rules[]> {
  const layers: Rules[] = [];
  for (const name of rules) {
    const preset = PRESET_NAMES.find((known) => known === name);
    layers.push(preset ? { extends: [preset] } : readRules(await readInput(name), { name }).rules);
  }
  for (const [key = "", value = ""] of set.map((pair) => pair.split("="))) {
    layers.push(
      key.split(".").reduceRight<unknown>((inner, name) => ({ [name]: inner }), JSON.parse(value)) as Rules,
    );
  }
  return layers;
}
