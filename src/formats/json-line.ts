// One line of JSON, from a match log or a host.
import { type Diagnostic, error, refuse } from "../model/diagnostics.js";
import { LIMITS } from "../model/limits.js";

/** A shorter line cannot nest deeply enough to harm anything. */
const SHORT_LINE = 1024;

/** Throws an `InputError` for a line that is nested too deeply, and a `SyntaxError` for one that is not JSON. */
export function parseLine(text: string): unknown {
  if (text.length > SHORT_LINE && bracketsOf(text).deepest > LIMITS.nesting) {
    refuse("too-deep", `The line is nested more than ${LIMITS.nesting} deep.`);
  }
  return JSON.parse(text);
}

/** For a line that `parseLine` could not read. It is worded the same on every engine. */
export function whyNotJson(text: string): Diagnostic {
  if (text.trim() === "") return error("bad-json", "The line is empty.");
  if (bracketsOf(text).open > 0)
    return error("bad-json", "The line stops before its brackets are closed. Keep each object on one line.");
  // Python writes these unless told not to.
  const remedy = /[:,[]\s*(NaN|-?Infinity)\s*[,\]}]/.test(text)
    ? "JSON has no NaN or Infinity: leave the value out."
    : "Look for a stray comma, or a key or text without double quotes.";
  return error("bad-json", `The line is not JSON. ${remedy}`);
}

export function longerThan(limit: number): Diagnostic {
  return error("line-too-long", `The line is longer than the limit of ${limit} characters.`);
}

export function bracketsOf(text: string): { open: number; deepest: number } {
  let [open, deepest, quoted] = [0, 0, false];
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === '"') quoted = !quoted;
    else if (quoted) i += Number(char === "\\");
    else if (char === "{" || char === "[") deepest = Math.max(deepest, ++open);
    else if (char === "}" || char === "]") open--;
  }
  return { open, deepest };
}
