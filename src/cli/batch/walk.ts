// The files below a folder, one at a time and always in the same order.
import { type Dirent, opendirSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { fileError } from "../files.js";

export interface Found {
  /** Its path from the folder, with `/` on every system. */
  readonly file: string;
  /** Where to open it. */
  readonly path: string;
}

/**
 * Links are followed, but no folder is entered twice, nor one that holds the root. Pipes and devices are left out.
 * A folder that cannot be listed is given as a file, so that it fails to be read and is not lost in silence.
 */
export function* walk(folder: string): Generator<Found, void> {
  const root = rootOf(folder);
  const entered = new Set<string>();

  function* below(path: string, name: string): Generator<Found, void> {
    if (entered.has(path)) return;
    // Folders within the root are only ever reached by their own names, so they need not be remembered.
    if (!holds(root, path)) entered.add(path);
    const entries = attempt(() => listing(path));
    if (!entries) yield { file: name, path };
    for (const entry of entries ?? []) {
      const [file, own] = [name + entry.name, join(path, entry.name)];
      const target = entry.isSymbolicLink() ? attempt(() => statSync(own)) : entry;
      if (!target || target.isFile()) yield { file, path: own };
      else if (target.isDirectory()) {
        const real = entry.isSymbolicLink() ? realpathSync(own) : own;
        const loops = entry.isSymbolicLink() && (holds(root, real) || holds(real, root));
        if (!loops) yield* below(real, `${file}/`);
      }
    }
  }
  yield* below(root, "");
}

/** Throws an `InputError` unless it is a folder that can be listed. */
export function rootOf(folder: string): string {
  try {
    opendirSync(folder).closeSync();
    return realpathSync(folder);
  } catch (thrown) {
    throw fileError(thrown, "read", folder);
  }
}

function listing(path: string): Dirent[] {
  return readdirSync(path, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
}

function holds(folder: string, path: string): boolean {
  return join(path, sep).startsWith(join(folder, sep));
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
