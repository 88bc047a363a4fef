// Changing one setting of a layer of rules.
import { isSettings, type Settings } from "../../model/shape.js";
import { mergeRuleAt } from "../../pipeline/layering.js";
import { canonicalKey } from "../../formats/rules/paths.js";
import { BUILT_IN } from "../../rules/rules.js";

export type Path = readonly string[];

/** How a group spells a key, which for a faction may be in another case. */
function keyIn(group: Settings, parent: Path, key: string): string | undefined {
  if (Object.hasOwn(group, key)) return key;
  return Object.keys(group).find((own) => canonicalKey(parent, own) === canonicalKey(parent, key));
}

export function valueAt(settings: unknown, path: Path): unknown {
  return path.reduce((group, key, depth) => {
    if (!isSettings(group)) return undefined;
    const own = keyIn(group, path.slice(0, depth), key);
    return own === undefined ? undefined : group[own];
  }, settings);
}

/** The names in the group at `path`, as it spells them. */
export function keysAt(settings: unknown, path: Path): string[] {
  const group = valueAt(settings, path);
  return isSettings(group) ? Object.keys(group) : [];
}

/** A copy with one value replaced. `undefined` removes it, and any group that this leaves empty. */
export function withValue(settings: unknown, path: Path, value: unknown, depth = 0): Settings {
  const group = isSettings(settings) ? settings : {};
  const entries = new Map(Object.entries(group));
  const given = path[depth] ?? "";
  const key = keyIn(group, path.slice(0, depth), given) ?? given;
  const inner = depth < path.length - 1 ? withValue(entries.get(key), path, value, depth + 1) : undefined;
  if (inner ? Object.keys(inner).length === 0 : value === undefined) entries.delete(key);
  else entries.set(key, inner ?? value);
  return Object.fromEntries(entries);
}

export function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** Whether a later layer replaces all of the group at `path`. */
export function isOneValue(path: Path): boolean {
  return mergeRuleAt(BUILT_IN, path) === "replace-whole";
}

/** The least layer that turns one set of resolved rules into another, and sets all that `typed` sets. */
export function layerBetween(from: unknown, to: object, typed: unknown = {}, path: Path = []): Settings {
  return Object.fromEntries(
    Object.entries(to).flatMap(([key, value]: [string, unknown]) => {
      const inner = [...path, key];
      const asItWas = keysAt(from, path).includes(key) && same(valueAt(from, inner), value);
      if (asItWas && valueAt(typed, inner) === undefined) return [];
      return [
        [key, isSettings(value) && !isOneValue(inner) ? layerBetween(from, value, typed, inner) : value],
      ];
    }),
  );
}

/** Whether `path` is `group` itself, or lies inside it. */
export function isWithin(path: Path, group: Path): boolean {
  return (
    path.length >= group.length &&
    group.every((key, depth) => {
      const parent = group.slice(0, depth);
      return canonicalKey(parent, key) === canonicalKey(parent, path[depth] ?? "");
    })
  );
}

export function isSamePath(a: Path, b: Path): boolean {
  return a.length === b.length && isWithin(a, b);
}
