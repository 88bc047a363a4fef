// A zip that stands for the one match in it.
import { InputError, locateError, quote, refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import { encodingOf, peek, type ReadOptions, STORED_OPENING_BYTES } from "./open-file.js";
import { type Archive, isZip, membersOf, openingOfMember, readMember, type ZipMember } from "./zip.js";

/** Whether a reader takes a file that opens with these unpacked bytes. `if-alone` is for what often comes beside a match. */
export type Wish = boolean | "if-alone";
type Wanted = (opening: Uint8Array) => Wish;

export const USE_BATCH =
  "For a row on each match in it, run: warscore batch ZIP --out results.csv. Or unpack it.";

/** The one wanted file of a zip, with its name there. Anything else comes back as it is, and so does a zip that is itself wanted. */
export function unzipped(
  stored: Uint8Array,
  isWanted: Wanted,
  options: ReadOptions,
): { bytes: Uint8Array; name?: string } {
  if (!isZip(stored) || isWanted(stored)) return { bytes: stored };
  try {
    const [first, second] = membersOf(stored, encodingOf(options));
    // A reader has more to say about a lone file than that it is not wanted.
    const isLone = first && !second && !isNamedZip(first);
    const member = isLone ? first : soleMemberOf(stored, isWanted, options);
    return { bytes: readMember(stored, member), name: member.name };
  } catch (thrown) {
    throw options.name === undefined ? thrown : locateError(thrown, { file: options.name });
  }
}

/** Throws an `InputError` unless exactly one is wanted. Its code is `unknown-format` if none is. */
export function soleMemberOf(archive: Archive, isWanted: Wanted, options: ReadOptions): ZipMember {
  const members = membersOf(archive, encodingOf(options));
  const { wanted, unreadable } = search(archive, members, isWanted);
  const [found, other] = wanted;
  if (found && other)
    refuse(
      "many-matches",
      `The zip holds several matches, such as ${quote(found.name)} and ${quote(other.name)}. ${USE_BATCH}`,
    );
  // It may be another match, and then this one would pass for the only one.
  if (unreadable) throw unreadable;
  if (!found) return refuse("unknown-format", whatElse(members));
  if (mayHideMore(archive, members, isWanted))
    refuse("many-matches", `The zip holds other zips besides ${quote(found.name)}. ${USE_BATCH}`);
  return found;
}

/** Stops at the second that is wanted. */
function search(archive: Archive, members: readonly ZipMember[], isWanted: Wanted) {
  const wanted: ZipMember[] = [];
  const ifAlone: ZipMember[] = [];
  let unreadable: InputError | undefined;
  for (const member of members) {
    try {
      const wish = isWanted(peek(openingOfMember(archive, member, STORED_OPENING_BYTES)));
      if (wish === "if-alone") ifAlone.push(member);
      else if (wish && wanted.push(member) === 2) break;
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      unreadable ??= thrown;
    }
  }
  return { wanted: wanted.length > 0 ? wanted : ifAlone, unreadable };
}

/** A pack may have its final at the top and a zip for each round. A zip of a mod holds no match. */
function mayHideMore(archive: Archive, members: readonly ZipMember[], isWanted: Wanted): boolean {
  const zips = members.filter(isNamedZip);
  if (zips.reduce((sum, { size }) => sum + size, 0) > LIMITS.unpackedBytes) return true;
  return zips.some((member) => {
    const zip = readMember(archive, member);
    if (!isZip(zip) || isWanted(zip)) return false;
    const inner = membersOf(zip);
    const { wanted, unreadable } = search(zip, inner, (opening) => isWanted(opening) === true);
    return wanted.length > 0 || unreadable !== undefined || inner.some(isNamedZip);
  });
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
