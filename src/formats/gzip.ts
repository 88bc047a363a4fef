import { Gunzip } from "fflate";
import { type Diagnostic, refuse, warning } from "../model/diagnostics.js";
import { type ByteSink, joinBytes } from "./bytes.js";

/** Deflate packs at most 1032 to 1, so a slice of this size unpacks to some 16 MB at worst. */
export const GZIP_SLICE_BYTES = 16 * 1024;
/** Each member ends with the checksum and the length of what it holds. */
const TRAILER_BYTES = 8;
/** A member's end is told after the next one's header, whose extra field may fill 64 KiB. This reaches back past it. */
const RECENT_BYTES = 96 * 1024;

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

/** Unpacks gzip as it arrives. A stream that stops early or fails a check gives what it held, and one warning. */
export function createGunzip(
  onBytes: (bytes: Uint8Array) => void,
  report: (diagnostic: Diagnostic) => void,
): ByteSink {
  const unpacked: Uint8Array[] = [];
  let [checksum, length] = [0, 0];
  let recent: Uint8Array = new Uint8Array(TRAILER_BYTES);
  let received = 0;
  let damaged = false;

  function checkMember(end: number, problem: string): void {
    const from = recent.length - (received - end) - TRAILER_BYTES;
    const view = new DataView(recent.buffer, recent.byteOffset);
    const sound =
      from >= 0 && view.getInt32(from, true) === checksum && view.getInt32(from + 4, true) === length;
    [checksum, length] = [0, 0];
    if (sound || damaged) return;
    damaged = true;
    report(warning("bad-gzip", `The gzip data is ${problem}. What it held was read.`, { offset: end }));
  }

  const stream = new Gunzip((bytes) => {
    checksum = crc32(bytes, checksum);
    length = (length + bytes.length) | 0;
    unpacked.push(bytes);
  });
  stream.onmember = (start) => checkMember(start, "damaged before this byte: its checksum does not match");
  return {
    push(packed) {
      for (let from = 0; from < packed.length; from += GZIP_SLICE_BYTES) {
        const slice = packed.subarray(from, from + GZIP_SLICE_BYTES);
        const offset = received;
        recent = joinBytes([recent.subarray(-RECENT_BYTES), slice]);
        received += slice.length;
        try {
          // Our copy, since fflate keeps what it cannot use yet, and the caller may fill its buffer again.
          stream.push(recent.subarray(-slice.length));
        } catch (thrown) {
          refuse("bad-gzip", `The gzip data is damaged (${(thrown as Error).message}).`, { offset });
        }
        for (const bytes of unpacked.splice(0)) onBytes(bytes);
      }
    },
    end: () => checkMember(received, "cut short or damaged: its checksum does not match"),
  };
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** fflate does not verify gzip's checksum, and a flipped bit can unpack to another valid number. */
export function crc32(bytes: Uint8Array, before: number): number {
  let crc = ~before;
  for (let i = 0; i < bytes.length; i++) crc = (CRC_TABLE[(crc ^ (bytes[i] ?? 0)) & 255] ?? 0) ^ (crc >>> 8);
  return ~crc;
}
