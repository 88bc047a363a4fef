// What a worker makes of one file: a match, a failure, or no match file at all.
import type { Analysis } from "../analysis/analysis.js";
import type { AnalyzeOptions } from "../analysis/analyze.js";
import { MATCH_FORMATS } from "../games/readers.js";
import { openingOf, peek } from "../formats/open-file.js";
import { isOurResult, type ReadMatchOptions, wishForMatch } from "../reading/read-match.js";
import { isZip } from "../formats/zip.js";
import { soleMemberOf } from "../formats/zipped-file.js";
import { type Diagnostic, InputError } from "../model/diagnostics.js";
import type { CompiledRules } from "../rules/compile-rules.js";
import { analyzeFile } from "../node/analyze-file.js";
import { fileError } from "../node/file-error.js";
import { Identifier, type Identity } from "./identity.js";
import { type Failure, failure } from "./row.js";
import { chunksOfFile, openingOfFile, type StoredFile, withArchive } from "./stored-file.js";

/** An unreadable file with such a name is a failure, and is not passed over. macOS's `._` files do not count. */
const MATCH_NAME = endingIn(MATCH_FORMATS.flatMap(({ extension }) => extension ?? []));
const LOG_NAME = endingIn(["jsonl", "ndjson"]);

export async function analyzeStored(
  stored: StoredFile,
  rules: CompiledRules,
  reading: ReadMatchOptions & AnalyzeOptions,
): Promise<{ analysis: Analysis; identity: Identity }> {
  const identifier = new Identifier();
  const analysis = await analyzeFile(stored.path, rules, reading, chunksOfFile(stored), identifier);
  return { analysis, identity: identifier.identity() };
}

/** What `read` gives, or why it failed. `null` is for a file that holds no match, such as a video or a rule file. */
export async function resultOf<Result>(
  stored: StoredFile,
  reading: ReadMatchOptions,
  read: () => Promise<Result>,
): Promise<Result | Failure | null> {
  try {
    return MATCH_NAME.test(stored.file) || mayHoldMatch(stored, reading) ? await read() : null;
  } catch (thrown) {
    const refusal = fileError(thrown, "read", stored.path);
    if (!(refusal instanceof InputError)) throw thrown;
    const { code, message, at } = firstErrorOf(refusal);
    // The row names the file already, and its path would tie the row to where the folder was.
    const { file, ...place } = at ?? {};
    return failure(code, new InputError([{ severity: "error", code, message, at: place }]).message);
  }
}

function endingIn(extensions: readonly string[]): RegExp {
  return new RegExp(String.raw`(^|/)[^./][^/]*\.(${extensions.join("|")})(\.gz)?$`, "i");
}

/** Only the opening is read, since what lies beside replays is often hours of video. */
function mayHoldMatch(file: StoredFile, reading: ReadMatchOptions): boolean {
  const stored = openingOfFile(file);
  const isMatch = (opening: Uint8Array) => wishForMatch(opening, reading);
  try {
    const opening = peek(stored);
    if (isOurResult(openingOf(opening, reading))) return false;
    if (LOG_NAME.test(file.file) || isMatch(opening)) return true;
    // The walk has opened every other zip: this one is damaged, too deep, or by another name.
    if (isZip(stored)) withArchive(file, (zip) => soleMemberOf(zip, isMatch, reading));
    return isZip(stored);
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    if (firstErrorOf(thrown).code === "unknown-format") return false;
    throw thrown;
  }
}

function firstErrorOf({ diagnostics, message }: InputError): Omit<Diagnostic, "severity"> {
  return diagnostics.find(({ severity }) => severity === "error") ?? { code: "bad-input", message };
}
