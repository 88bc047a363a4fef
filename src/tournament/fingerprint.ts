import { createHash, type Hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isSettings } from "../model/shape.js";
import type { WorkerSetup } from "./pool.js";

export function fingerprintOf(value: unknown): string {
  return shortDigestOf(createHash("sha256").update(JSON.stringify(value)));
}

export function shortDigestOf(hash: Hash): string {
  return hash.digest("hex").slice(0, 16);
}

/**
 * Stands for the user's layers, so it changes with a rule file's content, a plugin's or the encoding. The defaults
 * are left out: a table must still resume after a release has added a setting.
 */
export function rulesIdOf({ rules, pluginFiles = [], encoding }: WorkerSetup): string {
  const plugins = pluginFiles.map((path) => readFileSync(path, "utf8"));
  return fingerprintOf(withSortedKeys([...rules, ...plugins, ...(encoding === undefined ? [] : [encoding])]));
}

export function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isSettings(value)) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, withSortedKeys(value[key])]),
  );
}
