// Reading and writing files, with failures turned into messages that name the file and the cause.
import {
  accessSync,
  closeSync,
  constants,
  createReadStream,
  openSync,
  readSync,
  realpathSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { chmod, lstat, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { Socket } from "node:net";
import { dirname, join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { escapeControls, printable } from "../export/text.js";
import type { MatchFile } from "../formats/format.js";
import { type ReadMatchOptions, readMatch } from "../reading/read-match.js";
import { isZip } from "../formats/zip.js";
import { USE_BATCH } from "../formats/zipped-file.js";
import { type Diagnostic, formatDiagnostic, refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { STORED_OPENING_BYTES } from "../formats/open-file.js";
import { fileError, onFile } from "./file-error.js";
import { identityOf, inputThatIs, isWindowsPipe, noteInput, STANDARD_OUTPUT } from "./inputs.js";

const CHUNK_BYTES = 1024 * 1024;
export const OUTPUT_NAME = "(standard output)";

/** The name to show for a path, where `-` is standard input. */
export function nameOf(path: string): string {
  return path === "-" ? "(standard input)" : path;
}

/** Nothing for what is missing, or is a pipe of Windows. */
export async function statOf(path: string): Promise<Stats | undefined> {
  return path === "-" || isWindowsPipe(path) ? undefined : stat(path).catch(() => undefined);
}

export async function* readChunks(path: string): AsyncGenerator<Uint8Array, void> {
  noteInput(path);
  try {
    yield* (
      path === "-" ? process.stdin : createReadStream(path, { highWaterMark: CHUNK_BYTES })
    ) as AsyncIterable<Uint8Array>;
  } catch (thrown) {
    throw fileError(thrown, "read", nameOf(path));
  }
}

/** Enough of a file to tell its format. */
export function openingOnDisk(path: string): Uint8Array {
  const [descriptor, bytes] = [openSync(path, "r"), new Uint8Array(STORED_OPENING_BYTES)];
  try {
    return bytes.subarray(0, readSync(descriptor, bytes));
  } finally {
    closeSync(descriptor);
  }
}

export async function gather(chunks: AsyncIterable<Uint8Array>, name: string): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > LIMITS.fileBytes) {
      const remedy = isZip(pieces[0] ?? chunk) ? ` ${USE_BATCH}` : "";
      refuse("too-large", `The file is larger than the limit of ${LIMITS.fileBytes} bytes.${remedy}`, {
        file: name,
      });
    }
    pieces.push(chunk);
  }
  const { buffer, byteOffset } = Buffer.concat(pieces);
  return new Uint8Array(buffer, byteOffset, size);
}

/** A whole file, or standard input for `-`. */
export function readInput(path: string): Promise<Uint8Array> {
  return gather(readChunks(path), nameOf(path));
}

/** Of a command's options, those that say how to read the file at `path`. */
export function readOptionsOf(path: string, { encoding, plugins }: ReadMatchOptions) {
  return { encoding, plugins, name: nameOf(path) };
}

export async function readMatchFile(path: string, reading: ReadMatchOptions): Promise<MatchFile> {
  return readMatch(await readInput(path), readOptionsOf(path, reading));
}

/**
 * The one way to give a result: to a file, which appears whole or not at all, or to standard output when there is none
 * or it is `-`. Throws an `InputError` as `checkOutput` does, or if any of it cannot be written.
 */
export async function writeOutput(content: string | Uint8Array, path = "-"): Promise<void> {
  checkOutput(path);
  if (isStandardOutput(path)) print(content);
  else await replaceFile(content, path);
}

/** As `writeOutput`, and gzipped if the name ends in `.gz`. */
export function writeLog(text: string, path = "-"): Promise<void> {
  return writeOutput(path.toLowerCase().endsWith(".gz") ? gzipSync(text) : text, path);
}

/** /dev/stdout counts too: replacing the file behind it would undo a shell's `>>`. */
function isStandardOutput(path: string): boolean {
  const identity = path === "-" ? undefined : identityOf(path);
  return path === "-" || (identity !== undefined && identity === identityOf(STANDARD_OUTPUT));
}

/** Throws an `InputError` if the file is one that this run reads, or cannot be written. */
export function checkOutput(path: string): void {
  const input = inputThatIs(path === "-" ? STANDARD_OUTPUT : path);
  if (input !== undefined) {
    const which = input === path ? "an input" : `the same file as ${nameOf(input)}, an input`;
    refuse("output-is-input", `It is ${which} of this command. Give the output another name.`, {
      file: path === "-" ? OUTPUT_NAME : path,
    });
  }
  if (!isStandardOutput(path)) checkWritable(path);
}

/** As `writeOutput`, for a command whose very job is to change the file that it read. */
export async function rewriteInput(content: Uint8Array, path: string): Promise<void> {
  checkWritable(path);
  await replaceFile(content, path);
}

/** Writes to standard output. Throws an `InputError` if a file behind it cannot take all. */
export function print(content: string | Uint8Array): void {
  // A pipe or a terminal.
  if (process.stdout instanceof Socket) {
    process.stdout.write(
      process.stdout.isTTY && typeof content === "string" ? escapeControls(content) : content,
    );
    return;
  }
  // Node's own stream for a file does not notice if only a part was written.
  onFile("write", OUTPUT_NAME, () => writeFileSync(STANDARD_OUTPUT, content));
}

/** Diagnostics go to standard error, so that results can be piped. */
export function printDiagnostics(diagnostics: readonly Diagnostic[]): void {
  for (const diagnostic of diagnostics) process.stderr.write(`${printable(formatDiagnostic(diagnostic))}\n`);
}

export function printJson(value: unknown): void {
  print(`${JSON.stringify(value)}\n`);
}

function checkWritable(path: string): void {
  if (isWindowsPipe(path)) return;
  onFile("write", path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory() || path.endsWith("/") || path.endsWith(sep))
      refuse("cannot-write", "Cannot write it: it is a folder.", { file: path });
    if (existing) {
      // A rename would replace a write-protected file, and `access` lets root write to anything. So the mode is checked.
      if ((existing.mode & 0o222) === 0)
        refuse("cannot-write", "Cannot write it: it is write-protected.", { file: path });
      accessSync(path, constants.W_OK);
      if (!existing.isFile()) return;
    }
    // On Windows `access` ignores a folder's permissions, so a trial file is written.
    const trial = temporaryBeside(existing ? realpathSync(path) : path);
    writeFileSync(trial, "", { flag: "wx" });
    rmSync(trial);
  });
}

async function replaceFile(content: string | Uint8Array, path: string): Promise<void> {
  try {
    const existing = await statOf(path);
    // A device, a pipe or a link to a new file has no earlier content to protect, and must not be replaced.
    if (isWindowsPipe(path) || (existing ? !existing.isFile() : await lstat(path).catch(() => false)))
      await writeFile(path, content);
    else await writeAndRename(content, existing ? await realpath(path) : path, existing?.mode);
  } catch (thrown) {
    throw fileError(thrown, "write", path);
  }
}

/** Not named after the file, whose name may be as long as a name can be. */
function temporaryBeside(path: string): string {
  return join(dirname(path), `.warscore-${process.pid}-${Math.random().toString(36).slice(2, 8)}.tmp`);
}

async function writeAndRename(
  content: string | Uint8Array,
  path: string,
  mode: number | undefined,
): Promise<void> {
  const temporary = temporaryBeside(path);
  // Flushed if it replaces a file, so that a power cut cannot lose both.
  const settings = { flag: "wx", flush: mode !== undefined };
  try {
    await writeFile(temporary, content, settings);
    if (mode !== undefined) await chmod(temporary, mode);
    await rename(temporary, path);
  } finally {
    await rm(temporary, { force: true });
  }
}
