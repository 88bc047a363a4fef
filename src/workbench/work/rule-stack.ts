// The rules that a match runs under: those of the command line, and the user's tuning on top.
import { listed } from "../../export/text.js";
import { mergeLayers, mergeSettings } from "../../pipeline/layering.js";
import { BUILT_IN, layersOf, type RuleContext, type Rules } from "../../rules/rules.js";
import { isSameName } from "../file-names.js";
import { inLoadOrder } from "./load-order.js";
import { type Path, valueAt, withValue } from "./paths.js";
import type { RuleLayer, Tuning } from "./work.js";

/** Lowest first. */
export type RuleStack = readonly RuleLayer[];

export const EDITS_NAME = "your changes";

export function hasEdits({ edits, removed }: Tuning): boolean {
  return Object.keys(edits).length + removed.length > 0;
}

/** What lies under the edits. `given` are the command line's layers. */
export function layersUnder({ layers, dismissed }: Tuning, given: RuleStack): RuleStack {
  return [...given.filter(({ rules }) => !dismissed.includes(JSON.stringify(rules))), ...layers];
}

export function stackOf(tuning: Tuning, given: RuleStack = []): RuleStack {
  const without = (rules: Rules, path: Path): Rules => withValue(canonical(rules), path, undefined);
  const under = layersUnder(tuning, given).map(({ name, rules }) => ({
    name,
    rules: tuning.removed.reduce(without, rules),
  }));
  return hasEdits(tuning) ? [...under, { name: EDITS_NAME, rules: tuning.edits }] : under;
}

export function namesIn(stack: RuleStack): string {
  return listed([...new Set(stack.map(({ name }) => name))]);
}

export function rulesIn(stack: RuleStack): Rules[] {
  return stack.map(({ rules }) => rules);
}

/** Unchecked, with the defaults and the match's own rules under them. */
export function merged(layers: readonly Rules[], header: RuleContext): unknown {
  const named = layers.map((settings) => ({ name: "", settings }));
  return mergeLayers(BUILT_IN, layersOf(named, header));
}

/** A file that is dropped again has been edited, and takes the place of its earlier self. All that it holds counts. */
export function withLayers(tuning: Tuning, added: RuleStack): Tuning {
  const isSame = (a: RuleLayer, b: RuleLayer) => isSameName(a.name, b.name) && !a.file === !b.file;
  const newer = (layer: RuleLayer) => added.filter((other) => isSame(layer, other));
  // A preset that is chosen again goes over the other presets.
  const kept = tuning.layers.flatMap((layer) =>
    newer(layer).length === 0 ? layer : layer.file ? newer(layer) : [],
  );
  const removed = tuning.removed.filter((path) => !added.some(({ rules }) => holds(rules, path)));
  return { ...tuning, layers: inLoadOrder([...new Set([...kept, ...added])]), removed };
}

export function withoutLayer(tuning: Tuning, layer: RuleLayer): Tuning {
  return tuning.layers.includes(layer)
    ? { ...tuning, layers: tuning.layers.filter((other) => other !== layer) }
    : { ...tuning, dismissed: [...tuning.dismissed, JSON.stringify(layer.rules)] };
}

function holds(rules: Rules, path: Path): boolean {
  return valueAt(canonical(rules), path) !== undefined;
}

/** As it would merge, with one entry for all the spellings of a faction. */
function canonical(rules: Rules): unknown {
  return mergeSettings(BUILT_IN, {}, rules);
}
