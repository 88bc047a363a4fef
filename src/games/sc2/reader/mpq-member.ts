// How an MPQ archive stores one member: in one piece or in sectors, each of them compressed or not.
import { Unzlib } from "fflate";
import { refuse } from "../../../model/diagnostics.js";
import { slicesOf, viewOf } from "../../../formats/bytes.js";
import { GZIP_SLICE_BYTES, inflate } from "../../../formats/gzip.js";
import { bunzip2 } from "./bzip2.js";

const FLAGS = {
  imploded: 0x100,
  compressed: 0x200,
  encrypted: 0x10000,
  onePiece: 0x01000000,
  sectorChecksums: 0x04000000,
};
const METHODS = { zlib: 0x02, bzip2: 0x10 };
/** What stands in for the checksum of a sector that has none. */
const NO_CHECKSUM = [0, 0xffffffff];

/** Over three times the tracker stream of the longest game seen. Its events must fit in memory too. */
const MAX_MEMBER_BYTES = 32 * 1024 * 1024;

export interface Storage {
  /** Once unpacked. */
  readonly size: number;
  readonly flags: number;
  readonly sectorBytes: number;
}

export function unpackMember(stored: Uint8Array, storage: Storage): Uint8Array {
  const { size, flags } = storage;
  if (size === 0) return new Uint8Array(0);
  if (size > MAX_MEMBER_BYTES)
    refuse("too-large", `It unpacks to ${size} bytes; the limit is ${MAX_MEMBER_BYTES}.`);
  if (flags & FLAGS.encrypted) refuseUnsupported("encrypted");
  if (flags & FLAGS.imploded) refuseUnsupported("compressed by PKWARE's method");
  // Sectors that cannot be compressed simply follow one another, with no table.
  const inSectors = flags & FLAGS.compressed && !(flags & FLAGS.onePiece);
  return inSectors ? unpackSectors(stored, storage) : unpackPiece(stored, size);
}

/** A table says where each sector starts and where the last one ends. Their checksums are one more sector. */
function unpackSectors(stored: Uint8Array, { size, flags, sectorBytes }: Storage): Uint8Array {
  const table = viewOf(stored);
  const sectorAt = (index: number) => {
    if (4 * index + 8 > stored.length) refuseDamaged("its table of sectors stops early");
    const [start, end] = [table.getUint32(4 * index, true), table.getUint32(4 * index + 4, true)];
    if (start > end || end > stored.length) refuseDamaged("a sector lies outside it");
    return stored.subarray(start, end);
  };
  const count = Math.ceil(size / sectorBytes);
  // The game sets the flag, and leaves that sector empty. Other writers give 0 for its end.
  const hasChecksums =
    flags & FLAGS.sectorChecksums &&
    4 * count + 8 <= stored.length &&
    table.getUint32(4 * count + 4, true) > table.getUint32(4 * count, true);
  const checksums = hasChecksums ? viewOf(unpackPiece(sectorAt(count), 4 * count)) : undefined;
  const content = new Uint8Array(size);
  for (let index = 0, from = 0; index < count; index++, from += sectorBytes) {
    const sector = sectorAt(index);
    const wanted = checksums?.getUint32(4 * index, true) ?? 0;
    if (!NO_CHECKSUM.includes(wanted) && wanted !== adler32(sector, 0))
      refuseDamaged(`sector ${index + 1} of ${count} does not match its checksum`);
    content.set(unpackPiece(sector, Math.min(sectorBytes, size - from)), from);
  }
  return content;
}

/** What would not shrink is stored as it is, whatever the flags say. Otherwise the first byte names the method. */
function unpackPiece(stored: Uint8Array, size: number): Uint8Array {
  if (stored.length === size) return stored;
  if (stored.length === 0 || stored.length > size)
    refuseDamaged(`${size} bytes of it are stored in ${stored.length}`);
  if (stored[0] === METHODS.bzip2) return bunzip2(stored.subarray(1), size);
  if (stored[0] === METHODS.zlib) return unzlib(stored.subarray(1), size);
  return refuseUnsupported(`compressed by method ${stored[0] ?? 0}`);
}

function unzlib(packed: Uint8Array, size: number): Uint8Array {
  let content: Uint8Array;
  try {
    content = inflate(Unzlib, slicesOf(packed, GZIP_SLICE_BYTES), size + 1);
  } catch (thrown) {
    refuseDamaged(`it cannot be unpacked (${(thrown as Error).message})`);
  }
  if (content.length !== size || viewOf(packed).getUint32(packed.length - 4) !== adler32(content, 1))
    refuseDamaged("it does not match its checksum");
  return content;
}

/** zlib starts the sum at 1, and a sector's checksum at 0. */
function adler32(bytes: Uint8Array, start: number): number {
  let [sum, sumOfSums] = [start, 0];
  for (const byte of bytes) {
    sum = (sum + byte) % 65521;
    sumOfSums = (sumOfSums + sum) % 65521;
  }
  return sumOfSums * 0x10000 + sum;
}

export function refuseDamaged(cause: string): never {
  refuse("bad-replay", `The data is damaged: ${cause}. Get a new copy.`);
}

function refuseUnsupported(how: string): never {
  refuse("unsupported-replay", `It is ${how}, unlike any replay known. The file may be damaged or repacked.`);
}
