// The rules of the whole engine: every system's settings, and how layers of them combine.
import { GAMES } from "../games/index.js";
import { ODDS_MODELS } from "../games/odds-models.js";
import { scoreModelsWith } from "../games/score-models.js";
import { type Diagnostic, InputError } from "../model/diagnostics.js";
import {
  type NamedLayer,
  presetNamesOf,
  type Registry,
  type RuleContext,
  stackLayers,
} from "../pipeline/layering.js";
import { allSystems } from "../systems/index.js";
import type { OneOrMore, Rules } from "../games/rule-layer.js";
import { checkPlugins, type PluginOptions } from "./plugins.js";
import { createRegistry, resolveFor } from "./registry.js";
import type { AnySystem, ResolvedRules } from "../games/rule-sections.js";

export type { ResolvedRules, RuleContext, Rules };

/** Every system, with the plugins of `options`. */
export function wholeEngine(options?: PluginOptions): Registry<AnySystem> {
  const plugins = checkPlugins(options);
  return createRegistry(allSystems(scoreModelsWith(plugins)), plugins, ODDS_MODELS);
}

export const BUILT_IN = wholeEngine();

export const PRESET_NAMES = presetNamesOf(BUILT_IN);

export function isPreset(layerName: string): boolean {
  return PRESET_NAMES.some((name) => name === layerName);
}

/** How a match of a game starts. */
export function contextOf(game: string): RuleContext {
  const clock = GAMES.find(({ id }) => id === game)?.clock;
  return clock ? { game, clock } : { game };
}

/** A match of unknown game may start from any of these, and its preset may complete what a layer leaves out. */
export function anyGame({ gamePresets }: Registry): RuleContext[] {
  return [{}, ...[...gamePresets.keys()].map(contextOf)];
}

/** Throws the first one's `InputError` if `resolve` refuses them all. */
export function forFirstThatFits<T>(headers: readonly RuleContext[], resolve: (header: RuleContext) => T): T {
  let refusal: unknown;
  for (const header of headers) {
    try {
      return resolve(header);
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      refusal ??= thrown;
    }
  }
  throw refusal;
}

/** Every layer that applies to a match, presets expanded, lowest first. */
export function layersOf(
  sources: readonly NamedLayer<unknown>[],
  header: RuleContext = {},
  registry: Registry = BUILT_IN,
): NamedLayer[] {
  return stackLayers(registry, header, sources);
}

/** The settings that a match with this header would run under. Throws an `InputError` with every problem. */
export function resolveRules(
  rules: OneOrMore<Rules> = [],
  header: RuleContext = {},
  options?: PluginOptions,
): { readonly rules: ResolvedRules; readonly diagnostics: readonly Diagnostic[] } {
  const resolved = resolveFor(wholeEngine(options), header, rules);
  return { rules: resolved.rules as unknown as ResolvedRules, diagnostics: resolved.diagnostics };
}
