// What the mods' own files call our settings.
import { FACTIONS_PATH } from "../formats/rules/paths.js";
import { spelt } from "../model/spelling.js";
import { SECTIONS } from "../systems/sections.generated.js";
import { blockKeysOf, FACTION, FIELDS, KEYWORDS } from "./bfme/reader/ini.js";
import { DEFINES } from "./civ4/reader/defines.js";

/** Each name's path. A field of a faction has that of the common setting. */
export const MOD_NAMES: ReadonlyMap<string, string> = new Map([
  ...[...DEFINES].map(([name, [path]]) => [name, path] as const),
  ...KEYWORDS.flatMap((keyword) =>
    [...FIELDS[keyword]].map(([name, key]) => [name, [...blockKeysOf(keyword), key].join(".")] as const),
  ),
]);

export function modNameOf(keys: readonly string[]): string | undefined {
  const ofFaction = keys.length === 4 && keys.slice(0, 2).join(".") === FACTIONS_PATH;
  const path = (ofFaction ? [keys[0], keys[3]] : keys).join(".");
  return [...MOD_NAMES].find(([, known]) => known === path)?.[0];
}

export interface ModSetting {
  readonly name: string;
  readonly keys: readonly string[];
  /** The mod's files write it as 0 or 1. */
  readonly isFlag: boolean;
  /** If nothing but a faction stood before the name. */
  readonly faction?: string;
}

/**
 * The setting of a path that ends in a mod's name, in any case: `IDW_ENABLED`, `influence.IDW_ENABLED`,
 * `Gondor.VictoryThreshold` or `victoryCells.factions.Gondor.VictoryThreshold`. Nothing for a path of our own.
 */
export function modSettingAt(typed: readonly string[]): ModSetting | undefined {
  const name = spelt(typed.at(-1) ?? "", MOD_NAMES.keys());
  if (name === undefined) return undefined;
  const own = MOD_NAMES.get(name)?.split(".") ?? [];
  const [before, key] = [typed.slice(0, -1), own.at(-1) ?? ""];
  // Our cellSize may be in plots, and the file's CellSize never is.
  if (typed.at(-1) !== name && spelt(name, [key])) return undefined;
  const found = { name, isFlag: DEFINES.get(name)?.[1] === "flag" };
  if (before.length === 0) return { ...found, keys: own };
  const isOfFaction = FIELDS[FACTION].has(name);
  const inGroup =
    before.join(".") === own.slice(0, -1).join(".") ||
    (isOfFaction && before.slice(0, -1).join(".") === FACTIONS_PATH);
  if (inGroup) return { ...found, keys: [...before, key] };
  const [faction, more] = before;
  if (!isOfFaction || more !== undefined || spelt(faction ?? "", SECTIONS)) return undefined;
  return { ...found, keys: [...blockKeysOf(FACTION, faction), key], faction };
}
