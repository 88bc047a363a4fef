// Rules are plain data in layers. This stacks, merges and checks them for any list of systems and presets.
import { type Diagnostic, InputError, quote, refuse } from "../model/diagnostics.js";
import type { Header } from "../model/header.js";
import { LIMITS } from "../model/limits.js";
import { plotSizeShape } from "../model/settings.generated.js";
import { conform, defaultsOf, isSettings, own, type Settings, type Shape } from "../model/shape.js";
import { didYouMean } from "../model/spelling.js";
import type { MergeRule, SystemKind } from "./system.js";

/** What a match can be made of. */
export interface Registry<Kinds extends SystemKind = SystemKind> {
  /** In the order that they run. */
  readonly systems: readonly Kinds[];
  /** The sections of the systems that are left out. Rules may hold them, and they are passed over. */
  readonly otherSections: readonly string[];
  /** All but `default`. A section may be a function of its system's defaults. */
  readonly presets: ReadonlyMap<string, Settings>;
  /** By a header's `game`, the preset that its match starts from. */
  readonly gamePresets: ReadonlyMap<string, string>;
}

/** The fields of a header that affect the rules. */
export type RuleContext = Pick<Header, "game" | "clock" | "rules">;

/** A layer and where it came from, such as a file's name or a preset's. */
export interface NamedLayer<Content = Settings> {
  readonly name: string;
  readonly settings: Content;
}

export interface Resolved {
  readonly rules: Settings & { readonly plotSize: number | null };
  readonly diagnostics: readonly Diagnostic[];
}

export function presetNamesOf({ presets }: Registry): string[] {
  return ["default", ...presets.keys()];
}

export function checkPresetName(registry: Registry, name: unknown): string {
  const names = presetNamesOf(registry);
  return (
    names.find((known) => known === name) ??
    refuse(
      "unknown-preset",
      `There is no preset ${quote(name)}.${didYouMean(quote(name).slice(1, -1), names) || ` Choose from ${names.join(", ")}.`}`,
      { path: "extends" },
    )
  );
}

/** The systems that have a section in the rules. */
export function withSettings({ systems }: Registry): (SystemKind & { shape: Shape })[] {
  return systems.filter((kind): kind is SystemKind & { shape: Shape } => kind.shape !== undefined);
}

export function shapeOf(registry: Registry): Shape<Resolved["rules"]> {
  const sections = Object.fromEntries(withSettings(registry).map(({ section, shape }) => [section, shape]));
  return {
    type: "object",
    properties: { plotSize: plotSizeShape, ...sections },
    additionalProperties: false,
  };
}

/** How the object at `path` merges, if not key by key. */
export function mergeRuleAt(
  { systems }: Pick<Registry, "systems">,
  path: readonly unknown[],
): MergeRule | undefined {
  const [section, key] = path;
  const { merging } = (path.length === 2 && systems.find((kind) => kind.section === section)) || {};
  return typeof key === "string" ? own(merging, key) : undefined;
}

/**
 * Objects merge key by key, unless their system says otherwise. Arrays are replaced whole. Where keys ignore letter
 * case, the first spelling with a capital is kept, so that `--set` with `dolguldur` does not rename `DolGuldur`.
 */
export function mergeSettings(
  registry: Registry,
  under: unknown,
  over: unknown,
  path: readonly string[] = [],
): unknown {
  if (over === undefined) return under;
  if (!isSettings(over)) return over;
  if (path.length > LIMITS.nesting)
    refuse("too-deep", `The rules are nested more than ${LIMITS.nesting} deep.`);
  const rule = mergeRuleAt(registry, path);
  const keyOf = (name: string) => (rule === "any-case" ? name.toLowerCase() : name);
  const kept = isSettings(under) && rule !== "replace-whole" ? Object.entries(under) : [];
  const merged = new Map(kept.map((entry) => [keyOf(entry[0]), entry]));
  for (const [name, value] of Object.entries(over)) {
    if (value === undefined) continue;
    const key = keyOf(name);
    const [earlier = key, below] = merged.get(key) ?? [];
    merged.set(key, [
      earlier === key ? name : earlier,
      mergeSettings(registry, below, value, [...path, key]),
    ]);
  }
  return Object.fromEntries(merged.values());
}

/** The first is the defaults, which the result shares where no layer changes them. */
export function mergeLayers(registry: Registry, [first, ...rest]: readonly NamedLayer[]): unknown {
  return rest.reduce<unknown>(
    (under, { settings }) => mergeSettings(registry, under, settings),
    first?.settings,
  );
}

/** Every layer that applies, lowest first: the defaults, the game's preset, the header's rules, then `given`. */
export function stackLayers(
  registry: Registry,
  header: RuleContext,
  given: readonly NamedLayer<unknown>[],
): NamedLayer[] {
  /** `within` names the presets that led to this layer. */
  function expand({ name, settings }: NamedLayer<unknown>, within: readonly string[] = []): NamedLayer[] {
    if (!isSettings(settings))
      refuse("bad-value", `The rules are ${quote(settings)}; they must be an object.`);
    const { extends: extended, $schema, ...sections } = settings;
    const names = extended ?? [];
    if (!Array.isArray(names))
      refuse("bad-value", `extends is ${quote(names)}; it must be a list of presets.`, { path: "extends" });
    const own = Object.entries(sections).filter(([key]) => !registry.otherSections.includes(key));
    return [
      ...names.flatMap((each) => preset(checkPresetName(registry, each), within)),
      { name, settings: Object.fromEntries(own) },
    ];
  }

  function preset(name: string, within: readonly string[] = []): NamedLayer[] {
    if (name === "default") return [{ name, settings: defaultRules(registry, header.clock === "turns") }];
    if (within.includes(name))
      refuse("bad-value", `The preset ${quote(name)} extends itself.`, { path: "extends" });
    const written = registry.presets.get(name) ?? {};
    const sections = registry.systems.map((kind) => [kind.section, sectionOf(written, kind)] as const);
    return expand({ name, settings: { ...written, ...Object.fromEntries(sections) } }, [...within, name]);
  }

  const ofGame = registry.gamePresets.get(header.game ?? "");
  return [
    ...preset("default"),
    ...(ofGame === undefined ? [] : preset(ofGame)),
    ...[{ name: "header", settings: header.rules ?? {} }, ...given].flatMap((layer) => expand(layer)),
  ];
}

/** Merges and checks a stack of layers, or throws an `InputError` with all of its problems. */
export function resolveLayers(registry: Registry, layers: readonly NamedLayer[]): Resolved {
  const rules = conform(shapeOf(registry), mergeLayers(registry, layers), "The rules");
  const diagnostics = registry.systems.flatMap((kind) => {
    const presets = () => [...registry.presets.values()].map((preset) => sectionOf(preset, kind) ?? {});
    return kind.check?.(rules[kind.section], presets) ?? [];
  });
  if (diagnostics.some(({ severity }) => severity === "error")) throw new InputError(diagnostics);
  return { rules, diagnostics };
}

function defaultRules(registry: Registry, turns: boolean): Settings {
  const shapes = Object.entries(shapeOf(registry).properties ?? {});
  const defaults = Object.fromEntries(shapes.map(([section, shape]) => [section, defaultsOf(shape)]));
  if (!turns) return defaults;
  const inTurns = Object.fromEntries(registry.systems.map(({ section, inTurns }) => [section, inTurns]));
  return mergeSettings(registry, defaults, inTurns) as Settings;
}

function sectionOf(preset: Settings, { section, shape }: SystemKind): unknown {
  const written = preset[section];
  return typeof written === "function" && shape
    ? (written as (defaults: unknown) => unknown)(defaultsOf(shape))
    : written;
}
