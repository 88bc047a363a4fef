// The file of rows. It is a batch's only state: whatever stops a run, the rows that it holds are what has been done.
import { appendFileSync, closeSync, openSync, readSync, statSync, truncateSync } from "node:fs";
import { refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { fileError, onFile } from "../node/file-error.js";
import { rewriteInput } from "../node/files.js";
import { upgraded } from "./earlier-rows.js";
import { ROW_FORMAT, type Row, rowSchema } from "./row.js";
import { CSV_HEADING, csvUnder, JSON_LINES, type RowText } from "./row-text.js";

/** A line with its ending. In CSV, a line break between quotes ends none: a user's own cell may hold one. */
interface StoredRecord {
  readonly bytes: Buffer;
  readonly line: number;
}

const CHUNK_BYTES = 1024 * 1024;
const [NEWLINE, QUOTE] = [0x0a, 0x22];

export class ResultsFile {
  private readonly path: string;
  private readonly isCsv: boolean;
  private readonly descriptor: number;
  /** Until a CSV's heading has been read, its columns are not known. */
  private text: RowText | undefined;
  /** The bytes that this run has read or written. */
  private size = 0;

  /**
   * Opens the file for more rows, once `onRow` has had those in it. A half-written last row is dropped. Throws an
   * `InputError`, and changes nothing, if any other line is no row, or if the file exists and `resume` is not set.
   */
  constructor(path: string, resume: boolean, onRow: (row: Row) => void) {
    this.path = path;
    this.isCsv = /\.csv$/i.test(path);
    this.text = this.isCsv ? undefined : JSON_LINES;
    try {
      this.descriptor = openSync(path, resume ? "a" : "ax");
    } catch (thrown) {
      if ((thrown as NodeJS.ErrnoException).code === "EEXIST")
        refuse("output-exists", "It exists already. Add --resume to go on with it, or give another --out.", {
          file: path,
        });
      throw fileError(thrown, "write", path);
    }
    try {
      this.readToEnd(onRow);
    } catch (thrown) {
      this.close();
      throw thrown;
    }
  }

  append(row: Row): void {
    if (!this.text) this.write(CSV_HEADING);
    this.text ??= csvUnder(CSV_HEADING) as RowText;
    this.write(this.text.format(row));
  }

  /** Ends the appending. It must come before `prune`, since Windows cannot replace a file that is open. */
  close(): void {
    closeSync(this.descriptor);
  }

  *rows(): Generator<Row, void> {
    for (const { row } of this.entries()) if (row) yield upgraded(row);
  }

  /** Keeps only the last row of each file that is `wanted`, with the user's notes from its earlier rows. */
  async prune(wanted: (file: string) => boolean): Promise<void> {
    // By file, and a heading or a blank line by its number.
    const kept = new Map<string | number, Buffer>();
    for (const { row, line, bytes } of this.entries()) {
      const key = row?.file ?? line;
      const earlier = kept.get(key);
      kept.delete(key);
      if (!row || wanted(row.file)) kept.set(key, (earlier && this.text?.withNotes(bytes, earlier)) ?? bytes);
    }
    this.checkAlone();
    await rewriteInput(Buffer.concat([...kept.values()]), this.path);
  }

  private readToEnd(onRow: (row: Row) => void): void {
    for (const { row, bytes } of this.entries()) {
      if (row) onRow(upgraded(row));
      this.size += bytes.length;
      if (bytes.at(-1) === NEWLINE) continue;
      // A last row with all its JSON is kept. It lacks its line ending, and in a CSV maybe the cells after the JSON.
      const [text, whole = ""] = [bytes.toString(), row && this.text?.format(row)];
      this.checkAlone();
      if (row) this.write(whole.startsWith(text) ? whole.slice(text.length) : "\n");
      else this.cutTo(this.size - bytes.length);
    }
  }

  /** Every record, with its row unless it is the heading, a blank line or a half-written last row. */
  private *entries(): Generator<StoredRecord & { readonly row: Row | undefined }, void> {
    let isFirst = true;
    for (const { bytes, line } of this.records()) {
      const text = bytes.toString();
      const isWhole = text.endsWith("\n");
      if (this.isCsv && isFirst) this.text = isWhole ? csvUnder(text) : undefined;
      const json = this.isCsv && isFirst && this.text ? "" : this.text?.jsonOf(text);
      const row = json ? this.parse(json, line) : undefined;
      // A half-written first line is only dropped if it opens as ours do: this may be someone's other file.
      if (!row && json !== "" && (isWhole || (isFirst && !this.opensAsOurs(text))))
        this.refuseLine(line, isFirst);
      yield { bytes, line, row };
      isFirst &&= text.trim() === "";
    }
  }

  /** Synchronous, so that rows never interleave and a signal's handler never runs within one. */
  private write(text: string): void {
    this.checkAlone();
    try {
      appendFileSync(this.descriptor, text);
    } catch (thrown) {
      this.cutTo(this.size);
      throw fileError(thrown, "write", this.path);
    }
    this.size += Buffer.byteLength(text);
  }

  /** By its name, since Windows cannot truncate what was opened for appending. */
  private cutTo(size: number): void {
    onFile("write", this.path, () => truncateSync(this.path, size));
    this.size = size;
  }

  /** Of two runs on one file, the first to find a row that it has not seen stops. Unlike a lock, this cannot go stale. */
  private checkAlone(): void {
    if (statSync(this.path, { throwIfNoEntry: false })?.size === this.size) return;
    const message =
      "Another batch, or another program, is writing to it, so this run has stopped. Once that has ended, --resume adds any row that is missing.";
    refuse("output-in-use", message, { file: this.path });
  }

  private parse(json: string, line: number): Row | undefined {
    let stored: { warscoreBatch?: unknown } | null;
    try {
      stored = JSON.parse(json) as typeof stored;
    } catch {
      return undefined;
    }
    if (typeof stored?.warscoreBatch === "number" && stored.warscoreBatch > ROW_FORMAT) {
      const message = `The row is in format ${stored.warscoreBatch}, and this release reads format ${ROW_FORMAT}. Upgrade warscore.`;
      refuse("later-format", message, { file: this.path, line });
    }
    return rowSchema.safeParse(stored).data;
  }

  private opensAsOurs(text: string): boolean {
    // A cut within the byte-order mark leaves a character that cannot be decoded.
    if (this.isCsv) return text === "\ufffd" || CSV_HEADING.startsWith(text);
    return '{"file":"'.startsWith(text) || text.startsWith('{"file":"');
  }

  private refuseLine(line: number, isFirst: boolean): never {
    const message = isFirst
      ? `This is not the results of a batch${this.isCsv ? ", in UTF-8 and with a first line that names the json column" : ""}. Give another --out.`
      : "The line is not a row of a batch. Delete it, and --resume will analyse its file again.";
    return refuse("bad-row", message, { file: this.path, line });
  }

  private *records(): Generator<StoredRecord, void> {
    let [line, rest] = [1, Buffer.alloc(0)];
    const descriptor = openSync(this.path, "r");
    try {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
        rest = Buffer.concat([rest, chunk.subarray(0, size)]);
        for (let end = this.endOf(rest); end > 0; end = this.endOf(rest)) {
          yield { bytes: rest.subarray(0, end), line };
          line += rest.toString("latin1", 0, end).split("\n").length - 1;
          rest = rest.subarray(end);
        }
        if (rest.length > LIMITS.lineLength) this.refuseLine(line, line === 1);
      }
    } finally {
      closeSync(descriptor);
    }
    // Our own rows are one line each, so this is a stray quote, and what follows it is not to be cut off.
    if (rest.includes(NEWLINE)) this.refuseLine(line, line === 1);
    if (rest.length > 0) yield { bytes: rest, line };
  }

  /** The length of the first whole record, or 0. */
  private endOf(bytes: Buffer): number {
    if (!this.isCsv) return bytes.indexOf(NEWLINE) + 1;
    let quoted = false;
    for (let i = 0; i < bytes.length; i++) {
      if (bytes[i] === QUOTE) quoted = !quoted;
      else if (bytes[i] === NEWLINE && !quoted) return i + 1;
    }
    return 0;
  }
}
