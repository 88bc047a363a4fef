import { BENCHES, type Bench, presetUnder } from "../../trying/game-presets.js";
import { droppedFilesOf } from "../work/dropped-files.js";
import type { RuleStack } from "../work/rule-stack.js";

/** What the dropped files are tried under while no match is open, and the topmost file that has a bench. */
export function modsIn(layers: RuleStack): {
  presets: RuleStack;
  last: { name: string; bench: Bench } | undefined;
} {
  const benches = Object.keys(BENCHES) as Bench[];
  const tried = layers.map((layer) => ({
    settings: layer.rules,
    format: droppedFilesOf([layer])[0]?.format,
  }));
  const presets = benches.flatMap((bench) => presetUnder(bench, tried) ?? []);
  const files = layers.flatMap(({ name, rules, file }) =>
    benches.filter((bench) => file && rules[bench]).map((bench) => ({ name, bench })),
  );
  return { presets: presets.map((name) => ({ name, rules: { extends: [name] } })), last: files.at(-1) };
}
