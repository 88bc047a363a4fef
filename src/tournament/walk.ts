// The files below a folder, and in the zips there, one at a time and always in the same order.
import { opendirSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { pluginFormatOf, type ReadMatchOptions } from "../reading/read-match.js";
import { decodeFileName } from "../formats/text.js";
import { isZip, membersOf } from "../formats/zip.js";
import { refuse } from "../model/diagnostics.js";
import { fileError } from "../node/file-error.js";
import { bytesOfPath, openingOfFile, type StoredFile, withArchive } from "./stored-file.js";

export interface Found extends StoredFile {
  /** Its path from the folder, with `/` on every system. A zip counts as a folder. */
  readonly file: string;
}

/** A pack, and a zip for each round in it. */
const MOST_NESTED_ZIPS = 2;

/**
 * Links are followed, but no folder is entered twice, nor one that holds the root. Pipes and devices are left out.
 * A folder or a zip that cannot be listed is given as a file, so that it fails to be read and is not lost in silence.
 */
export function* walk(folder: string, reading: ReadMatchOptions = {}): Generator<Found, void> {
  // Every path in here is a `bytePath`.
  const root = Buffer.from(rootOf(folder)).toString("latin1");
  const entered = new Set<string>();
  const onDisk = (file: string, bytePath: string): Found => ({
    file,
    path: bytesOfPath(bytePath).toString(),
    bytePath,
    members: [],
  });

  function* below(path: string, name: string): Generator<Found, void> {
    if (entered.has(path)) return;
    // Folders within the root are only ever reached by their own names, so they need not be remembered.
    if (!holds(root, path)) entered.add(path);
    const entries = attempt(() => listing(path, reading.encoding));
    if (!entries) yield onDisk(name, path);
    for (const { entry, shown } of entries ?? []) {
      const [file, own] = [name + shown, join(path, entry.name.toString("latin1"))];
      const target = entry.isSymbolicLink() ? attempt(() => statSync(bytesOfPath(own))) : entry;
      if (!target || target.isFile()) yield* opened(onDisk(file, own), reading);
      else if (target.isDirectory()) {
        const real = entry.isSymbolicLink() ? realpathSync.native(bytesOfPath(own), "latin1") : own;
        const loops = entry.isSymbolicLink() && (holds(root, real) || holds(real, root));
        if (!loops) yield* below(real, `${file}/`);
      }
    }
  }
  if (statSync(folder).isDirectory()) yield* below(root, "");
  else yield* opened(onDisk(basename(folder), root), reading, "");
}

/** The files in a zip, or else the file itself. Only a name that says zip is looked into, since that takes a read. */
function* opened(found: Found, reading: ReadMatchOptions, prefix = `${found.file}/`): Generator<Found, void> {
  const isPack = /\.zip$/i.test(found.file) && found.members.length < MOST_NESTED_ZIPS;
  const members = isPack ? attempt(() => membersOfPack(found, reading)) : undefined;
  if (!members) yield found;
  for (const member of members ?? []) {
    const [file, path] = [prefix + member.name, `${found.path}/${member.name}`];
    yield* opened({ file, path, bytePath: found.bytePath, members: [...found.members, member] }, reading);
  }
}

function membersOfPack(file: StoredFile, reading: ReadMatchOptions) {
  const opening = openingOfFile(file);
  if (!isZip(opening) || pluginFormatOf(opening, reading)) return undefined;
  return withArchive(file, (zip) => membersOf(zip, reading.encoding));
}

/** Throws an `InputError` unless it is a folder that can be listed, or a zip. */
export function rootOf(folder: string): string {
  try {
    if (statSync(folder).isDirectory()) opendirSync(folder).closeSync();
    else if (!/\.zip$/i.test(folder)) refuse("cannot-read", "It is not a folder or a zip.", { file: folder });
    return realpathSync(folder);
  } catch (thrown) {
    throw fileError(thrown, "read", folder);
  }
}

function listing(path: string, encoding: string | undefined) {
  return readdirSync(bytesOfPath(path), { withFileTypes: true, encoding: "buffer" })
    .map((entry) => ({ entry, shown: decodeFileName(entry.name, encoding) }))
    .sort((a, b) => (a.shown < b.shown ? -1 : 1));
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
