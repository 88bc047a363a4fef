import CRC32 from "crc-32";
import { Gunzip, type Inflate, type Unzlib } from "fflate";
import { type Diagnostic, InputError, refuse, warning } from "../model/diagnostics.js";
import { type ByteSink, joinBytes, slicesOf, viewOf } from "./bytes.js";
import { asDamage } from "./damage.js";

/** Deflate packs at most 1032 to 1, so a slice of this size unpacks to some 16 MB at worst. */
export const GZIP_SLICE_BYTES = 16 * 1024;
/** Each member ends with the checksum and the length of what it holds. */
const TRAILER_BYTES = 8;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Whether it is the refusal of damaged gzip, after which nothing that was read can be trusted. */
export function isDamagedGzip(thrown: unknown): boolean {
  return (
    thrown instanceof InputError &&
    thrown.diagnostics.some(({ severity, code }) => severity === "error" && code === "bad-gzip")
  );
}

/** Unpacks bare Deflate or zlib, and stops once it has `enough`. */
export function inflate(
  Stream: typeof Inflate | typeof Unzlib,
  slices: Iterable<Uint8Array>,
  enough: number,
): Uint8Array {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new Stream((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (const slice of slices) {
    stream.push(slice);
    if (size >= enough) break;
  }
  return joinBytes(pieces);
}

/**
 * Where the trailer of a member ends, from when its data has ended until the next member begins. fflate tells this
 * only once another member follows, so its own fields are read: the bytes received, those held, and one more than
 * those still to skip. Without it, a last member that fails its checksum looks like one that is cut short.
 * Those fields are private, so package.json names fflate's exact version.
 */
function endOfMember(stream: Gunzip): number | undefined {
  const { r, p, v } = stream as unknown as { r: number; p: Uint8Array; v: number };
  return v > 1 ? r - p.length + v - 1 : undefined;
}

/**
 * Unpacks gzip as it arrives, and refuses a member as soon as it fails its checksum. A stream that stops early has none
 * to fail: it gives what it held, and a warning.
 */
export function createGunzip(
  sink: Pick<ByteSink, "push"> & Partial<ByteSink>,
  report: (diagnostic: Diagnostic) => void,
): ByteSink {
  const unpacked: Uint8Array[] = [];
  let [checksum, length] = [0, 0];
  let recent: Uint8Array = new Uint8Array();
  let received = 0;
  /** The end of the last member that passed. */
  let verified = 0;

  function verify(end: number): void {
    if (end === verified) return;
    const trailer = viewOf(recent.subarray(end - TRAILER_BYTES - received));
    if (trailer.getInt32(0, true) !== checksum || trailer.getInt32(4, true) !== length)
      refuseDamaged("it does not match its checksum", end - TRAILER_BYTES);
    [checksum, length, verified] = [0, 0, end];
  }

  const stream = new Gunzip((bytes) => {
    // fflate does not verify the checksum, and a flipped bit can unpack to another valid number.
    checksum = CRC32.buf(bytes, checksum);
    length = (length + bytes.length) | 0;
    unpacked.push(bytes);
  });
  stream.onmember = verify;
  return {
    push(packed) {
      for (const slice of slicesOf(packed, GZIP_SLICE_BYTES)) {
        const offset = received;
        recent = joinBytes([recent.subarray(-TRAILER_BYTES), slice]);
        received += slice.length;
        try {
          // Our copy, since fflate keeps what it cannot use yet, and the caller may fill its buffer again.
          stream.push(recent.subarray(-slice.length));
        } catch (thrown) {
          if (thrown instanceof InputError) throw thrown;
          refuseDamaged(`it cannot be unpacked (${(thrown as Error).message})`, offset);
        }
        const end = endOfMember(stream);
        if (end !== undefined && end <= received) verify(end);
        for (const bytes of unpacked.splice(0)) sink.push(bytes);
      }
    },
    end() {
      const message = "The gzip data is cut short, so it cannot be verified. What it held was read.";
      if (verified < received) report(asDamage(warning("bad-gzip", message, { offset: received })));
      sink.end?.();
    },
  };
}

function refuseDamaged(cause: string, offset: number): never {
  refuse("bad-gzip", `The gzip data is damaged: ${cause}. Get a new copy.`, { offset });
}
