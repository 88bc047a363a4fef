// The file of rows. It is a batch's only state: whatever stops a run, the rows that it holds are what has been done.
import { appendFileSync, closeSync, fstatSync, openSync, readSync, truncateSync } from "node:fs";
import { refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { fileError } from "../node/file-error.js";
import { rewriteInput } from "../node/files.js";
import { upgraded } from "./earlier-rows.js";
import { ROW_FORMAT, type Row, rowSchema } from "./row.js";
import { CSV_HEADING, csvUnder, JSON_LINES, type RowText } from "./row-text.js";

interface StoredRecord {
  readonly bytes: Buffer;
  readonly text: string;
  readonly line: number;
  /** Where it begins, in bytes. */
  readonly offset: number;
}

const CHUNK_BYTES = 64 * 1024;
const [NEWLINE, QUOTE] = [0x0a, 0x22];

export class ResultsFile {
  private readonly path: string;
  private readonly isCsv: boolean;
  private descriptor: number;
  private isOpen = true;
  private text: RowText | undefined;
  /** Where a half-written last row begins. */
  private cutAt: number | undefined;
  /** What a whole last row lacks: its line ending, and in a CSV any cells after its JSON. */
  private ending = "\n";
  /** The bytes that this run has read or written. */
  private size = 0;

  /** Changes nothing in a file that exists, and refuses one unless `resume` is set. */
  constructor(path: string, resume: boolean) {
    this.path = path;
    this.isCsv = /\.csv$/i.test(path);
    this.text = this.isCsv ? undefined : JSON_LINES;
    try {
      this.descriptor = openSync(path, resume ? "a+" : "ax+");
    } catch (thrown) {
      if ((thrown as NodeJS.ErrnoException).code === "EEXIST")
        refuse("output-exists", "It exists already. Add --resume to go on with it, or give another --out.", {
          file: path,
        });
      throw fileError(thrown, "write", path);
    }
  }

  /** The whole rows, from the top. Throws an `InputError` for a line that is no row, unless it is a half-written last one. */
  *rows(): Generator<Row, void> {
    for (const { row } of this.entries()) if (row) yield upgraded(row);
  }

  /** Readies the file for more rows, once `rows` has been read to its end. */
  mend(): void {
    const { descriptor } = this;
    this.checkAlone();
    if (this.cutAt !== undefined) this.cutTo(this.cutAt);
    this.cutAt = undefined;
    const last = Buffer.of(NEWLINE);
    if (this.size > 0) readSync(descriptor, last, 0, 1, this.size - 1);
    if (last[0] !== NEWLINE) this.write(this.ending);
    if (this.text) return;
    this.text = csvUnder(CSV_HEADING);
    this.write(CSV_HEADING);
  }

  append(row: Row): void {
    if (!this.text) throw new Error("Call mend before append.");
    this.write(this.text.format(row));
  }

  /**
   * Leaves each file its last row alone, and the `withdrawn` none. The table is replaced whole or not at all, and a
   * run that is stopped before then leaves the work to the next.
   */
  async prune(withdrawn: ReadonlySet<string>): Promise<void> {
    const lastLines = new Map<string, number>();
    let rows = 0;
    for (const { row, line } of this.entries()) {
      rows += Number(row !== undefined);
      if (row && (row.ok || !withdrawn.has(row.file))) lastLines.set(row.file, line);
    }
    if (rows === lastLines.size) return;
    const kept: Buffer[] = [];
    const replaced = new Map<string, Buffer>();
    for (const { row, line, bytes } of this.entries()) {
      const earlier = row && replaced.get(row.file);
      const record = (earlier && this.text?.withNotes(bytes, earlier)) ?? bytes;
      if (row && lastLines.get(row.file) !== line) replaced.set(row.file, record);
      else kept.push(record);
    }
    this.checkAlone();
    // Windows cannot replace a file that is open.
    this.close();
    await rewriteInput(Buffer.concat(kept), this.path);
    this.descriptor = openSync(this.path, "a+");
    this.isOpen = true;
  }

  close(): void {
    if (this.isOpen) closeSync(this.descriptor);
    this.isOpen = false;
  }

  /** Every record, with the row that it holds, if it is no heading, blank line or scrap. */
  private *entries(): Generator<StoredRecord & { readonly row: Row | undefined }, void> {
    let isFirst = true;
    for (const record of this.records()) {
      const unfinished = !record.text.endsWith("\n");
      if (this.isCsv && isFirst) this.text = unfinished ? undefined : csvUnder(record.text);
      const json: string | undefined =
        this.isCsv && isFirst && this.text ? "" : this.text?.jsonOf(record.text);
      const row: Row | undefined = json ? this.parse(json, record) : undefined;
      if (!row && json !== "") {
        // With nothing before it, a scrap is only dropped if it opens as ours do: it may be someone's other file.
        if (!unfinished || (isFirst && !this.opensAsOurs(record.text))) this.refuseRecord(record, isFirst);
        this.cutAt = record.offset;
      }
      const whole: string | undefined = row && unfinished ? this.text?.format(row) : undefined;
      if (whole?.startsWith(record.text)) this.ending = whole.slice(record.text.length);
      yield { ...record, row };
      isFirst &&= record.text.trim() === "";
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
    try {
      truncateSync(this.path, size);
    } catch (thrown) {
      throw fileError(thrown, "write", this.path);
    }
    this.size = size;
  }

  /** Of two runs on one file, the first to find a row that it has not seen stops. Unlike a lock, this cannot go stale. */
  private checkAlone(): void {
    if (fstatSync(this.descriptor).size === this.size) return;
    const message =
      "Another batch, or another program, is writing to it, so this run has stopped. Once that has ended, --resume adds any row that is missing.";
    refuse("output-in-use", message, { file: this.path });
  }

  private parse(json: string, { line }: StoredRecord): Row | undefined {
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

  private refuseRecord({ line }: Pick<StoredRecord, "line">, isFirst: boolean): never {
    const message = isFirst
      ? `This is not the results of a batch${this.isCsv ? ", in UTF-8 and with a first line that names the json column" : ""}. Give another --out.`
      : "The line is not a row of a batch. Delete it, and --resume will analyse its file again.";
    return refuse("bad-row", message, { file: this.path, line });
  }

  /** Lines, with their endings. In CSV, a line break between quotes ends none: a user's own cell may hold one. */
  private *records(): Generator<StoredRecord, void> {
    let [offset, line] = [0, 1];
    let rest = Buffer.alloc(0);
    for (;;) {
      const chunk = Buffer.allocUnsafe(Math.max(CHUNK_BYTES, rest.length));
      const size = readSync(this.descriptor, chunk, 0, chunk.length, offset + rest.length);
      if (size === 0) break;
      rest = Buffer.concat([rest, chunk.subarray(0, size)]);
      for (let end = this.endOf(rest); end > 0; end = this.endOf(rest)) {
        const text = rest.toString("utf8", 0, end);
        yield { bytes: rest.subarray(0, end), text, line, offset };
        line += text.split("\n").length - 1;
        offset += end;
        rest = rest.subarray(end);
      }
      if (rest.length > LIMITS.lineLength) this.refuseRecord({ line }, line === 1);
    }
    this.size = offset + rest.length;
    if (rest.length === 0) return;
    const text = rest.toString();
    // Our own rows are one line each, so this is a stray quote, and what follows it is not to be cut off.
    if (text.includes("\n")) this.refuseRecord({ line }, line === 1);
    yield { bytes: rest, text, line, offset };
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
