// The MPQ archive that a replay is stored in, as far as replays use it.
import CRC32 from "crc-32";
import { type Diagnostic, InputError, refuse } from "../../../model/diagnostics.js";
import { viewOf } from "../../../formats/bytes.js";
import { problemsIn } from "../../../formats/problems.js";
import { refuseDamaged, unpackMember } from "./mpq-member.js";

const PREAMBLE_SIGNATURE = 0x1b51504d;
const ARCHIVE_SIGNATURE = 0x1a51504d;
const ROW_WORDS = 4;
const PRESENT = 0x80000000;
/** A row of the hash table that names no member has this, or one more, for its block. */
const UNUSED = 0xfffffffe;
/** A sector of this many doublings holds the largest member whole. */
const LARGEST_SHIFT = 16;
/** `(attributes)` opens with a version and flags. With this flag, each block's CRC-32 comes next, or 0 for none. */
const HAS_CHECKSUMS = 1;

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
  /** Unpacks a member, and refuses one that fails a checksum. Undefined if there is none. */
  open(name: string): Member | undefined;
}

export interface Member {
  /** Errors gain the member's name and offset. */
  read<T>(parse: (content: Uint8Array) => T): T;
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
  const sectorBytes = 512 << Math.min(header.getUint16(14, true), LARGEST_SHIFT);
  // Damage to a scrambled table garbles the rows after it, and their members would seem never to have been there.
  if (hashes.some((row, i) => i % ROW_WORDS === 3 && row < UNUSED && row >= blocks.length / ROW_WORDS))
    refuse("bad-replay", "The replay is damaged: its list of members is garbled. Get a new copy.", {
      offset: base + header.getUint32(16, true),
    });

  function open(name: string, checksums?: DataView): Member | undefined {
    const row = findBlock(hashes, name);
    if (row === undefined) return undefined;
    const [offset = 0, storedSize = 0, size = 0, flags = 0] = blocks.subarray(row * ROW_WORDS);
    const stored = slice(base + offset, storedSize, name);
    const content = blaming(name, base + offset, () => {
      if (!(flags & PRESENT)) refuseDamaged("it is listed, but marked as absent");
      const unpacked = unpackMember(stored, { size, flags, sectorBytes });
      const wanted = checksums && 4 * row + 4 <= checksums.byteLength && checksums.getInt32(4 * row, true);
      if (wanted && wanted !== CRC32.buf(unpacked)) refuseDamaged("it does not match its checksum");
      return unpacked;
    });
    return { read: (parse) => blaming(name, base + offset, () => parse(content)) };
  }

  // Nothing else guards replay.details, which says who won: it is seldom compressed.
  const checksums = open("(attributes)")?.read((content) =>
    (content[4] ?? 0) & HAS_CHECKSUMS ? viewOf(content.subarray(8)) : undefined,
  );
  return {
    preamble: slice(16, start.getUint32(12, true), "its header"),
    open: (name) => open(name, checksums),
  };
}

function blaming<T>(name: string, offset: number, step: () => T): T {
  try {
    return step();
  } catch (thrown) {
    const blame = (found: Diagnostic) => ({ ...found, message: `${name}: ${found.message}`, at: { offset } });
    throw new InputError(problemsIn(thrown).map(blame));
  }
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
function findBlock(hashes: Uint32Array, name: string): number | undefined {
  const [first, second] = [hashName(name, 1), hashName(name, 2)];
  for (let i = 0; i < hashes.length; i += ROW_WORDS) {
    const row = hashes[i + 3] ?? UNUSED;
    if (hashes[i] === first && hashes[i + 1] === second && row < UNUSED) return row;
  }
  return undefined;
}
