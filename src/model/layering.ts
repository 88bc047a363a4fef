// Rules are plain data in layers. This is the part that a system needs when it runs alone; src/rules binds it to all.
import { type Diagnostic, InputError, quote, refuse } from "./diagnostics.js";
import type { Header } from "./header.js";
import { LIMITS } from "./limits.js";
import { plotSizeShape } from "./settings.generated.js";
import type { Layer } from "./settings.js";
import { conform, defaultsOf, isSettings, type Settings, type Shape } from "./shape.js";
import { didYouMean } from "./spelling.js";
import type { SystemKind } from "../pipeline/system.js";

export { isSettings, type Settings };

export const SECTIONS = ["standings", "battles", "victoryCells", "influence", "director"] as const;

const GAME_PRESETS = ["sc2", "civ4", "freeciv"] as const;
export const PRESET_NAMES = [
  "default",
  ...GAME_PRESETS,
  "galciv2",
  "galciv2-stardock",
  "galciv2-legacy",
  "bfme",
  "bfme-shipped",
  "idw",
  "idw-shipped",
  "idle",
  "broadcast",
] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** A system's share of each preset. `default` is its schema's defaults, and `turns` adjusts those for a match in turns. */
export type Presets<Rules> = Partial<Record<Exclude<PresetName, "default"> | "turns", Layer<Rules>>>;

/** The keys of a layer that belong to no system. */
export interface SharedRules {
  readonly $schema?: string;
  /** Presets to lay down before this layer's own keys. */
  readonly extends?: readonly PresetName[];
  readonly plotSize?: number | null;
}

export interface NamedLayer {
  readonly name: string;
  readonly settings: Settings;
}

/** Objects merge key by key. Arrays and `standings.parts` are replaced whole. Factions match in any case. */
export function mergeSettings(under: unknown, over: unknown, path: readonly string[] = []): unknown {
  if (over === undefined) return under;
  if (!isSettings(over)) return over;
  if (path.length > LIMITS.nesting)
    refuse("too-deep", `The rules are nested more than ${LIMITS.nesting} deep.`);
  const where = path.length === 2 ? path.join(".") : "";
  const merged = new Map(isSettings(under) && where !== "standings.parts" ? Object.entries(under) : []);
  for (const [name, value] of Object.entries(over)) {
    const key = where === "victoryCells.factions" ? name.toLowerCase() : name;
    if (value !== undefined) merged.set(key, mergeSettings(merged.get(key), value, [...path, key]));
  }
  return Object.fromEntries(merged);
}

export function shapeOf(kinds: readonly SystemKind[]): Shape<Resolved["rules"]> {
  const sections = Object.fromEntries(kinds.map(({ section, shape }) => [section, shape]));
  return {
    type: "object",
    properties: { plotSize: plotSizeShape, ...sections },
    additionalProperties: false,
  };
}

function presetOf(kinds: readonly SystemKind[], name: PresetName | "turns", turns: boolean): Settings {
  if (name === "default") {
    const defaults = defaultsOf(shapeOf(kinds));
    return turns ? (mergeSettings(defaults, presetOf(kinds, "turns", turns)) as Settings) : defaults;
  }
  const sections = Object.fromEntries(kinds.map(({ section, presets }) => [section, presets[name]]));
  // Influence Driven War is played on the game's own plots.
  return name.startsWith("idw") ? { plotSize: 1, ...sections } : sections;
}

export function checkPresetName(name: unknown): PresetName {
  return (
    PRESET_NAMES.find((known) => known === name) ??
    refuse(
      "unknown-preset",
      `There is no preset ${quote(name)}.${didYouMean(quote(name).slice(1, -1), PRESET_NAMES) || ` Choose from ${PRESET_NAMES.join(", ")}.`}`,
      { path: "extends" },
    )
  );
}

/** Every layer that applies, lowest first: the defaults, the game's preset, the header's rules, then `given`. */
export function stackLayers(
  kinds: readonly SystemKind[],
  header: Pick<Header, "game" | "clock" | "rules">,
  given: readonly { readonly name: string; readonly settings: unknown }[],
): NamedLayer[] {
  const preset = (name: PresetName) => ({ name, settings: presetOf(kinds, name, header.clock === "turns") });
  const absent: readonly string[] = SECTIONS.filter((name) => !kinds.some(({ section }) => section === name));
  const stack: NamedLayer[] = [
    preset("default"),
    ...GAME_PRESETS.filter((name) => name === header.game).map(preset),
  ];
  for (const { name, settings } of [{ name: "header", settings: header.rules ?? {} }, ...given]) {
    if (!isSettings(settings))
      refuse("bad-value", `The rules are ${quote(settings)}; they must be an object.`);
    const names = settings.extends ?? [];
    if (!Array.isArray(names))
      refuse("bad-value", `extends is ${quote(names)}; it must be a list of presets.`, { path: "extends" });
    const own = Object.entries(settings).filter(
      ([key]) => key !== "extends" && key !== "$schema" && !absent.includes(key),
    );
    stack.push(...names.map(checkPresetName).map(preset), { name, settings: Object.fromEntries(own) });
  }
  return stack;
}

export interface Resolved {
  readonly rules: Settings & { readonly plotSize: number | null };
  readonly diagnostics: readonly Diagnostic[];
}

/** Merges and checks a stack of layers, or throws an `InputError` with all of its problems. */
export function resolveLayers(kinds: readonly SystemKind[], layers: readonly NamedLayer[]): Resolved {
  const merged = layers.reduce<unknown>((under, { settings }) => mergeSettings(under, settings), {});
  const rules = conform(shapeOf(kinds), merged, "The rules");
  const diagnostics = kinds.flatMap((kind) => kind.check?.(rules[kind.section]) ?? []);
  if (diagnostics.some(({ severity }) => severity === "error")) throw new InputError(diagnostics);
  return { rules, diagnostics };
}

/** For a program that runs many matches with no rules of its own: resolving is a twentieth of a replay's analysis. */
const latest = new WeakMap<readonly SystemKind[], readonly [string, Resolved]>();

/** The rules of a match under `given`. Matches may share the result, so nothing may change it. */
export function resolveFor(
  kinds: readonly SystemKind[],
  header: Header,
  given: readonly unknown[],
): Resolved {
  const layers = given.map((settings) => ({ name: "rules", settings }));
  const resolve = () => resolveLayers(kinds, stackLayers(kinds, header, layers));
  if (header.rules || given.length > 0) return resolve();
  const key = JSON.stringify([header.game, header.clock]);
  const [knownKey, known] = latest.get(kinds) ?? [];
  if (known && knownKey === key) return known;
  const resolved = resolve();
  latest.set(kinds, [key, resolved]);
  return resolved;
}
