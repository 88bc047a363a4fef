// Rules that are resolved once for many matches, which saves up to a sixth of the time of a replay's summary.
import { refuse } from "../model/diagnostics.js";
import { checkHeader, type Header } from "../model/header.js";
import { isSettings } from "../model/shape.js";
import { mergeSettings, type Registry, type Resolved, type RuleContext } from "../pipeline/layering.js";
import { Pipeline } from "../pipeline/pipeline.js";
import type { OneOrMore, Rules } from "../games/rule-layer.js";
import type { Plugin, PluginOptions } from "./plugins.js";
import { resolveFor } from "./registry.js";
import { anyGame, BUILT_IN, forFirstThatFits, wholeEngine } from "./rules.js";
import type { AnySystem } from "../games/rule-sections.js";

/** Rules and plugins, ready for any number of matches. Pass it wherever a match takes its rules. */
export interface CompiledRules {
  readonly type: "compiled-rules";
}

class ResolvedByGame implements CompiledRules {
  readonly type = "compiled-rules";
  readonly registry: Registry<AnySystem>;
  readonly plugins: readonly Plugin[];
  private readonly layers: readonly unknown[];
  private readonly resolved = new Map<string, Resolved>();

  constructor(rules: OneOrMore<Rules>, options: PluginOptions | undefined, registry: Registry<AnySystem>) {
    this.registry = registry;
    this.plugins = [...(options?.plugins ?? [])];
    // A copy, since a game's rules are resolved only when its first match starts.
    this.layers = [rules].flat().map((layer) => mergeSettings(registry, undefined, layer));
  }

  resolve(header: RuleContext): Resolved {
    const { registry, layers } = this;
    if (header.rules) return resolveFor(registry, header, layers);
    const key = JSON.stringify([registry.gamePresets.get(header.game ?? ""), header.clock]);
    const resolved = this.resolved.get(key) ?? resolveFor(registry, header, layers);
    this.resolved.set(key, resolved);
    return resolved;
  }
}

/** Resolves rules once for each game, and not once for each match. Throws an `InputError` if they suit no game. */
export function compileRules(rules: OneOrMore<Rules> = [], options?: PluginOptions): CompiledRules {
  return compileRulesFor(wholeEngine(options), rules, options);
}

/** The same, for an engine in which a system has been swapped. */
export function compileRulesFor(
  registry: Registry<AnySystem>,
  rules: OneOrMore<Rules>,
  options?: PluginOptions,
): CompiledRules {
  const compiled = new ResolvedByGame(rules, options, registry);
  forFirstThatFits(anyGame(registry), (header) => compiled.resolve(header));
  return compiled;
}

/** What a match of the whole engine takes: one layer, a list of layers with the lowest first, or compiled rules. */
export type GivenRules = OneOrMore<Rules> | CompiledRules;

/** Most matches are given no rules of their own, and these are resolved only once. */
const NO_RULES = new ResolvedByGame([], undefined, BUILT_IN);

/** Runs the systems that these keys of the analysis need, or else all. The rules are checked whole either way. */
export function startWholeEngine(
  header: Header,
  rules: GivenRules = [],
  options?: PluginOptions,
  keys?: readonly string[],
): Pipeline<AnySystem> {
  const isEmpty = (layer: unknown) => isSettings(layer) && Object.keys(layer).length === 0;
  const given = options?.plugins === undefined && [rules].flat().every(isEmpty) ? NO_RULES : rules;
  const compiled = given instanceof ResolvedByGame ? given : undefined;
  if (compiled && [options?.plugins ?? []].flat().some((plugin) => !compiled.plugins.includes(plugin)))
    refuse(
      "bad-plugin",
      "These rules were compiled without a plugin that is given here. Give it to compileRules.",
    );
  const registry = compiled?.registry ?? wholeEngine(options);
  const checked = checkHeader(header);
  const resolved = compiled?.resolve(checked) ?? resolveFor(registry, checked, rules);
  return new Pipeline(keys ? systemsFor(registry.systems, keys) : registry.systems, checked, resolved);
}

/** A system needs only earlier ones, so one pass from the last finds them all. */
function systemsFor(systems: readonly AnySystem[], keys: readonly string[]): AnySystem[] {
  return systems.reduceRight<AnySystem[]>((later, kind) => {
    const isNeeded =
      kind.keys.some((key) => keys.includes(key)) || later.some(({ needs }) => needs.includes(kind.section));
    return isNeeded ? [kind, ...later] : later;
  }, []);
}
