import { readFileSync } from "node:fs";
import { loadPlugins } from "../node/plugin-files.js";
import type { ReadMatchOptions } from "../reading/read-match.js";
import type { Rules } from "../rules/rules.js";
import { fingerprintOf, withSortedKeys } from "./fingerprint.js";

/** What each worker is given once. A plugin cannot be sent to a thread, so each loads its own. */
export interface WorkerSetup {
  readonly rules: readonly Rules[];
  readonly encoding?: string;
  readonly pluginFiles?: readonly string[];
}

export async function readingOf({ encoding, pluginFiles }: WorkerSetup): Promise<ReadMatchOptions> {
  return { encoding, plugins: await loadPlugins(pluginFiles) };
}

/**
 * Stands for the user's layers, so it changes with a rule file's content, a plugin's or the encoding. The defaults
 * are left out: a table must still resume after a release has added a setting.
 */
export function rulesIdOf({ rules, pluginFiles = [], encoding }: WorkerSetup): string {
  const plugins = pluginFiles.map((path) => readFileSync(path, "utf8"));
  return fingerprintOf(withSortedKeys([...rules, ...plugins, ...(encoding === undefined ? [] : [encoding])]));
}
