// Writers for the three encodings of a StarCraft II replay: versioned values, packed bits and the MPQ archive.
import CRC32 from "crc-32";
import { strToU8, zlibSync } from "fflate";
import { joinBytes } from "../formats/bytes.js";
import { CRYPT_TABLE, hashName } from "../games/sc2/reader/mpq.js";
import { bzip2 } from "./sc2-bzip2.js";

/** `null` is an absent optional, an object a record by tag, and a `Uint8Array` is already encoded. */
export type Value = number | string | null | Uint8Array | Value[] | { [tag: number]: Value | undefined };

export function versioned(value: Value): number[] {
  if (value === null) return [4, 0];
  if (value instanceof Uint8Array) return [...value];
  if (typeof value === "number") return [9, ...varint(value)];
  if (typeof value === "string") return [2, ...varint(strToU8(value).length), ...strToU8(value)];
  if (Array.isArray(value)) return [0, ...varint(value.length), ...value.flatMap(versioned)];
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return [
    5,
    ...varint(fields.length),
    ...fields.flatMap(([tag, field]) => [...varint(Number(tag)), ...versioned(field)]),
  ];
}

export function optional(value: Value | undefined): Value {
  return value === undefined ? null : Uint8Array.from([4, 1, ...versioned(value)]);
}

function varint(value: number): number[] {
  const bytes: number[] = [];
  let rest = BigInt(Math.abs(value)) * 2n + (value < 0 ? 1n : 0n);
  for (; rest > 127n; rest >>= 7n) bytes.push(Number(rest & 127n) | 128);
  return [...bytes, Number(rest)];
}

/** The front of replay.initData, for a lobby of one, as far as the map's size. */
export function initData([width, height]: readonly [number, number], baseBuild: number): Uint8Array {
  const bits = new BitWriter();
  bits.put(5, 1);
  bits.text(8, "Host");
  bits.put(1, 1);
  bits.text(8, "CLAN");
  if (baseBuild >= 27950) {
    bits.put(1, 1);
    bits.blob(new Uint8Array(40).fill(255));
  }
  bits.put(1, 1);
  bits.put(8, 6);
  bits.put(1 + 32 + 1 + 1 + 4);
  bits.put(baseBuild >= 34784 ? 32 + 2 : 2);
  if (baseBuild >= 34784) for (const lengthBits of [9, 9, 9, 7]) bits.text(lengthBits, "x");
  if (baseBuild >= 54518) bits.put(1);
  bits.put(32);
  bits.text(10, "Dflt");
  bits.put((baseBuild < 34784 ? 8 : baseBuild < 38215 ? 12 : 11) + 70 + (baseBuild >= 59587 ? 1 : 0) + 47);
  bits.put(8, width % 256);
  bits.put(8, height % 256);
  return bits.done();
}

export class BitWriter {
  private readonly bytes: number[] = [];
  private position = 0;

  put(count: number, value = 0): this {
    for (let left = count; left > 0; ) {
      const taken = Math.min(left, 8 - (this.position % 8));
      left -= taken;
      this.bytes[this.position >> 3] |= ((value >>> left) & ((1 << taken) - 1)) << (this.position % 8);
      this.position += taken;
    }
    return this;
  }

  align(): this {
    return this.put((8 - (this.position % 8)) % 8);
  }

  blob(content: Uint8Array): this {
    this.align();
    for (const byte of content) this.put(8, byte);
    return this;
  }

  text(lengthBits: number, words: string): this {
    return this.put(lengthBits, words.length).blob(strToU8(words));
  }

  done(): Uint8Array {
    return Uint8Array.from(this.bytes);
  }
}

export interface ArchiveOptions {
  /** Members are stored as they are unless this is set. `true` is bzip2. */
  readonly compress?: boolean | "zlib";
  readonly flags?: number;
  /** Under the flag for sector checksums, writes them. The game does not. */
  readonly sectorChecksums?: boolean;
  /** Adds `(attributes)`, with each member's CRC-32, as the game does. */
  readonly memberChecksums?: boolean;
}

const SECTOR_BYTES = 4096;

function packed(content: Uint8Array, { compress }: ArchiveOptions): Uint8Array {
  if (!compress) return content;
  const shrunk = joinBytes(
    compress === "zlib" ? [Uint8Array.of(2), zlibSync(content)] : [Uint8Array.of(0x10), bzip2(content)],
  );
  return shrunk.length < content.length ? shrunk : content;
}

/** Adler-32 from 0, by its definition. */
function sectorChecksum(sector: Uint8Array): number {
  const sum = (weight: (index: number) => number) =>
    sector.reduce((total, byte, index) => total + byte * weight(index), 0) % 65521;
  return sum((index) => sector.length - index) * 65536 + sum(() => 1);
}

function inSectors(content: Uint8Array, options: ArchiveOptions & { flags: number }): Uint8Array {
  const sectors = Array.from({ length: Math.ceil(content.length / SECTOR_BYTES) }, (_, i) =>
    packed(content.subarray(i * SECTOR_BYTES, (i + 1) * SECTOR_BYTES), options),
  );
  if (options.flags & 0x04000000)
    sectors.push(packed(words(options.sectorChecksums ? sectors.map(sectorChecksum) : []), options));
  const starts = [4 * sectors.length + 4];
  for (const { length } of sectors) starts.push(starts[starts.length - 1] + length);
  return joinBytes([words(starts), ...sectors]);
}

export function mpqArchive(
  preamble: Uint8Array,
  members: Readonly<Record<string, Uint8Array>>,
  options: ArchiveOptions = {},
): Uint8Array {
  const { flags = 0x81000200, memberChecksums } = options;
  const base = 16 + preamble.length;
  const hashes = [-1, -1, -1, -1];
  const blocks: number[] = [];
  const bodies: Uint8Array[] = [];
  let offset = 32;
  const attributes = memberChecksums && {
    "(attributes)": words([100, 1, ...Object.values(members).map((content) => CRC32.buf(content)), 0]),
  };
  for (const [name, content] of Object.entries({ ...members, ...attributes })) {
    const stored =
      (flags & 0x01000200) === 0x200 ? inSectors(content, { ...options, flags }) : packed(content, options);
    hashes.push(hashName(name, 1), hashName(name, 2), 0, bodies.length);
    blocks.push(offset, stored.length, content.length, flags);
    bodies.push(stored);
    offset += stored.length;
  }
  const tables = [offset, offset + 4 * hashes.length, hashes.length / 4, blocks.length / 4];
  return joinBytes([
    words([0x1b51504d, 512, base, preamble.length]),
    preamble,
    words([0x1a51504d, 32, 0, 0x00030001, ...tables]),
    ...bodies,
    words(scramble(hashes, 0xc3af3770)),
    words(scramble(blocks, 0xec83b3a3)),
  ]);
}

function words(values: number[]): Uint8Array {
  return Uint8Array.from(values.flatMap((word) => [word, word >>> 8, word >>> 16, word >>> 24]));
}

function scramble(plain: number[], firstKey: number): number[] {
  let [key, mix] = [firstKey, 0xeeeeeeee];
  return plain.map((word) => {
    mix = (mix + CRYPT_TABLE[1024 + (key & 255)]) >>> 0;
    const stored = word ^ (key + mix);
    key = (((~key << 21) + 0x11111111) | (key >>> 11)) >>> 0;
    mix = (33 * mix + word + 3) >>> 0;
    return stored;
  });
}
