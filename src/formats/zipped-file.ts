// A zip that stands for the one match in it.
import { type Diagnostic, InputError, locateError, quote, refuse, warning } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import {
  encodingOf,
  type OpenedFile,
  openFile,
  peek,
  type ReadOptions,
  STORED_OPENING_BYTES,
} from "./open-file.js";
import { type Archive, isZip, membersOf, openingOfMember, readMember, type ZipMember } from "./zip.js";

/** Whether a reader takes a file that opens with these unpacked bytes. `if-alone` is for what often comes beside a match. */
export type Wish = boolean | "if-alone";
type Wanted = (opening: Uint8Array) => Wish;
/** By name, with the cause. */
type Unreadable = Map<string, InputError>;

const MOST_WARNINGS = 10;

export const USE_BATCH =
  "For a row on each match in it, run: warscore batch ZIP --out results.csv. Or unpack it.";

/** As `openFile`. Of a zip, `read` gets the one wanted file and its name there, unless the zip is itself wanted. */
export function openFileOrZip<Result extends { readonly diagnostics: readonly Diagnostic[] }>(
  stored: Uint8Array,
  isWanted: Wanted,
  options: ReadOptions,
  read: (bytes: Uint8Array, file: OpenedFile, name: string | undefined) => Result,
): Result {
  const { bytes, name = options.name, diagnostics } = unzipped(stored, isWanted, options);
  return openFile(bytes, options, (unpacked, file) => {
    const result = read(unpacked, file, name);
    return { ...result, diagnostics: [...diagnostics, ...result.diagnostics] };
  });
}

function unzipped(
  stored: Uint8Array,
  isWanted: Wanted,
  options: ReadOptions,
): { bytes: Uint8Array; name?: string; diagnostics: readonly Diagnostic[] } {
  if (!isZip(stored) || isWanted(stored)) return { bytes: stored, diagnostics: [] };
  try {
    const [first, second] = membersOf(stored, encodingOf(options));
    // A reader has more to say about a lone file than that it is not wanted.
    const isLone = first && !second && !isNamedZip(first);
    const { member, diagnostics = [] } = isLone ? { member: first } : soleMemberOf(stored, isWanted, options);
    return { bytes: readMember(stored, member), name: member.name, diagnostics };
  } catch (thrown) {
    throw options.name === undefined ? thrown : locateError(thrown, { file: options.name });
  }
}

/** Throws an `InputError` unless exactly one is wanted. Its code is `unknown-format` if none is, and all could be read. */
export function soleMemberOf(archive: Archive, isWanted: Wanted, options: ReadOptions) {
  const members = membersOf(archive, encodingOf(options));
  const unreadable: Unreadable = new Map();
  const [member, other] = wantedAmong(archive, members, isWanted, unreadable);
  if (member && other)
    refuse(
      "many-matches",
      `The zip holds several matches, such as ${quote(member.name)} and ${quote(other.name)}. ${USE_BATCH}`,
    );
  const [cause] = unreadable.values();
  if (!member && cause) throw cause;
  if (!member) return refuse("unknown-format", whatElse(members));
  if (mayHideMore(archive, members, isWanted, unreadable))
    refuse("many-matches", `The zip holds other zips besides ${quote(member.name)}. ${USE_BATCH}`);
  const diagnostics = [...unreadable]
    .slice(0, MOST_WARNINGS)
    .map(([name, { message }]) =>
      warning(
        "zip-file-skipped",
        `${quote(member.name)} was read, and ${quote(name)} was passed over. ${message}`,
      ),
    );
  return { member, diagnostics };
}

/** Those that pass `test`. One that cannot be read does not, and is noted. */
function passing(
  members: readonly ZipMember[],
  unreadable: Unreadable,
  test: (member: ZipMember) => boolean,
) {
  return members.filter((member) => {
    try {
      return test(member);
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      unreadable.set(member.name, thrown);
      return false;
    }
  });
}

/** Reads no further than the second that is wanted. */
function wantedAmong(
  archive: Archive,
  members: readonly ZipMember[],
  isWanted: Wanted,
  unreadable: Unreadable,
) {
  const wanted: ZipMember[] = [];
  const ifAlone = passing(members, unreadable, (member) => {
    const wish = wanted.length < 2 && isWanted(peek(openingOfMember(archive, member, STORED_OPENING_BYTES)));
    if (wish === true) wanted.push(member);
    return wish === "if-alone";
  });
  return wanted.length > 0 ? wanted : ifAlone;
}

/** A pack may have its final at the top and a zip for each round. A zip of a mod holds no match. */
function mayHideMore(
  archive: Archive,
  members: readonly ZipMember[],
  isWanted: Wanted,
  unreadable: Unreadable,
): boolean {
  const zips = members.filter(isNamedZip);
  if (zips.reduce((sum, { size }) => sum + size, 0) > LIMITS.unpackedBytes) return true;
  function holdsMore(member: ZipMember): boolean {
    const zip = readMember(archive, member);
    if (!isZip(zip) || isWanted(zip)) return false;
    const inner = membersOf(zip);
    const isMatch = (opening: Uint8Array) => isWanted(opening) === true;
    return inner.some(isNamedZip) || wantedAmong(zip, inner, isMatch, unreadable).length > 0;
  }
  return passing(zips, unreadable, holdsMore).length > 0;
}

const isNamedZip = ({ name }: ZipMember) => /\.zip$/i.test(name);

function whatElse(members: readonly ZipMember[]): string {
  const has = (pattern: RegExp) => members.some(({ name }) => pattern.test(name));
  if (has(/^xl\/workbook\.|^content\.xml$/))
    return "This is a workbook or a document. Save the table in it as CSV.";
  return members.some(isNamedZip)
    ? `The zip holds other zips. ${USE_BATCH}`
    : "The zip holds no file that can be read here.";
}
