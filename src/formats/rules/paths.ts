// Settings by their dotted paths, such as `battles.linkSeconds`.
import { isSettings, type Settings } from "../../model/shape.js";
import { mergeRuleAt, type NamedLayer } from "../../pipeline/layering.js";
import { allSystems } from "../../systems/index.js";

const SYSTEMS = { systems: allSystems([]) };

export const FACTIONS_PATH = "victoryCells.factions";

/** Every value with its keys, in order. A list is one value, and so is an object with nothing in it. */
export function settingsIn(group: Settings, under: readonly string[] = []): [string[], unknown][] {
  return Object.entries(group).flatMap(([key, value]) => {
    if (isSettings(value) && Object.keys(value).length > 0) return settingsIn(value, [...under, key]);
    return value === undefined ? [] : [[[...under, key], value]];
  });
}

/** The same by their paths. */
export function leavesOf(settings: unknown): Map<string, unknown> {
  return new Map(
    settingsIn(isSettings(settings) ? settings : {}).map(([keys, value]) => [keys.join("."), value]),
  );
}

/** What all the spellings of a key have in common. It is for comparing, and never for writing. */
export function canonicalKey(parent: readonly (string | number)[], key: string): string {
  return mergeRuleAt(SYSTEMS, parent) === "any-case" ? key.toLowerCase() : key;
}

/** The same for a dotted path. */
export function canonicalPath(path: string): string {
  return path
    .split(".")
    .map((key, depth, keys) => canonicalKey(keys.slice(0, Math.min(depth, 2)), key))
    .join(".");
}

/** The paths of `from` whose values `to` lacks or has otherwise. */
export function differingPaths(from: unknown, to: unknown): string[] {
  const others = new Map([...leavesOf(to)].map(([path, value]) => [canonicalPath(path), value]));
  const groups = new Set([...others.keys()].flatMap(ancestorsOf));
  return [...leavesOf(from)]
    .filter(([path, value]) =>
      isSettings(value)
        ? !groups.has(canonicalPath(path))
        : JSON.stringify(value) !== JSON.stringify(others.get(canonicalPath(path))),
    )
    .map(([path]) => path);
}

/** `a.b.c`, `a.b`, `a`. */
export function ancestorsOf(path: string): string[] {
  const keys = path.split(".", 100);
  return keys.map((_, dropped) => keys.slice(0, keys.length - dropped).join("."));
}

/** For each canonical path that any layer sets, the name of the last layer to set it. */
export function originsOf(layers: readonly NamedLayer[]): Map<string, string> {
  return new Map(
    layers.flatMap(({ name, settings }) =>
      [...leavesOf(settings).keys()].map((path) => [canonicalPath(path), name]),
    ),
  );
}
