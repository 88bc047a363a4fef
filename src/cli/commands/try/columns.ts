// The sets of rules that `warscore try` shows side by side.
import type { WrittenLayer } from "../../../formats/rules/layer-builder.js";
import { type Diagnostic, InputError, refuse, warning } from "../../../model/diagnostics.js";
import { checkLayers, isError } from "../../../rules/check-layers.js";
import { type ResolvedRules, wholeEngine } from "../../../rules/rules.js";
import { type Bench, presetUnder } from "../../../trying/game-presets.js";
import { isSetting } from "../../assignments.js";
import { readSources, type RuleOptions, withAssignments } from "../../read-options.js";

const MOST_COLUMNS = 8;

interface Column {
  /** Of its layers, lowest first. */
  readonly names: readonly string[];
  readonly rules: ResolvedRules;
}

export async function readColumns(bench: Bench, sources: readonly string[], options: RuleOptions) {
  if (sources.length > MOST_COLUMNS)
    refuse("too-large", `${sources.length} sets of rules are given; the limit is ${MOST_COLUMNS}.`);
  const registry = wholeEngine(options);
  const defines = new Map<string, string>();
  const common = await readSources(options.rules ?? [], options, defines);
  const columns: Column[] = [];
  const diagnostics: Diagnostic[] = [];
  let layers = common;

  async function add(set: readonly string[]): Promise<void> {
    const sound = checkLayers(layers, {}, registry).diagnostics;
    if (sound.some(isError)) throw new InputError(sound);
    const preset = presetUnder(bench, layers, registry);
    const under = [...(await readSources(preset ? [preset] : [], options)), ...layers];
    const checked = checkLayers(withAssignments(under, set, options), {}, registry);
    if (!checked.rules) throw new InputError(checked.diagnostics);
    diagnostics.push(...checked.diagnostics, ...idleFiles(layers, bench));
    const names = [...under.map(({ name }) => name), ...set];
    columns.push({ names: names.length > 0 ? names : ["default"], rules: checked.rules });
  }

  const { set = [] } = options;
  if (sources.length === 0) await add(set);
  for (const source of sources) {
    if (isSetting(source)) await add([...set, source]);
    else {
      // Each column's file has the #defines of those under it, and not those of another column.
      layers = [...common, ...(await readSources([source], options, new Map(defines)))];
      await add(set);
    }
  }
  return {
    columns,
    diagnostics: [...new Map(diagnostics.map((one) => [JSON.stringify(one), one])).values()],
  };
}

/** The figures would pass for the mod's, if none of its files has anything to say. */
function idleFiles(layers: readonly WrittenLayer[], bench: Bench): Diagnostic[] {
  const files = layers.filter(({ format }) => format);
  if (files.some(({ settings }) => bench in settings || "extends" in settings)) return [];
  return files.map(({ name }) =>
    warning("no-rules", `It sets nothing of ${bench}, so the figures are not its own.`, { file: name }),
  );
}
