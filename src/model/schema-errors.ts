// For code outside the engine, which checks with zod itself: what zod found, worded as shape.ts would.
import * as z from "zod/mini";
import { type Diagnostic, InputError, quote } from "./diagnostics.js";
import { badValue, KINDS, unknownKey } from "./shape.js";

const JSON_TYPES: Partial<Record<string, string>> = { int: "integer", tuple: "array", record: "object" };

/** Marks the message of an unknown key, which is followed by the keys that are known there. */
const SEPARATOR = "|";

function wanted(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return KINDS[JSON_TYPES[issue.expected] ?? issue.expected] ?? issue.expected;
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
  if (issue.code !== "unrecognized_keys") return [badValue(path, subject, issue.input, issue.message)];
  return issue.keys.map((key) =>
    unknownKey(path ? `${path}.${key}` : key, key, issue.message.split(SEPARATOR)),
  );
}
