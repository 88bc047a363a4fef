// Schemas are declared in zod, but zod and the settings' descriptions would be a third of the engine's size. So the
// build writes each schema out as bare JSON Schema (the *.generated.ts files), and this checks a value against that.
import { type Diagnostic, error, InputError, quote } from "./diagnostics.js";
import { didYouMean, fieldMeantBy } from "./spelling.js";

/** The part of JSON Schema that our schemas come to. `T` is what a value that fits it is. */
export interface Shape<T = unknown> {
  readonly type?: string;
  readonly enum?: readonly unknown[];
  readonly nullable?: boolean;
  readonly minimum?: number;
  readonly exclusiveMinimum?: number;
  readonly maximum?: number;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  /** `false` refuses unknown keys. Left out, they are dropped. */
  readonly additionalProperties?: Shape | false;
  readonly items?: Shape;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly default?: unknown;
  /** Never set: it only carries the type. */
  readonly output?: T;
}

export type Settings = Readonly<Record<string, unknown>>;

export function isSettings(value: unknown): value is Settings {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** For a key that a user chose, which may be `constructor` or the like. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

const MOST_PROBLEMS = 100;

/** A copy of `input` with its defaults filled in, or an `InputError` with every problem. `subject` names the whole. */
export function conform<T>(shape: Shape<T>, input: unknown, subject: string): T {
  const problems: Diagnostic[] = [];
  const report = (problem: () => Diagnostic) => problems.length < MOST_PROBLEMS && problems.push(problem());

  function visit(part: Shape, given: unknown, path: string): unknown {
    const value = given === undefined ? part.default : given;
    const wanted = value === null && part.nullable ? undefined : wantedOf(part, value);
    if (wanted !== undefined) return report(() => badValue(path, subject, value, wanted));
    if (typeof value !== "object") return value;
    const prefix = path && `${path}.`;
    const { items, properties = {}, required, additionalProperties: others } = part;
    if (items && Array.isArray(value))
      return Array.from(value, (item, index) => visit(items, item, `${prefix}${index}`));
    if (part.type !== "object" || !isSettings(value)) return value;

    const entries: [string, unknown][] = [];
    for (const key in properties) {
      const field = properties[key] as Shape;
      const isMissing = value[key] === undefined && field.default === undefined;
      if (isMissing && required?.includes(key)) report(() => missingField(part, value, key, prefix));
      else if (!isMissing) entries.push([key, visit(field, value[key], prefix + key)]);
    }
    for (const key of others === undefined ? [] : Object.keys(value)) {
      if (Object.hasOwn(properties, key)) continue;
      if (others) entries.push([key, visit(others, value[key], prefix + key)]);
      else report(() => unknownKey(prefix + key, key, Object.keys(properties)));
    }
    return Object.fromEntries(entries);
  }

  const output = visit(shape, input, "");
  if (problems.length > 0) throw new InputError(problems);
  return output as T;
}

const defaults = new WeakMap<Shape, unknown>();

/** Worked out once for a shape, so nothing may change them. */
export function defaultsOf<T>(shape: Shape<T>): T {
  if (!defaults.has(shape)) defaults.set(shape, conform(shape, undefined, "The defaults"));
  return defaults.get(shape) as T;
}

/** What completes "it must be", or `undefined` if the value, leaving aside what it holds, is fine. */
function wantedOf(shape: Shape, value: unknown): string | undefined {
  const {
    type,
    minimum = -Infinity,
    exclusiveMinimum = -Infinity,
    maximum = Infinity,
    minItems = 0,
    maxItems = Infinity,
  } = shape;
  if (shape.enum) return shape.enum.includes(value) ? undefined : shape.enum.map(quote).join(" or ");
  if (type === "number" || type === "integer") {
    if (typeof value === "bigint") return "a plain number, not a BigInt: pass it through Number()";
    if (typeof value !== "number" || !Number.isFinite(value)) return KINDS.number;
    if (type === "integer" && !Number.isInteger(value)) return KINDS.integer;
    if (value <= exclusiveMinimum) return `above ${exclusiveMinimum}`;
    return value < minimum ? `at least ${minimum}` : value > maximum ? `at most ${maximum}` : undefined;
  }
  if (type === "array" && Array.isArray(value)) {
    if (value.length < minItems)
      return minItems === 1 ? "a list of one item or more" : `at least ${minItems} items long`;
    return value.length > maxItems ? `at most ${maxItems} items long` : undefined;
  }
  return type === undefined || (type === "object" ? isSettings(value) : typeof value === type)
    ? undefined
    : KINDS[type];
}

export const KINDS: Partial<Record<string, string>> = {
  integer: "a whole number",
  number: "a finite number",
  string: "text in quotes",
  boolean: "true or false",
  array: "a list",
  object: "an object",
};

export function badValue(path: string, subject: string, value: unknown, wanted: string): Diagnostic {
  const found = value === undefined ? "missing" : quote(value);
  return error(
    "bad-value",
    `${path || subject} is ${found}; it must be ${wanted}.`,
    path ? { path } : undefined,
  );
}

/** A field that is missing may be there under another name. */
function missingField({ properties = {} }: Shape, value: Settings, key: string, prefix: string): Diagnostic {
  const found = badValue(prefix + key, "", undefined, wantedOf(properties[key] ?? {}, undefined) ?? "given");
  const near = Object.keys(value).find((other) => !own(properties, other) && fieldMeantBy(other, [key]));
  return near === undefined ? found : { ...found, message: `${found.message} Is it your ${quote(near)}?` };
}

export function unknownKey(path: string, key: string, known: readonly string[]): Diagnostic {
  return error("unknown-key", `${quote(path)} is not a setting.${didYouMean(key, known)}`, { path });
}
