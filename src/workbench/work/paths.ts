// Changing one setting of a layer of rules.
import { isSettings, type Settings } from "../../model/shape.js";
import { mergeRuleAt } from "../../pipeline/layering.js";
import { BUILT_IN } from "../../rules/rules.js";

export type Path = readonly string[];

export function valueAt(settings: unknown, path: Path): unknown {
  return path.reduce(
    (group, key) => (isSettings(group) && Object.hasOwn(group, key) ? group[key] : undefined),
    settings,
  );
}

/** A copy with one value replaced. `undefined` removes it, and any group that this leaves empty. */
export function withValue(settings: unknown, [key = "", ...rest]: Path, value: unknown): Settings {
  const entries = new Map(isSettings(settings) ? Object.entries(settings) : []);
  const inner = rest.length > 0 ? withValue(entries.get(key), rest, value) : undefined;
  if (inner ? Object.keys(inner).length === 0 : value === undefined) entries.delete(key);
  else entries.set(key, inner ?? value);
  return Object.fromEntries(entries);
}

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The least layer that turns one set of resolved rules into another. */
export function layerBetween(from: unknown, to: object, path: Path = []): Settings {
  const changed = Object.entries(to).filter(([key, value]) => !same(valueAt(from, [key]), value));
  return Object.fromEntries(
    changed.map(([key, value]: [string, unknown]) => {
      const merges = isSettings(value) && mergeRuleAt(BUILT_IN, [...path, key]) !== "replace-whole";
      return [key, merges ? layerBetween(valueAt(from, [key]), value, [...path, key]) : value];
    }),
  );
}

/** Whether `path` is `group` itself, or lies inside it. */
export function isWithin(path: Path, group: Path): boolean {
  return group.every((key, depth) => key === path[depth]);
}
