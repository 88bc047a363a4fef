// Follows a file by its name. It is polled, since change notices are lost on network shares and in containers.
import { createHash, type Hash } from "node:crypto";
import type { Stats } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";

export type Change =
  /** `more` is whether the file already goes on after them. */
  | { readonly type: "bytes"; readonly bytes: Uint8Array; readonly more: boolean }
  /** It no longer begins with what has been read. Its bytes follow, from the first. */
  | { readonly type: "replaced" }
  | { readonly type: "missing" }
  | { readonly type: "quiet" };

const CHUNK_BYTES = 256 * 1024;
/** How much of each end of what has been read is compared whenever the file grows. */
const MARGIN_BYTES = 64 * 1024;

export class Tail {
  private readonly path: string;
  /** The file as it last was, unless it has been missing since. */
  private seen: Stats | undefined;
  private offset = 0;
  private first: Buffer = Buffer.alloc(0);
  private last: Buffer = Buffer.alloc(0);
  private hash: Hash = createHash("sha256");

  constructor(path: string) {
    this.path = path;
  }

  /** What has happened since the last call. The file is not held open, so its writer may move or delete it. */
  async next(): Promise<Change> {
    let file: FileHandle;
    try {
      file = await open(this.path);
    } catch (thrown) {
      const { code } = thrown as NodeJS.ErrnoException;
      // Windows refuses to open a file while its writer has it locked.
      if (code === "EBUSY") return { type: "quiet" };
      if (code !== "ENOENT") throw thrown;
      this.seen = undefined;
      return { type: "missing" };
    }
    try {
      return await this.look(file);
    } finally {
      await file.close();
    }
  }

  private async look(file: FileHandle): Promise<Change> {
    const stats = await file.stat();
    // Read before comparing: bytes of a file that was rewritten in between are then never taken for more of the old.
    const bytes = await readAt(file, this.offset, Math.min(CHUNK_BYTES, stats.size - this.offset));
    const continues = this.offset === 0 || (await this.continues(file, stats));
    this.seen = stats;
    if (!continues) {
      [this.offset, this.first, this.last] = [0, Buffer.alloc(0), Buffer.alloc(0)];
      this.hash = createHash("sha256");
      return { type: "replaced" };
    }
    if (bytes.length === 0) return { type: "quiet" };
    if (this.offset < MARGIN_BYTES) this.first = Buffer.concat([this.first, bytes]).subarray(0, MARGIN_BYTES);
    this.last = Buffer.concat([this.last, bytes]).subarray(-MARGIN_BYTES);
    this.offset += bytes.length;
    this.hash.update(bytes);
    return { type: "bytes", bytes, more: this.offset < stats.size };
  }

  private async continues(file: FileHandle, { ino, size, mtimeMs }: Stats): Promise<boolean> {
    const { seen, offset, first, last } = this;
    if (size < offset) return false;
    // Some writers add to a copy and then give it the file's name.
    if (ino !== seen?.ino) return this.isUnchanged(file);
    // It was written to and did not grow: a mere touch, or an edit anywhere in it.
    if (size === offset && mtimeMs !== seen.mtimeMs) return this.isUnchanged(file);
    return (
      first.equals(await readAt(file, 0, first.length)) &&
      last.equals(await readAt(file, offset - last.length, last.length))
    );
  }

  /** Whether it still begins with all that has been read. */
  private async isUnchanged(file: FileHandle): Promise<boolean> {
    const hash = createHash("sha256");
    for (let from = 0; from < this.offset; from += CHUNK_BYTES)
      hash.update(await readAt(file, from, Math.min(CHUNK_BYTES, this.offset - from)));
    return hash.digest().equals(this.hash.copy().digest());
  }
}

async function readAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  if (length <= 0) return Buffer.alloc(0);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}
