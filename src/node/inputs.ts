// The files that this run reads, so that no output takes the place of one.
import { fstatSync, realpathSync, statSync } from "node:fs";

/** A path, or the descriptor of a standard stream. */
type File = string | number;

export const [STANDARD_INPUT, STANDARD_OUTPUT] = [0, 1];

const inputs = new Set<string>();

/** A command's arguments, and whatever `readChunks` reads, are noted already. `-` is standard input. */
export function noteInput(path: string): void {
  inputs.add(path);
}

export function inputThatIs(file: File): string | undefined {
  const identity = identityOf(file);
  return (
    identity && [...inputs].find((path) => identityOf(path === "-" ? STANDARD_INPUT : path) === identity)
  );
}

/** Told by its name, `\\.\pipe\NAME`. To ask Windows about it would connect to it, and `isFIFO` is never true there. */
export function isWindowsPipe(path: string): boolean {
  return process.platform === "win32" && /^[\\/]{2}[.?][\\/]pipe[\\/]/i.test(path);
}

/** The same for every link to a file and every spelling of its name. A pipe, a device or a folder has none. */
export function identityOf(file: File): string | undefined {
  if (typeof file === "string" && isWindowsPipe(file)) return undefined;
  try {
    // In BigInts, since a file's number on NTFS has 64 bits.
    const stats =
      typeof file === "string" ? statSync(file, { bigint: true }) : fstatSync(file, { bigint: true });
    if (!stats.isFile()) return undefined;
    if (stats.ino !== 0n) return `${stats.dev}:${stats.ino}`;
    // Some network drives give every file the number 0.
    return typeof file === "string" ? realpathSync.native(file) : undefined;
  } catch {
    return undefined;
  }
}
