// Zip archives, by PKWARE's APPNOTE. No library serves: zip.js and yauzl are asynchronous, and `readMatch` is not.
// fflate's own unzip needs the whole archive in memory, checks no checksum, and lacks Deflate64 and CP437.
import CRC32 from "crc-32";
import { Inflate } from "fflate";
import { quote, refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { type Archive, slicesOf, viewOf } from "./bytes.js";
import { inflate64 } from "./deflate64.js";
import { GZIP_SLICE_BYTES, inflate } from "./gzip.js";
import { decodeLoosely } from "./text.js";

export interface ZipMember {
  /** With `/` between folders, and like no other in its zip. It is only ever shown, never opened as a path. */
  readonly name: string;
  readonly encrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  readonly headerOffset: number;
}

const [LOCAL_HEADER, ENTRY, END, END_64, LOCATOR_64] = [
  0x04034b50, 0x02014b50, 0x06054b50, 0x06064b50, 0x07064b50,
];
const [LOCAL_HEADER_BYTES, ENTRY_BYTES, END_BYTES, END_64_BYTES, LOCATOR_64_BYTES] = [30, 46, 22, 56, 20];
const [EXTRA_64, EXTRA_UNICODE_NAME] = [0x0001, 0x7075];
const [STORED, DEFLATE, DEFLATE_64] = [0, 8, 9];
/** A size or an offset that is too large for its field, and stands in the extra one. */
const OVERFLOWED = 0xffffffff;
const LONGEST_COMMENT = 0xffff;
const MOST_ENTRIES = 200_000;
const OPENING_SLICE_BYTES = 1024;
/** Folders, and what macOS adds for each file. */
const NO_FILE = /\/$|(^|\/)(__MACOSX\/|\._)/;

/** The code page of DOS, which a zip's names are in unless they are UTF-8. `TextDecoder` does not know it. */
const CP437 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

export function isZip([p, k, third, fourth]: Uint8Array): boolean {
  return p === 0x50 && k === 0x4b && ((third === 3 && fourth === 4) || (third === 5 && fourth === 6));
}

/** Its files, in the order of their names. `encoding` is that of names which are not UTF-8. */
export function membersOf(archive: Archive, encoding?: string): ZipMember[] {
  const { start, size } = directoryOf(archive);
  if (size > LIMITS.fileBytes) refuseCrowded();
  const directory = partOf(archive, start, size);
  const members = new Map<string, ZipMember>();
  const repeats = new Map<string, number>();
  let packed = 0;
  for (let [at, count] = [0, 0]; at < size; count++) {
    if (count === MOST_ENTRIES) refuseCrowded();
    const { member, next } = entryAt(directory, at, encoding);
    at = next;
    // Members that overlap would let a small zip unpack without end.
    if ((packed += member.packedSize) > archive.length) refuseDamaged("its files overlap");
    if (NO_FILE.test(member.name)) continue;
    let { name } = member;
    while (members.has(name)) {
      const repeat = (repeats.get(member.name) ?? 1) + 1;
      repeats.set(member.name, repeat);
      name = member.name.replace(/(\.[^./]*)?$/, ` (${repeat})$1`);
    }
    members.set(name, { ...member, name });
  }
  return [...members.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A whole member, checked against its size and its checksum. */
export function readMember(archive: Archive, member: ZipMember): Uint8Array {
  const { name, size, checksum } = member;
  if (size > LIMITS.unpackedBytes)
    refuse("too-large", `${quote(name)} unpacks to more than the limit of ${LIMITS.unpackedBytes} bytes.`);
  const bytes = unpack(archive, member, size + 1, GZIP_SLICE_BYTES);
  if (bytes.length !== size || CRC32.buf(bytes) >>> 0 !== checksum)
    refuseDamaged(`${quote(name)} does not match its checksum`);
  return bytes;
}

/** The first `length` bytes of a member of any size, unchecked. */
export function openingOfMember(archive: Archive, member: ZipMember, length: number): Uint8Array {
  return unpack(archive, member, length, OPENING_SLICE_BYTES).subarray(0, length);
}

/** Stops once it has `enough`. */
function unpack(archive: Archive, member: ZipMember, enough: number, sliceBytes: number): Uint8Array {
  const { name, method, headerOffset, packedSize } = member;
  if (member.encrypted) refuse("zip-password", `${quote(name)} has a password. Unpack the zip first.`);
  if (![STORED, DEFLATE, DEFLATE_64].includes(method))
    refuse(
      "zip-method",
      `${quote(name)} is packed by method ${method}, and only Deflate and Deflate64 can be read. Unpack the zip first.`,
    );
  const header = viewAt(archive, headerOffset, LOCAL_HEADER_BYTES);
  if (header.getUint32(0, true) !== LOCAL_HEADER) refuseDamaged(`${quote(name)} is not where it should be`);
  const start = headerOffset + LOCAL_HEADER_BYTES + header.getUint16(26, true) + header.getUint16(28, true);
  if (method === STORED) return archive.subarray(start, start + Math.min(packedSize, enough));
  const slices = slicesOf(archive, sliceBytes, start, start + packedSize);
  try {
    return method === DEFLATE ? inflate(Inflate, slices, enough) : inflate64(slices, enough);
  } catch (thrown) {
    // A failure of the disk is no damage.
    if ("syscall" in (thrown as Error)) throw thrown;
    return refuseDamaged(`${quote(name)} cannot be unpacked (${(thrown as Error).message})`);
  }
}

function directoryOf(archive: Archive): { start: number; size: number } {
  const from = Math.max(0, archive.length - END_BYTES - LONGEST_COMMENT - LOCATOR_64_BYTES);
  const tail = viewAt(archive, from, archive.length - from);
  let at = tail.byteLength - END_BYTES;
  while (at >= 0 && tail.getUint32(at, true) !== END) at--;
  if (at < 0) refuseDamaged("it is cut short before its list of files");
  const locator = at - LOCATOR_64_BYTES;
  if (locator < 0 || tail.getUint32(locator, true) !== LOCATOR_64)
    return { start: tail.getUint32(at + 16, true), size: tail.getUint32(at + 12, true) };
  const end = viewAt(archive, uint64At(tail, locator + 8), END_64_BYTES);
  if (end.getUint32(0, true) !== END_64) refuseDamaged("its list of files is lost");
  return { start: uint64At(end, 48), size: uint64At(end, 40) };
}

function entryAt(listed: Uint8Array, at: number, encoding: string | undefined) {
  const entry = viewAt(listed, at, ENTRY_BYTES);
  if (entry.getUint32(0, true) !== ENTRY) refuseDamaged("its list of files is lost");
  const [nameLength, extraLength] = [entry.getUint16(28, true), entry.getUint16(30, true)];
  const stored = partOf(listed, at + ENTRY_BYTES, nameLength);
  const extras = extrasOf(partOf(listed, at + ENTRY_BYTES + nameLength, extraLength));

  let overflows = 0;
  const [size = 0, packedSize = 0, headerOffset = 0] = [24, 20, 42].map((field) => {
    const value = entry.getUint32(field, true);
    const wide = extras.get(EXTRA_64);
    return value === OVERFLOWED && wide ? uint64At(viewAt(wide, 8 * overflows++, 8), 0) : value;
  });
  // After a version, and the checksum of the name that it stands for.
  const unicode = extras.get(EXTRA_UNICODE_NAME) ?? new Uint8Array();
  const isCurrent = unicode.length > 5 && viewAt(unicode, 1, 4).getInt32(0, true) === CRC32.buf(stored);
  const member = {
    // Windows PowerShell writes backslashes.
    name: nameOf(isCurrent ? unicode.subarray(5) : stored, encoding).replaceAll("\\", "/"),
    encrypted: (entry.getUint16(8, true) & 1) === 1,
    method: entry.getUint16(10, true),
    checksum: entry.getUint32(16, true),
    size,
    packedSize,
    headerOffset,
  };
  return { member, next: at + ENTRY_BYTES + nameLength + extraLength + entry.getUint16(32, true) };
}

/** A flag should tell UTF-8, but macOS does not set it. Windows uses its own language's code page in place of CP437. */
function nameOf(bytes: Uint8Array, encoding: string | undefined): string {
  for (const tried of [undefined, encoding?.startsWith("utf") ? undefined : encoding]) {
    const name = decodeLoosely(bytes, tried);
    if (!name.includes("\ufffd")) return name;
  }
  return Array.from(bytes, (byte) => CP437[byte - 0x80] ?? String.fromCharCode(byte)).join("");
}

function extrasOf(bytes: Uint8Array): Map<number, Uint8Array> {
  const extras = new Map<number, Uint8Array>();
  const view = viewOf(bytes);
  for (let at = 0, next; at + 4 <= bytes.length; at = next) {
    next = at + 4 + view.getUint16(at + 2, true);
    extras.set(view.getUint16(at, true), bytes.subarray(at + 4, next));
  }
  return extras;
}

function partOf(archive: Archive, start: number, length: number): Uint8Array {
  const bytes = archive.subarray(start, start + length);
  return bytes.length < length ? refuseDamaged("a part of it is missing") : bytes;
}

const viewAt = (archive: Archive, start: number, length: number) => viewOf(partOf(archive, start, length));

const uint64At = (view: DataView, at: number) =>
  view.getUint32(at, true) + view.getUint32(at + 4, true) * (OVERFLOWED + 1);

function refuseDamaged(cause: string): never {
  refuse("bad-zip", `The zip is damaged: ${cause}. Get a new copy.`);
}

function refuseCrowded(): never {
  refuse("too-large", `The zip holds more than the limit of ${MOST_ENTRIES} files. Unpack it first.`);
}
