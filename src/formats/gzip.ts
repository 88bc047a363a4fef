import { Gunzip } from "fflate";
import { type Diagnostic, refuse, warning } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";

/** Deflate packs at most 1032 to 1, so a slice of this size unpacks to some 16 MB at worst. */
const SLICE_BYTES = 16 * 1024;
const TRAILER_BYTES = 8;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export interface Gunzipper {
  push(packed: Uint8Array): void;
  /** A stream that stops early has given what it held. This says so. */
  end(): Diagnostic[];
}

/** Unpacks gzip as it arrives. */
export function createGunzip(onBytes: (bytes: Uint8Array) => void): Gunzipper {
  const unpacked: Uint8Array[] = [];
  let checksum = 0;
  let offset = 0;
  let trailer: Uint8Array = new Uint8Array(TRAILER_BYTES);
  const stream = new Gunzip((bytes) => {
    checksum = crc32(bytes, checksum);
    unpacked.push(bytes);
  });
  stream.onmember = () => (checksum = 0);
  return {
    push(packed) {
      for (let from = 0; from < packed.length; from += SLICE_BYTES) {
        const slice = packed.subarray(from, from + SLICE_BYTES);
        try {
          stream.push(slice);
        } catch (thrown) {
          refuse("bad-gzip", `The gzip data is damaged (${(thrown as Error).message}).`, { offset });
        }
        offset += slice.length;
        for (const bytes of unpacked.splice(0)) onBytes(bytes);
      }
      trailer = joinBytes([trailer, packed.subarray(-TRAILER_BYTES)]).slice(-TRAILER_BYTES);
    },
    end() {
      if (new DataView(trailer.buffer).getInt32(0, true) === checksum) return [];
      return [
        warning(
          "bad-gzip",
          "The gzip data is cut short or damaged: its checksum does not match. What it held was read.",
          { offset },
        ),
      ];
    },
  };
}

export function gunzip(packed: Uint8Array): { bytes: Uint8Array; diagnostics: Diagnostic[] } {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = createGunzip((bytes) => {
    size += bytes.length;
    if (size > LIMITS.unpackedBytes)
      refuse("too-large", `The file unpacks to more than the limit of ${LIMITS.unpackedBytes} bytes.`);
    pieces.push(bytes);
  });
  stream.push(packed);
  return { bytes: joinBytes(pieces), diagnostics: stream.end() };
}

/** The first bytes that the start of a gzip stream unpacks to, if it holds any. */
export function peekGzip(packed: Uint8Array): Uint8Array | undefined {
  let first: Uint8Array | undefined;
  createGunzip((bytes) => (first ??= bytes)).push(packed);
  return first;
}

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let offset = 0;
  for (const piece of pieces) {
    joined.set(piece, offset);
    offset += piece.length;
  }
  return joined;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** fflate does not verify gzip's checksum, and a flipped bit can unpack to another valid number. */
function crc32(bytes: Uint8Array, before: number): number {
  let crc = ~before;
  for (let i = 0; i < bytes.length; i++) crc = (CRC_TABLE[(crc ^ (bytes[i] ?? 0)) & 255] ?? 0) ^ (crc >>> 8);
  return ~crc;
}
