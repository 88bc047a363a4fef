import { createHash } from "node:crypto";
import { InputError } from "../../../model/diagnostics.js";
import { isSettings } from "../../../model/layering.js";
import { type RuleContext, type Rules, resolveRules } from "../../../rules/rules.js";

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
 * Stands for the user's layers, so it changes with a rule file's content. The defaults are left out: a table must
 * still resume after a release has added a setting. Throws for rules that suit no game, which would fail every row.
 */
export function rulesIdOf(layers: readonly Rules[]): string {
  const refusals = GAMES.flatMap((header) => {
    try {
      resolveRules(layers, header);
      return [];
    } catch (thrown) {
      if (thrown instanceof InputError) return [thrown];
      throw thrown;
    }
  });
  if (refusals[0] && refusals.length === GAMES.length) throw refusals[0];
  return fingerprintOf(withSortedKeys(layers));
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
