// A mod's file is tried as its game would run it, and not over warscore's own defaults.
import type { NamedLayer, Registry } from "../pipeline/layering.js";
import type { RuleFormat } from "../reading/read-rules.js";
import { layersOf, type Rules } from "../rules/rules.js";

/** The systems that can be tried, each with the format of its game's files and the preset of that game's code. */
export const BENCHES = {
  victoryCells: { format: "ini", preset: "bfme-shipped" },
  influence: { format: "xml", preset: "idw-shipped" },
} as const;
export type Bench = keyof typeof BENCHES;

export interface TriedLayer {
  readonly settings: Rules;
  readonly format?: RuleFormat | undefined;
}

/** The preset to lay under these layers: none, unless a file of the game sets the system and no preset does. */
export function presetUnder(bench: Bench, layers: readonly TriedLayer[], registry?: Registry) {
  const { format, preset } = BENCHES[bench];
  const sets = ({ settings }: Pick<NamedLayer<Rules>, "settings">) => settings[bench] !== undefined;
  const presets = layers.map(({ settings }) => ({ name: "", settings: { extends: settings.extends } }));
  const isPreset = layersOf(presets, {}, registry).slice(1).some(sets);
  return !isPreset && layers.some((layer) => layer.format === format && sets(layer)) ? preset : undefined;
}
