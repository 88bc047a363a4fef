// Where a file of a batch is kept: on the disk, or in a zip, which may itself be in a zip.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { STORED_OPENING_BYTES } from "../formats/open-file.js";
import { openingOfMember, readMember, type ZipMember } from "../formats/zip.js";
import { openingOnDisk, readChunks } from "../node/files.js";
import type { Archive } from "../formats/bytes.js";

/** Plain data, since it is sent to a worker. */
export interface StoredFile {
  /** Its path from the batch's folder, with `/` on every system. A zip counts as a folder. */
  readonly file: string;
  /** Where it, or the outermost zip that holds it, is on the disk. */
  readonly path: string;
  /** The way to it through zips, outermost first. */
  readonly members: readonly ZipMember[];
}

export function openingOfFile(file: StoredFile): Uint8Array {
  const member = file.members.at(-1);
  return member
    ? withArchive(containerOf(file), (zip) => openingOfMember(zip, member, STORED_OPENING_BYTES))
    : openingOnDisk(file.path);
}

export async function* chunksOfFile(file: StoredFile): AsyncGenerator<Uint8Array, void> {
  const member = file.members.at(-1);
  if (member) yield withArchive(containerOf(file), (zip) => readMember(zip, member));
  else yield* readChunks(file.path);
}

/** The files of a zip within a zip come one after another, so it is unpacked once for all of them. */
let unpacked: { readonly key: string; readonly bytes: Uint8Array } | undefined;

/** Gives `use` the file's bytes. A file on the disk is read only where `use` looks. */
export function withArchive<T>(file: StoredFile, use: (archive: Archive) => T): T {
  const member = file.members.at(-1);
  if (member) {
    const key = JSON.stringify([file.path, file.members]);
    if (unpacked?.key !== key)
      unpacked = { key, bytes: withArchive(containerOf(file), (zip) => readMember(zip, member)) };
    return use(unpacked.bytes);
  }
  const descriptor = openSync(file.path, "r");
  try {
    const { size } = fstatSync(descriptor);
    return use({
      length: size,
      subarray(start, end) {
        const bytes = new Uint8Array(Math.max(0, Math.min(end, size) - start));
        return bytes.subarray(0, bytes.length && readSync(descriptor, bytes, 0, bytes.length, start));
      },
    });
  } finally {
    closeSync(descriptor);
  }
}

function containerOf(file: StoredFile): StoredFile {
  return { ...file, members: file.members.slice(0, -1) };
}
