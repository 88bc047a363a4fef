// The files below a folder, and in the zips there, always in the same order.
import { readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { isZip, membersOf } from "../formats/zip.js";
import { refuse } from "../model/diagnostics.js";
import { onFile } from "../node/file-error.js";
import { pluginFormatOf, type ReadMatchOptions } from "../reading/read-match.js";
import { openingOfFile, type StoredFile, withArchive } from "./stored-file.js";

export const NO_MATCHES = "There is no replay, save or match log below this folder.";

/** A pack, and a zip for each round in it. */
const MOST_NESTED_ZIPS = 2;

/** Throws an `InputError` unless `folder` is a folder that can be listed, or a zip. */
export function walk(folder: string, reading: ReadMatchOptions = {}): StoredFile[] {
  return onFile("read", folder, () => {
    const path = realpathSync(folder);
    if (statSync(path).isDirectory()) return filesBelow(path).flatMap((file) => opened(file, reading));
    if (!/\.zip$/i.test(folder)) refuse("cannot-read", "It is not a folder or a zip.", { file: folder });
    return opened({ file: basename(folder), path, members: [] }, reading, "");
  });
}

/**
 * Links are followed, but no folder is entered twice, nor one that holds the root. Pipes and devices are left out.
 * A subfolder that cannot be listed is given as a file, so that it gets a row that says why.
 */
function filesBelow(root: string): StoredFile[] {
  const entered = new Set<string>();
  function below(folder: string, prefix: string): StoredFile[] {
    if (entered.has(folder)) return [];
    entered.add(folder);
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    return entries.flatMap((entry) => {
      const own = { file: prefix + entry.name, path: join(folder, entry.name), members: [] };
      const isLink = entry.isSymbolicLink();
      const target = isLink ? attempt(() => statSync(own.path)) : entry;
      if (!target || target.isFile()) return own;
      if (!target.isDirectory()) return [];
      const real = isLink ? attempt(() => realpathSync(own.path)) : own.path;
      if (real === undefined) return own;
      if (isLink && (holds(root, real) || holds(real, root))) return [];
      return attempt(() => below(real, `${own.file}/`)) ?? { ...own, file: `${own.file}/` };
    });
  }
  return below(root, "");
}

/** The files in a zip, or else the file itself. Only a name that says zip is looked into, since that takes a read. */
function opened(stored: StoredFile, reading: ReadMatchOptions, prefix = `${stored.file}/`): StoredFile[] {
  const isPack = /\.zip$/i.test(stored.file) && stored.members.length < MOST_NESTED_ZIPS;
  const members = isPack ? attempt(() => membersOfPack(stored, reading)) : undefined;
  if (!members) return [stored];
  return members.flatMap((member) =>
    opened({ ...stored, file: prefix + member.name, members: [...stored.members, member] }, reading),
  );
}

function membersOfPack(file: StoredFile, reading: ReadMatchOptions) {
  const opening = openingOfFile(file);
  if (!isZip(opening) || pluginFormatOf(opening, reading)) return undefined;
  return withArchive(file, (zip) => membersOf(zip, reading.encoding));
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
