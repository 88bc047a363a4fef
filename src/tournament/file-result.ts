// One file's result: a match, a failure, or no match file at all.
import { createHash } from "node:crypto";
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
import { shortDigestOf } from "./fingerprint.js";
import { Identifier, type Identity } from "./identity.js";
import { ROW_KEYS, rowMatchOf } from "./match-row.js";
import { type Failure, failure, type FileResult } from "./row.js";
import { chunksOfFile, openingOfFile, type StoredFile, withArchive } from "./stored-file.js";

/** A file with such a name is meant to hold a match, so it fails instead of being passed over. macOS's `._` files are not. */
const MATCH_NAME = endingIn(MATCH_FORMATS.flatMap(({ extension }) => extension ?? []));
const LOG_NAME = endingIn(["jsonl", "ndjson"]);

/** `null` is for a file that holds no match, such as a video, a rule file or an earlier batch's results. */
export function resultOfFile(
  stored: StoredFile,
  rules: CompiledRules,
  reading: ReadMatchOptions,
): Promise<FileResult | null> {
  return digestFile(stored, rules, { ...reading, only: ROW_KEYS }, (analysis, identity, digest) => {
    const warnings = analysis.diagnostics.filter(({ severity }) => severity === "warning");
    return {
      ok: true,
      match: rowMatchOf(analysis, identity),
      warnings: [...new Set(warnings.map(({ code }) => code))],
      digest,
    };
  });
}

/** As `resultOfFile`, with whatever `keep` keeps of the analysis. `digest` stands for the very bytes that were analysed. */
export async function digestFile<Result>(
  stored: StoredFile,
  rules: CompiledRules,
  reading: ReadMatchOptions & AnalyzeOptions,
  keep: (analysis: Analysis, identity: Identity, digest: string) => Result,
): Promise<Result | Failure | null> {
  const { path } = stored;
  const [bytes, identifier] = [createHash("sha256"), new Identifier()];
  async function* chunks(): AsyncGenerator<Uint8Array, void> {
    for await (const chunk of chunksOfFile(stored)) {
      bytes.update(chunk);
      yield chunk;
    }
  }
  try {
    if (!MATCH_NAME.test(path) && !mayHoldMatch(stored, reading)) return null;
    const analysis = await analyzeFile(path, rules, reading, chunks(), identifier);
    return keep(analysis, identifier.identity(), shortDigestOf(bytes));
  } catch (thrown) {
    const refusal = fileError(thrown, "read", path);
    if (!(refusal instanceof InputError)) throw thrown;
    const { code, message, at } = firstErrorOf(refusal);
    // The row names the file already, and its path would tie the row to where the folder was.
    const { file, ...place } = at ?? {};
    return failure(code, new InputError([{ severity: "error", code, message, at: place }]).message);
  }
}

function endingIn(extensions: readonly string[]): RegExp {
  return new RegExp(String.raw`(^|[\\/])[^.\\/][^\\/]*\.(${extensions.join("|")})(\.gz)?$`, "i");
}

/** Only the opening is read, since what lies beside replays is often hours of video. */
function mayHoldMatch(file: StoredFile, reading: ReadMatchOptions): boolean {
  const stored = openingOfFile(file);
  const isMatch = (opening: Uint8Array) => wishForMatch(opening, reading);
  try {
    const opening = peek(stored);
    if (isOurResult(openingOf(opening, reading))) return false;
    if (LOG_NAME.test(file.path) || isMatch(opening)) return true;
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
