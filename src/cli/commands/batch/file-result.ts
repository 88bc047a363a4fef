// One file's verdict: a match, a failure, or no match file at all.
import { open } from "node:fs/promises";
import { isGzip, peekGzip } from "../../../formats/gzip.js";
import { openingOf, readMatch } from "../../../formats/read-match.js";
import { type Diagnostic, InputError } from "../../../model/diagnostics.js";
import type { Rules } from "../../../rules/rules.js";
import { analyzeFile } from "../../analyze-file.js";
import { fileError } from "../../files.js";
import { rowMatchOf } from "./match-row.js";
import { failure, type Verdict } from "./row.js";

/** No row holds a shot or a highlight, so the time that they would take is saved. */
const WITHOUT_DIRECTOR: Rules = { director: { enabled: false, highlights: { seconds: 0 } } };

/** A file with such a name is meant to hold a match, so it fails instead of being passed over. macOS's `._` files are not. */
const MATCH_NAME = /(^|[\\/])[^.\\/][^\\/]*\.(SC2Replay|CivBeyondSwordSave)(\.gz)?$/i;
const LOG_NAME = /(^|[\\/])[^.\\/][^\\/]*\.(jsonl|ndjson)(\.gz)?$/i;

const OPENING_BYTES = 16 * 1024;

/** `null` is for a file that holds no match, such as a video, a rule file or an earlier batch's results. */
export async function judgeFile(path: string, rules: readonly Rules[]): Promise<Verdict | null> {
  try {
    if (!MATCH_NAME.test(path) && !(await mayHoldMatch(path))) return null;
    const analysis = await analyzeFile(path, [...rules, WITHOUT_DIRECTOR]);
    const warnings = analysis.diagnostics.filter(({ severity }) => severity === "warning");
    return {
      ok: true,
      match: rowMatchOf(analysis),
      warnings: [...new Set(warnings.map(({ code }) => code))],
    };
  } catch (thrown) {
    const refusal = fileError(thrown, "read", path);
    if (!(refusal instanceof InputError)) throw thrown;
    const { code, message, at } = firstErrorOf(refusal);
    // The row names the file already, and its path would tie the row to where the folder was.
    const { file, ...place } = at ?? {};
    return failure(code, new InputError([{ severity: "error", code, message, at: place }]).message);
  }
}

/** Only the opening is read, since what lies beside replays is often hours of video. */
async function mayHoldMatch(path: string): Promise<boolean> {
  const stored = await readOpening(path);
  try {
    const text = openingOf((isGzip(stored) ? peekGzip(stored) : undefined) ?? stored);
    if (/"warscoreBatch"|^\s*\{\s*"warscore":\s*\d+,\s*"match"/.test(text)) return false;
    if (LOG_NAME.test(path)) return true;
    if (/^\s*[[{]/.test(text)) return /"warscore"\s*:/.test(text);
    readMatch(stored);
    return true;
  } catch (thrown) {
    if (!(thrown instanceof InputError)) throw thrown;
    return LOG_NAME.test(path) || !["unknown-format", "empty-file"].includes(firstErrorOf(thrown).code);
  }
}

async function readOpening(path: string): Promise<Uint8Array> {
  const handle = await open(path);
  try {
    const { buffer, bytesRead } = await handle.read(new Uint8Array(OPENING_BYTES));
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}

function firstErrorOf({ diagnostics, message }: InputError): Omit<Diagnostic, "severity"> {
  return diagnostics.find(({ severity }) => severity === "error") ?? { code: "bad-input", message };
}
