// The MPQ archive that a replay is stored in, as far as replays use it.
import { InputError, refuse } from "../../../model/diagnostics.js";
import { bunzip2 } from "./bzip2.js";

const PREAMBLE_SIGNATURE = 0x1b51504d;
const ARCHIVE_SIGNATURE = 0x1a51504d;
const ROW_WORDS = 4;
const FLAGS = { present: 0x80000000, onePiece: 0x01000000, encrypted: 0x10000 };
const BZIP2_METHOD = 0x10;

/** Ten times the tracker stream of the longest game seen. Its events must fit in memory too. */
export const MAX_MEMBER_BYTES = 32 * 1024 * 1024;

/** The format's fixed table of pseudo-random words, for hashing names and scrambling tables. */
export const CRYPT_TABLE = cryptTable();

function cryptTable(): Uint32Array {
  const table = new Uint32Array(1280);
  let seed = 0x00100001;
  const draw = () => (seed = (seed * 125 + 3) % 0x2aaaab) & 0xffff;
  for (let i = 0; i < 256; i++) for (let j = 0; j < 5; j++) table[256 * j + i] = (draw() << 16) | draw();
  return table;
}

export function hashName(name: string, kind: 1 | 2 | 3): number {
  let [a, b] = [0x7fed7fed, 0xeeeeeeee];
  for (const letter of name.toUpperCase()) {
    const code = letter.charCodeAt(0);
    a = ((CRYPT_TABLE[256 * kind + code] ?? 0) ^ (a + b)) >>> 0;
    b = (33 * b + a + code + 3) >>> 0;
  }
  return a;
}

export function isMpq(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && viewOf(bytes).getUint32(0, true) === PREAMBLE_SIGNATURE;
}

export interface Archive {
  /** What precedes the archive proper: the replay's header. */
  readonly preamble: Uint8Array;
  /** Unpacks a member and hands it to `parse`, whose errors gain the member's name. Undefined if there is none. */
  read<T>(name: string, parse: (content: Uint8Array) => T): T | undefined;
}

export function openArchive(bytes: Uint8Array): Archive {
  const slice = (offset: number, length: number, what: string) => {
    if (offset + length <= bytes.length) return bytes.subarray(offset, offset + length);
    const message = `The replay is cut short or damaged: ${what} should end at byte ${offset + length}, and the file has ${bytes.length}.`;
    return refuse("bad-replay", message, { offset: Math.min(offset, bytes.length) });
  };
  const start = viewOf(slice(0, 16, "its opening"));
  const base = start.getUint32(8, true);
  const header = viewOf(slice(base, 32, "the archive's header"));
  if (header.getUint32(0, true) !== ARCHIVE_SIGNATURE)
    refuse("bad-replay", "The replay is damaged: its archive has no signature.", { offset: base });
  const table = (name: string, field: number) => {
    const [offset, rows] = [header.getUint32(field, true), header.getUint32(field + 8, true)];
    return unscramble(slice(base + offset, rows * ROW_WORDS * 4, `its ${name}`), hashName(`(${name})`, 3));
  };
  const [hashes, blocks] = [table("hash table", 16), table("block table", 20)];

  return {
    preamble: slice(16, start.getUint32(12, true), "its header"),
    read(name, parse) {
      const row = findBlock(hashes, name, blocks.length / ROW_WORDS);
      if (row === undefined) return undefined;
      const [offset = 0, storedSize = 0, size = 0, flags = 0] = blocks.subarray(row * ROW_WORDS);
      if (!(flags & FLAGS.present)) return undefined;
      const stored = slice(base + offset, storedSize, name);
      try {
        return parse(unpack(stored, size, flags));
      } catch (thrown) {
        if (!(thrown instanceof InputError)) throw thrown;
        const at = { offset: base + offset };
        throw new InputError(
          thrown.diagnostics.map((found) => ({ ...found, message: `${name}: ${found.message}`, at })),
        );
      }
    },
  };
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function unscramble(stored: Uint8Array, firstKey: number): Uint32Array {
  const view = viewOf(stored);
  const words = new Uint32Array(stored.length / 4);
  let [key, mix] = [firstKey, 0xeeeeeeee];
  for (let i = 0; i < words.length; i++) {
    mix = (mix + (CRYPT_TABLE[1024 + (key & 255)] ?? 0)) >>> 0;
    const plain = (view.getUint32(4 * i, true) ^ (key + mix)) >>> 0;
    key = (((~key << 21) + 0x11111111) | (key >>> 11)) >>> 0;
    mix = (33 * mix + plain + 3) >>> 0;
    words[i] = plain;
  }
  return words;
}

/** The table has a few dozen rows, so scanning it is simpler than probing it. */
function findBlock(hashes: Uint32Array, name: string, blockCount: number): number | undefined {
  const [first, second] = [hashName(name, 1), hashName(name, 2)];
  for (let i = 0; i < hashes.length; i += ROW_WORDS) {
    const row = hashes[i + 3] ?? blockCount;
    if (hashes[i] === first && hashes[i + 1] === second && row < blockCount) return row;
  }
  return undefined;
}

function unpack(stored: Uint8Array, size: number, flags: number): Uint8Array {
  if (size === 0) return new Uint8Array(0);
  if (size > MAX_MEMBER_BYTES)
    refuse("too-large", `It unpacks to ${size} bytes; the limit is ${MAX_MEMBER_BYTES}.`);
  if (flags & FLAGS.encrypted) unsupported("encrypted");
  if (!(flags & FLAGS.onePiece)) unsupported("stored in sectors");
  // The game flags every member as compressed, even one that it did not manage to shrink.
  if (stored.length === size) return stored;
  if (stored[0] === BZIP2_METHOD) return bunzip2(stored.subarray(1), size);
  return unsupported(`compressed by method ${stored[0] ?? 0}`);
}

function unsupported(how: string): never {
  refuse("unsupported-replay", `It is ${how}, unlike any replay known. The file may be damaged or repacked.`);
}
