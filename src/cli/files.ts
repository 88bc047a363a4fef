// Reading and writing files, with failures turned into messages that name the file and the cause.
import { createReadStream } from "node:fs";
import { chmod, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { MatchFile } from "../formats/format.js";
import { readMatch } from "../formats/read-match.js";
import { error, InputError, refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";

export const CHUNK_BYTES = 1024 * 1024;

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than the system allows",
  EROFS: "the disk is read-only",
};

/** What to throw for a failed call to the system. Anything else is left alone. */
export function fileError(thrown: unknown, verb: "read" | "write", file: string): unknown {
  const { code, syscall, message } = thrown as NodeJS.ErrnoException;
  if (code === undefined || syscall === undefined) return thrown;
  return new InputError([
    error(`cannot-${verb}`, `Cannot ${verb} it: ${CAUSES[code] ?? message}.`, { file }),
  ]);
}

/** The name to show for a path, where `-` is standard input. */
export function nameOf(path: string): string {
  return path === "-" ? "(standard input)" : path;
}

export async function* readChunks(path: string): AsyncGenerator<Uint8Array, void> {
  try {
    yield* (
      path === "-" ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES })
    ) as AsyncIterable<Uint8Array>;
  } catch (thrown) {
    throw fileError(thrown, "read", nameOf(path));
  }
}

export async function gather(chunks: AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > LIMITS.fileBytes)
      refuse("too-large", `The file is larger than the limit of ${LIMITS.fileBytes} bytes.`, { file: name });
    pieces.push(chunk);
  }
  const { buffer, byteOffset } = Buffer.concat(pieces);
  return new Uint8Array(buffer, byteOffset, size);
}

/** A whole file, or standard input for `-`. */
export function readInput(path: string): Promise<Uint8Array> {
  return gather(readChunks(path), nameOf(path));
}

export async function readMatchFile(path: string): Promise<MatchFile> {
  return readMatch(await readInput(path), { name: nameOf(path) });
}

/** Writes to a file, which appears whole or not at all, or to standard output when there is none or it is `-`. */
export async function writeOutput(content: string | Uint8Array, path = "-"): Promise<void> {
  if (path === "-") {
    process.stdout.write(content);
    return;
  }
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe has no earlier content to protect, and must not be replaced.
    if (existing && !existing.isFile()) await writeFile(path, content);
    else await replaceFile(existing ? await realpath(path) : path, content, existing?.mode);
  } catch (thrown) {
    throw fileError(thrown, "write", path);
  }
}

async function replaceFile(
  path: string,
  content: string | Uint8Array,
  mode: number | undefined,
): Promise<void> {
  const draft = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  try {
    await writeFile(draft, content);
    if (mode !== undefined) await chmod(draft, mode);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
