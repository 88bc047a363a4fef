// Where a file of a batch is kept: on the disk, or in a zip, which may itself be in a zip.
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { STORED_OPENING_BYTES } from "../formats/open-file.js";
import { type Archive, openingOfMember, readMember, type ZipMember } from "../formats/zip.js";
import { readChunks } from "../node/files.js";

/** Plain data, since it is sent to a worker. */
export interface StoredFile {
  /** To show, and to tell its kind by. */
  readonly path: string;
  /** The path of what is on the disk, a character for each byte: its name need not be UTF-8. */
  readonly bytePath: string;
  /** The way to it through zips, outermost first. */
  readonly members: readonly ZipMember[];
}

export const bytesOfPath = (bytePath: string) => Buffer.from(bytePath, "latin1");

export function openingOfFile(file: StoredFile): Uint8Array {
  const member = file.members.at(-1);
  return member
    ? withArchive(containerOf(file), (zip) => openingOfMember(zip, member, STORED_OPENING_BYTES))
    : withArchive(file, (whole) => whole.subarray(0, STORED_OPENING_BYTES));
}

export async function* chunksOfFile(file: StoredFile): AsyncGenerator<Uint8Array, void> {
  const member = file.members.at(-1);
  if (member) yield withArchive(containerOf(file), (zip) => readMember(zip, member));
  else yield* readChunks(file.path, bytesOfPath(file.bytePath));
}

/** The files of a zip within a zip come one after another, so it is unpacked once for all of them. */
let unpacked: { readonly key: string; readonly bytes: Uint8Array } | undefined;

/** Lends `use` the file's bytes. Of a file on the disk, only what it asks for is read. */
export function withArchive<T>(file: StoredFile, use: (archive: Archive) => T): T {
  const member = file.members.at(-1);
  if (member) {
    const key = JSON.stringify([file.bytePath, file.members]);
    if (unpacked?.key !== key)
      unpacked = { key, bytes: withArchive(containerOf(file), (zip) => readMember(zip, member)) };
    return use(unpacked.bytes);
  }
  const descriptor = openSync(bytesOfPath(file.bytePath), "r");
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
