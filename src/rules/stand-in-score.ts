// A page runs no plugin, so a plugin's score reaches it as a statistic, which a formula of one part reads.
import type { ResolvedRules, Rules } from "./rules.js";

/** Rules that read it anywhere else get a warning. */
export const PLUGIN_SCORE = "pluginScore";

export function standInFor(model: string): Rules {
  return { standings: { model: "formula", parts: { [model]: PLUGIN_SCORE } } };
}

/** The rules as they are outside the page, where the plugin's model is named again. */
export function withoutStandIn(rules: ResolvedRules, defaults: ResolvedRules): ResolvedRules {
  const [[model, formula] = [], ...others] = Object.entries(rules.standings.parts);
  if (model === undefined || formula !== PLUGIN_SCORE || others.length > 0) return rules;
  return { ...rules, standings: { ...rules.standings, model, parts: defaults.standings.parts } };
}
