// Checks a stack of layers as a whole, and traces each problem to the line that caused it.
import type { VictoryCellRules } from "../systems/victory-cells/settings.js";
import { type Diagnostic, quote, warning } from "../model/diagnostics.js";
import {
  checkPresetName,
  mergeSettings,
  type Registry,
  resolveLayers,
  shapeOf,
} from "../pipeline/layering.js";
import { conform, isSettings, type Settings } from "../model/shape.js";
import { spelt } from "../model/spelling.js";
import type { WrittenLayer } from "../formats/rules/layer-builder.js";
import { problemsIn } from "../formats/problems.js";
import { withLikelySetting } from "./misplaced.js";
import { ancestorsOf, canonicalPath, FACTIONS_PATH } from "../formats/rules/paths.js";
import {
  anyGame,
  BUILT_IN,
  forFirstThatFits,
  layersOf,
  type ResolvedRules,
  type RuleContext,
} from "./rules.js";

export interface CheckedLayers {
  /** Absent if there is any error. */
  readonly rules: ResolvedRules | undefined;
  /** About the files. */
  readonly diagnostics: Diagnostic[];
  /** The systems' own warnings, which a match under these rules repeats. */
  readonly advice: Diagnostic[];
}

const MOST_LISTED = 100;

export const isError = ({ severity }: Diagnostic) => severity === "error";

/** Every problem of every layer, even one that a later layer covers up. */
export function checkLayers(
  layers: readonly WrittenLayer[],
  context?: RuleContext,
  registry: Registry = BUILT_IN,
): CheckedLayers {
  const diagnostics: Diagnostic[] = [];
  const refused = new Set<string>();
  const sound = layers.map((layer) => {
    const { settings, problems } = soundPartOf(layer, registry);
    for (const { at } of problems) refused.add(at?.path ?? "");
    diagnostics.push(...byLine([...layer.diagnostics, ...problems.map((found) => trace(found, [layer]))]));
    return { name: layer.name, settings };
  });

  const traced = (all: readonly Diagnostic[]) => all.map((found) => trace(found, layers));
  try {
    const resolved = forFirstThatFits(context ? [context] : anyGame(registry), (header) =>
      resolveLayers(registry, layersOf(sound, header, registry)),
    );
    const rules = diagnostics.some(isError) ? undefined : (resolved.rules as unknown as ResolvedRules);
    if (rules) diagnostics.push(...traced(unsetFactionFields(rules.victoryCells, layers)));
    return { rules, diagnostics, advice: traced(resolved.diagnostics) };
  } catch (thrown) {
    const fresh = problemsIn(thrown).filter(({ at }) => !refused.has(at?.path ?? ""));
    // Only the first hundred mistakes were removed from the layers, so the rest would be reported here as new.
    if (refused.size < MOST_LISTED) diagnostics.push(...traced(fresh));
    return { rules: undefined, diagnostics, advice: [] };
  }
}

function problemsOf(attempt: () => unknown): readonly Diagnostic[] {
  try {
    attempt();
    return [];
  } catch (thrown) {
    return problemsIn(thrown);
  }
}

/** Takes out what is wrong whatever the other layers say, so that the checks of the whole can still run. */
function soundPartOf(
  { settings, places }: WrittenLayer,
  registry: Registry,
): { settings: Settings; problems: Diagnostic[] } {
  const { extends: presets = [], $schema, ...own } = settings;
  const problems = Array.isArray(presets)
    ? presets.slice(0, MOST_LISTED).flatMap((name, index) =>
        problemsOf(() => checkPresetName(registry, name)).map((found) => ({
          ...found,
          at: { path: `extends.${index}` },
        })),
      )
    : problemsOf(() => layersOf([{ name: "", settings }], {}, registry));
  const merged = mergeSettings(registry, layersOf([], {}, registry)[0]?.settings, own);
  const ofValues = problemsOf(() => conform(shapeOf(registry), merged, "The rules"));
  const all = [...problems, ...ofValues.filter(({ at }) => places.has(canonicalPath(at?.path ?? "")))];
  const bad = new Set(all.map(({ at }) => at?.path ?? ""));
  const tainted = new Set([...bad].flatMap(ancestorsOf));
  const soundOf = (group: Settings, prefix: string): Settings =>
    Object.fromEntries(
      Object.entries(group).flatMap(([key, value]) => {
        const path = prefix + key;
        if (!tainted.has(path)) return [[key, value]];
        return isSettings(value) && !bad.has(path) ? [[key, soundOf(value, `${path}.`)]] : [];
      }),
    );
  return { settings: soundOf(settings, ""), problems: all.slice(0, MOST_LISTED).map(withLikelySetting) };
}

/** Gives a diagnostic the place of its setting, or of the nearest group round it, in the last layer that has one. */
function trace(found: Diagnostic, layers: readonly WrittenLayer[]): Diagnostic {
  const { path = "", column: within = 0 } = found.at ?? {};
  for (const known of [path, ...ancestorsOf(path)]) {
    const written = layers.flatMap(({ places }) => places.get(canonicalPath(known)) ?? []).at(-1);
    if (!written) continue;
    const exact = known === path;
    const place = (exact && found.code !== "unknown-key" && written.value) || written.key;
    // A formula's mistake has a column within the formula, which starts after the quote.
    const column = place.column === undefined ? {} : { column: place.column + (exact ? within : 0) };
    const { name } = written;
    const message = exact && name !== undefined ? found.message.replace(path, () => name) : found.message;
    return { ...found, message, at: { ...place, ...column, path } };
  }
  return found;
}

function byLine(diagnostics: Diagnostic[]): Diagnostic[] {
  const files = [...new Set(diagnostics.map(({ at }) => at?.file))];
  return diagnostics.sort(
    ({ at: a }, { at: b }) =>
      files.indexOf(a?.file) - files.indexOf(b?.file) ||
      (a?.line ?? 0) - (b?.line ?? 0) ||
      (a?.column ?? 0) - (b?.column ?? 0),
  );
}

const FACTION_FIELDS = ["deathFactor", "killFactor", "threshold", "cellRatio", "majorUnitValue"] as const;

function unsetFactionFields(
  { factions, factionsInherit, nonParticipants }: VictoryCellRules,
  layers: readonly WrittenLayer[],
): Diagnostic[] {
  return Object.entries(factionsInherit ? {} : factions)
    .flatMap(([name, faction]) => {
      const unset = FACTION_FIELDS.filter((field) => faction[field] === undefined);
      if (unset.length === 0 || spelt(name, nonParticipants) !== undefined) return [];
      const path = `${FACTIONS_PATH}.${name}`;
      const keyNames = layers.flatMap(({ places }) => places.get(canonicalPath(path)) ?? []).at(-1)?.keyNames;
      const fields = unset.map((field) => keyNames?.get(field) ?? field);
      const message = `No layer gives faction ${quote(name)} its ${fields.join(", ")}, and a new faction starts at 0. Set them all, or lay this over rules that do.`;
      return [warning("unset-field", message, { path })];
    })
    .slice(0, MOST_LISTED);
}
