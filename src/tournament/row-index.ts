// A few hundred bytes about each row of a table: enough to tell which files to read again, and which are copies.
import { type Recording, recordingOf, withoutCopies } from "./copies.js";
import { outlineOf } from "./earlier-rows.js";
import { digestOf } from "./fingerprint.js";
import type { Failure, FileResult, Row } from "./row.js";
import type { StoredFile } from "./stored-file.js";

interface MatchEntry extends Recording {
  readonly ok: true;
  readonly file: string;
  readonly outline: string;
  /** An earlier release's row has none, until its file has been read again and agrees with it. */
  readonly digest: string | undefined;
}

export class RowIndex {
  /** Whether the table has a row that was replaced by a later one, or a failure that no longer holds. */
  hasOutdatedRows = false;
  private readonly entries = new Map<string, MatchEntry | Failure>();

  add(row: Row): void {
    this.hasOutdatedRows ||= this.has(row.file);
    this.entries.set(row.file, entryOf(row.file, row));
  }

  has(file: string): boolean {
    return this.entries.has(file);
  }

  /** Those that are new, changed or had failed. It goes by content, since a copied folder has new dates. */
  async toRead(files: readonly StoredFile[]): Promise<StoredFile[]> {
    const names = new Set(files.map(({ file }) => file));
    for (const [name, entry] of this.entries) {
      if (entry.ok || names.has(name)) continue;
      // What could not be opened has been renamed, or is a folder or a zip that can now be listed.
      if (entry.error.code === "cannot-read" || files.some(({ file }) => file.startsWith(`${name}/`)))
        this.dropFailure(name);
    }
    const waiting: StoredFile[] = [];
    for (const stored of files) {
      const entry = this.entries.get(stored.file);
      if (!entry?.ok || !entry.digest || entry.digest !== (await digestOf(stored).catch(() => "")))
        waiting.push(stored);
    }
    return waiting;
  }

  /** Notes what reading a file gave, which is `null` if it holds no match. Returns whether that is a new row. */
  needsRow(file: string, result: FileResult | null): result is FileResult {
    const entry = this.entries.get(file);
    if (!result) this.dropFailure(file);
    if (!result) return false;
    const isNew = !entry || replaces(result, entry);
    this.hasOutdatedRows ||= isNew && entry !== undefined;
    if (isNew || result.ok) this.entries.set(file, entryOf(file, result));
    return isNew;
  }

  /** One file for each match. An earlier release's row whose file has gone takes the id of a row just like it. */
  originals(): Set<string> {
    const matches = [...this.entries.values()].filter((entry) => entry.ok);
    const byOutline = new Map(matches.filter(({ digest }) => digest).map((entry) => [entry.outline, entry]));
    const identified = matches.map((entry) => {
      const { id, trail } = (entry.digest ? undefined : byOutline.get(entry.outline)) ?? entry;
      return { ...entry, id, trail };
    });
    return new Set([...withoutCopies(identified)].map(({ file }) => file));
  }

  private dropFailure(file: string): void {
    if (this.entries.get(file)?.ok === false) this.hasOutdatedRows = this.entries.delete(file);
  }
}

function entryOf(file: string, result: FileResult): MatchEntry | Failure {
  if (!result.ok) return result;
  const { digest, match } = result;
  return { ok: true, file, digest, outline: outlineOf(match), ...recordingOf(match) };
}

function replaces(result: FileResult, entry: MatchEntry | Failure): boolean {
  if (!entry.ok) return result.ok || result.error.message !== entry.error.message;
  if (result.ok) return entry.digest !== undefined || entry.outline !== outlineOf(result.match);
  const { code } = result.error;
  // The row may be all that is left of a match whose file was wiped.
  if (["unknown-format", "empty-file", "cannot-read"].includes(code)) return false;
  // Without a digest, these do not show that the file has changed: an earlier release guessed encodings.
  return entry.digest !== undefined || !["timed-out", "crashed", "not-unicode"].includes(code);
}
