// Turns what zod found into diagnostics that name the key, the value found and the value wanted.
import * as z from "zod/mini";
import { type Diagnostic, error, InputError, quote } from "./diagnostics.js";
import { didYouMean } from "./spelling.js";

const KINDS: Partial<Record<string, string>> = {
  int: "a whole number",
  number: "a finite number",
  string: "text in quotes",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};

/** Marks the message of an unknown key, which is followed by the keys that are known there. */
const SEPARATOR = "|";

function wanted(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return KINDS[issue.expected] ?? issue.expected;
    case "invalid_value":
      return issue.values.map(quote).join(" or ");
    case "too_small":
      return bound(issue.origin, issue.inclusive ? "at least" : "above", issue.minimum);
    case "too_big":
      return bound(issue.origin, issue.inclusive ? "at most" : "below", issue.maximum);
    case "unrecognized_keys":
      return Object.keys((issue.inst as z.ZodMiniObject).shape).join(SEPARATOR);
    case "invalid_union":
      return issue.errors.flatMap(([first]) => first?.message ?? []).join(" or ");
    default:
      return "in another form";
  }
}

function bound(origin: string, relation: string, limit: number | bigint): string {
  const unit = origin === "array" ? " items long" : origin === "string" ? " characters long" : "";
  return `${relation} ${limit}${unit}`;
}

/**
 * Parses `input`, or throws an `InputError` with every problem. `subject` names the whole, as in "The header".
 * A refinement's own message must complete the sentence "… it must be".
 */
export function parseOrRefuse<S extends z.ZodMiniType>(
  schema: S,
  input: unknown,
  subject: string,
): z.output<S> {
  const result = z.safeParse(schema, input, { error: wanted, reportInput: true });
  if (result.success) return result.data;
  throw new InputError(result.error.issues.slice(0, 100).flatMap((issue) => explain(issue, subject)));
}

function explain(issue: z.core.$ZodIssue, subject: string): Diagnostic[] {
  const path = issue.path.join(".");
  if (issue.code === "unrecognized_keys") {
    const known = issue.message.split(SEPARATOR);
    return issue.keys.map((key) => {
      const at = { path: path ? `${path}.${key}` : key };
      return error("unknown-key", `${quote(at.path)} is not a setting.${didYouMean(key, known)}`, at);
    });
  }
  const found = issue.input === undefined ? "missing" : quote(issue.input);
  return [
    error(
      "bad-value",
      `${path || subject} is ${found}; it must be ${issue.message}.`,
      path ? { path } : undefined,
    ),
  ];
}
