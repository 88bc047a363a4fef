// What a table holds already, and so which files are read again and which of its rows give way.
import { createHash } from "node:crypto";
import { refuse } from "../model/diagnostics.js";
import { outlineOf } from "./earlier-rows.js";
import { shortDigestOf } from "./fingerprint.js";
import type { Identity } from "./identity.js";
import type { FileResult, Row } from "./row.js";
import { chunksOfFile } from "./stored-file.js";
import type { Found } from "./walk.js";

/** One of the three is given. */
interface Held {
  readonly digest?: string;
  /** Of an earlier release's row. */
  readonly outline?: string;
  /** A failure's message. */
  readonly cause?: string;
}

export class Resumption {
  /** The files of an earlier release's rows that were read again, and say what they did. */
  readonly reread = new Map<string, Identity>();
  /** Failures that are none any more, and have no other row to give way to. */
  readonly withdrawn = new Set<string>();
  private readonly held = new Map<string, Held>();
  private readonly unchanged = new Set<string>();

  /** Throws an `InputError` if the rows were made under other rules. */
  constructor(rows: Iterable<Row>, rulesId: string, out: string) {
    for (const row of rows) {
      if (row.rulesId !== rulesId) {
        const message =
          "Its rows were made under other rules. Give the same --rules, --set, --plugin and --encoding as then, or another --out.";
        refuse("rules-changed", message, { file: out });
      }
      if (!row.ok) this.held.set(row.file, { cause: row.error.message });
      else this.held.set(row.file, row.digest ? { digest: row.digest } : { outline: outlineOf(row.match) });
    }
  }

  /** Goes by content: a copied folder has new dates, and an edit may keep both the date and the size. */
  async compare(files: Iterable<Found>): Promise<void> {
    if (this.held.size === 0) return;
    for (const found of files) {
      const { file } = found;
      const digest = this.held.get(file)?.digest;
      if (digest && digest === (await digestOf(found).catch(() => undefined))) this.unchanged.add(file);
      // A zip or a folder that could not be listed now can be.
      for (const { index } of file.matchAll(/\//g))
        for (const end of [index, index + 1]) this.withdraw(file.slice(0, end));
    }
  }

  isDone(file: string): boolean {
    return this.unchanged.has(file);
  }

  /** Notes what reading a file gave, which is `null` if it holds no match. Returns whether that takes a new row. */
  takes(file: string, result: FileResult | null): result is FileResult {
    const held = this.held.get(file);
    if (!result) this.withdraw(file);
    if (!result || !held) return result !== null;
    if (!result.ok) {
      const { code, message } = result.error;
      if (held.cause) return held.cause !== message;
      // A row may be all that is left of a match whose file was wiped, just as if it was deleted.
      if (["unknown-format", "empty-file", "cannot-read"].includes(code)) return false;
      // Nothing shows that the file of an earlier release's row has changed.
      return !held.outline || !["timed-out", "crashed"].includes(code);
    }
    if (held.outline !== outlineOf(result.match)) return true;
    this.reread.set(file, { id: result.match.id, trail: result.match.trail });
    return false;
  }

  private withdraw(file: string): void {
    if (this.held.get(file)?.cause) this.withdrawn.add(file);
  }
}

async function digestOf(file: Found): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of chunksOfFile(file)) hash.update(chunk);
  return shortDigestOf(hash);
}
