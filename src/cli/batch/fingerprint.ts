import { createHash } from "node:crypto";
import { InputError } from "../../model/diagnostics.js";
import { isSettings } from "../../model/layering.js";
import { type RuleContext, type Rules, resolveRules } from "../../rules/rules.js";

const GAMES: readonly RuleContext[] = [
  {},
  { game: "sc2" },
  { game: "civ4", clock: "turns" },
  { game: "freeciv", clock: "turns" },
];

export function fingerprintOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

/**
 * Stands for the user's layers and the presets under them, so it changes with a rule file's content or with a
 * release's defaults. Throws for rules that suit no game, which would otherwise fail every row.
 */
export function rulesIdOf(layers: readonly Rules[]): string {
  const resolved = GAMES.map((header) => {
    try {
      // No row depends on the director.
      const { director, ...rules } = resolveRules(layers, header).rules;
      return rules;
    } catch (thrown) {
      if (thrown instanceof InputError) return thrown;
      throw thrown;
    }
  });
  const refusals = resolved.filter((result) => result instanceof InputError);
  if (refusals[0] && refusals.length === GAMES.length) throw refusals[0];
  return fingerprintOf(withSortedKeys([layers, resolved]));
}

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isSettings(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, withSortedKeys(value[key])]),
  );
}
