// A zip that stands for the one match in it.
import { type Diagnostic, InputError, quote, refuse, warning } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";
import {
  encodingOf,
  type OpenedFile,
  openFile,
  peek,
  type ReadOptions,
  STORED_OPENING_BYTES,
} from "./open-file.js";
import { isZip, membersOf, openingOfMember, readMember, type ZipMember } from "./zip.js";
import { inFile } from "./problems.js";
import type { Archive } from "./bytes.js";

/** Whether a reader takes a file that opens with these unpacked bytes. `if-alone` is for what often comes beside a match. */
export type Wish = boolean | "if-alone";
type Wanted = (opening: Uint8Array) => Wish;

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
  if (!isZip(stored) || isWanted(stored))
    return openFile(stored, options, (bytes, file) => read(bytes, file, options.name));
  return inFile(options.name, () => {
    const [first, second] = membersOf(stored, encodingOf(options));
    // A reader has more to say about a lone file than that it is not wanted.
    const isLone = first && !second && !isNamedZip(first);
    const { member, diagnostics = [] } = isLone ? { member: first } : soleMemberOf(stored, isWanted, options);
    return openFile(readMember(stored, member), options, (bytes, file) => {
      const result = read(bytes, file, member.name);
      return { ...result, diagnostics: [...diagnostics, ...result.diagnostics] };
    });
  });
}

/** Throws an `InputError` unless exactly one is wanted. Its code is `unknown-format` if none is, and all could be read. */
export function soleMemberOf(archive: Archive, isWanted: Wanted, options: ReadOptions) {
  const members = membersOf(archive, encodingOf(options));
  /** By name, with the cause. */
  const unreadable = new Map<string, InputError>();

  /** The answer for a member that cannot be read is no, and the cause is noted. */
  function ask(member: ZipMember, question: (member: ZipMember) => Wish): Wish {
    try {
      return question(member);
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      unreadable.set(member.name, thrown);
      return false;
    }
  }

  /** Reads no further than the second that is wanted. */
  function wantedIn(zip: Archive, all: readonly ZipMember[]) {
    const [wanted, ifAlone]: [ZipMember[], ZipMember[]] = [[], []];
    for (const member of all) {
      const wish =
        wanted.length < 2 &&
        ask(member, () => isWanted(peek(openingOfMember(zip, member, STORED_OPENING_BYTES))));
      if (wish) (wish === true ? wanted : ifAlone).push(member);
    }
    return { wanted, ifAlone };
  }

  /** A pack may have its final at the top and a zip for each round. A zip of a mod holds no match. */
  function holdsMore(member: ZipMember): boolean {
    const zip = readMember(archive, member);
    if (!isZip(zip) || isWanted(zip)) return false;
    const inner = membersOf(zip);
    return inner.some(isNamedZip) || wantedIn(zip, inner).wanted.length > 0;
  }

  const { wanted, ifAlone } = wantedIn(archive, members);
  const [member, other] = wanted.length > 0 ? wanted : ifAlone;
  if (member && other)
    refuse(
      "many-matches",
      `The zip holds several matches, such as ${quote(member.name)} and ${quote(other.name)}. ${USE_BATCH}`,
    );
  const [cause] = unreadable.values();
  if (!member && cause) throw cause;
  if (!member) return refuse("unknown-format", whatElse(members));
  const zips = members.filter(isNamedZip);
  const tooLargeToSearch = zips.reduce((sum, { size }) => sum + size, 0) > LIMITS.unpackedBytes;
  if (tooLargeToSearch || zips.some((zip) => ask(zip, holdsMore)))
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

const isNamedZip = ({ name }: ZipMember) => /\.zip$/i.test(name);

function whatElse(members: readonly ZipMember[]): string {
  const has = (pattern: RegExp) => members.some(({ name }) => pattern.test(name));
  if (has(/^xl\/workbook\.|^content\.xml$/))
    return "This is a workbook or a document. Save the table in it as CSV.";
  return members.some(isNamedZip)
    ? `The zip holds other zips. ${USE_BATCH}`
    : "The zip holds no file that can be read here.";
}
