// What a host adds to warscore. Only code names a plugin: no rule file, log or page can.
import { quote, refuse } from "../model/diagnostics.js";
import type { MatchLog } from "../model/events.js";
import { isSettings } from "../model/shape.js";
import { didYouMean } from "../model/spelling.js";
import type { ScoreModel } from "../systems/standings/plugin-model.js";
import type { Rules } from "../games/rule-layer.js";

/** A kind of file that holds a match. */
export interface PluginFormat {
  /** `bytes` are unpacked, and may be only the file's first 4,096. `opening` is those as text. */
  recognises(bytes: Uint8Array, opening: string): boolean;
  /** `file.text()` decodes the file as warscore does. Throw an `InputError` for a bad file. */
  read(bytes: Uint8Array, file: { text(): string }): MatchLog;
}

/** Its formats are tried first, and its models and presets take the place of any others with their names. */
export interface Plugin {
  /** For messages. */
  readonly name?: string;
  readonly formats?: readonly PluginFormat[];
  /** By the value of `standings.model` that chooses each. */
  readonly models?: Readonly<Record<string, ScoreModel>>;
  /** A match whose header's `game` is one of these names starts from that preset. */
  readonly presets?: Readonly<Record<string, Rules>>;
}

export interface PluginOptions {
  readonly plugins?: readonly Plugin[] | undefined;
}

export interface CheckedPlugin extends Required<Omit<Plugin, "name">> {
  /** As in `plugin "my-game"`, or `plugins[0]` for one without a name. */
  readonly label: string;
}

const KEYS = ["name", "formats", "models", "presets"];

/** Throws an `InputError` that names the plugin and what is wrong with it. */
export function checkPlugins(options: PluginOptions | undefined): CheckedPlugin[] {
  const plugins: unknown = options?.plugins ?? [];
  if (!Array.isArray(plugins)) refuse("bad-plugin", `plugins is ${quote(plugins)}; it must be a list.`);
  return plugins.map(checkPlugin);
}

function checkPlugin(plugin: unknown, index: number): CheckedPlugin {
  if (!isSettings(plugin))
    refuse("bad-plugin", `plugins[${index}] is ${quote(plugin)}; it must be { formats, models, presets }.`);
  const { name, formats = [], models = {}, presets = {} } = plugin;
  const label = typeof name === "string" ? `plugin ${JSON.stringify(name)}` : `plugins[${index}]`;
  function check(holds: boolean, problem: string): asserts holds {
    if (!holds) refuse("bad-plugin", `In ${label}, ${problem}`);
  }

  for (const key of Object.keys(plugin))
    check(KEYS.includes(key), `${quote(key)} is not a part of a plugin.${didYouMean(key, KEYS)}`);
  check(Array.isArray(formats), "formats must be a list.");
  for (const [place, format] of formats.entries())
    check(
      hasMethods(format, "recognises", "read"),
      `formats[${place}] needs the functions recognises and read.`,
    );
  check(isSettings(models), "models must be an object of models by name.");
  for (const [key, model] of Object.entries(models))
    check(isModel(model), `the model ${quote(key)} needs a list of statistics and the function score.`);
  check(isSettings(presets), "presets must be an object of rules by name.");
  for (const [key, preset] of Object.entries(presets)) {
    check(isSettings(preset), `the preset ${quote(key)} must be an object of rules.`);
    check(key !== "default", 'no preset may be called "default".');
  }
  return { label, formats, models, presets } as CheckedPlugin;
}

function hasMethods(value: unknown, ...names: string[]): boolean {
  return isSettings(value) && names.every((name) => typeof value[name] === "function");
}

function isModel(model: unknown): boolean {
  const statistics = isSettings(model) ? model.statistics : undefined;
  return (
    hasMethods(model, "score") &&
    Array.isArray(statistics) &&
    statistics.every((name) => typeof name === "string")
  );
}
