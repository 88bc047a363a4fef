import { Gunzip } from "fflate";
import { refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";

/** Deflate packs at most 1032 to 1, so a slice of this size unpacks to some 16 MB at worst. */
const SLICE_BYTES = 16 * 1024;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Unpacks gzip as it arrives. A stream that stops early gives what it held. */
export function createGunzip(onBytes: (bytes: Uint8Array) => void): (packed: Uint8Array) => void {
  const unpacked: Uint8Array[] = [];
  const stream = new Gunzip((bytes) => unpacked.push(bytes));
  let offset = 0;
  return (packed) => {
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
  };
}

export function gunzip(packed: Uint8Array): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  createGunzip((bytes) => {
    size += bytes.length;
    if (size > LIMITS.unpackedBytes)
      refuse("too-large", `The file unpacks to more than the limit of ${LIMITS.unpackedBytes} bytes.`);
    pieces.push(bytes);
  })(packed);
  return joinBytes(pieces);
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
