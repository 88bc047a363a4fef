// JSON rules as editors let people write them: with comments and trailing commas.
import { printParseErrorCode, visit } from "jsonc-parser";
import { type Place, quote, refuse } from "../../model/diagnostics.js";
import { isSettings, type Settings } from "../../model/shape.js";
import { SECTIONS } from "../../systems/sections.generated.js";
import { LIMITS } from "../../model/limits.js";
import { didYouMean } from "../../model/spelling.js";
import { canonicalKey } from "./paths.js";
import type { LayerBuilder, Written } from "./layer-builder.js";

const SYNTAX: Partial<Record<string, string>> = {
  InvalidNumberFormat: "This is not a number as JSON writes them, such as 0.5.",
  UnexpectedEndOfNumber: "This number is cut short. Write it like 0.5.",
  PropertyNameExpected: "A key in double quotes should stand here.",
  ValueExpected: "A value should stand here.",
  ColonExpected: "A colon is missing before this.",
  CommaExpected: "A comma is missing before this.",
  CloseBraceExpected: "A closing } is missing.",
  CloseBracketExpected: "A closing ] is missing.",
  EndOfFileExpected: "The rules have ended before this. Remove it, or look for a } too many.",
  UnexpectedEndOfComment: "This comment has no closing */.",
  UnexpectedEndOfString: "This text has no closing quote.",
  InvalidCharacter: "This text holds a tab or another control character. Write it as an escape, such as \\t.",
};

/** Where the blocks of the director's own two files go. */
export const DIRECTOR_BLOCKS = new Map([
  ["weights", "weights"],
  ["story", "story"],
  ["camera", "camera"],
  ["domains", "catalogue"],
]);

export const MOST_KEY_LENGTH = 200;
const MOST_VALUES = 50_000;

interface Parsed {
  readonly value: unknown;
  readonly places: Map<string, Written>;
  /** Whether the value is what the author meant, whatever mistakes there were. */
  readonly sound: boolean;
}

export function readJson(text: string, builder: LayerBuilder): void {
  if (/^\s*\{\s*"warscore"\s*:/.test(text))
    refuse("not-rules", "This is a match log or an analysis, not a rule file.", builder.at());
  const { value, places, sound } = parseJson(text, builder);
  if (!sound) return;
  if (!isSettings(value))
    refuse(
      "bad-value",
      `The rules are ${quote(value)}; they must be an object.`,
      builder.at({ line: 1, column: 1 }),
    );
  if (isDirectorFile(Object.keys(value))) {
    readDirectorFile(value, places, builder);
    return;
  }
  for (const [key, section] of Object.entries(value)) builder.group([]).set(key, section);
  for (const [path, written] of places) builder.places.set(path, written);
}

export function isDirectorFile(keys: readonly string[]): boolean {
  return keys.some((key) => DIRECTOR_BLOCKS.has(key)) && !SECTIONS.some((section) => keys.includes(section));
}

function readDirectorFile(file: Settings, places: Parsed["places"], builder: LayerBuilder): void {
  for (const [key, value] of Object.entries(file)) {
    const block = DIRECTOR_BLOCKS.get(key);
    const at = places.get(key)?.key ?? builder.at();
    if (block !== undefined) builder.group(["director"]).set(block, value);
    else if (key === "extends") builder.group([]).set(key, value);
    else if (key === "version") {
      if (value !== 1)
        builder.error("bad-value", `version is ${quote(value)}; this release reads version 1.`, at);
    } else if (key !== "$schema") {
      const hint = didYouMean(key, ["version", ...DIRECTOR_BLOCKS.keys()]);
      builder.error("unknown-key", `${quote(key)} is no part of a scoring model or a catalogue.${hint}`, at);
    }
  }
  for (const [path, written] of places) {
    const [key = ""] = path.split(".", 1);
    const block = DIRECTOR_BLOCKS.get(key);
    builder.places.set(block === undefined ? path : `director.${block}${path.slice(key.length)}`, written);
  }
}

interface Open {
  /** A list's items are keyed by their indices. */
  readonly entries: Map<string, unknown>;
  /** Where each key first stood, in whatever spelling. */
  readonly seen: Map<string, Place>;
  readonly isList: boolean;
  readonly keys: readonly string[];
  /** The key whose value comes next. */
  key: string;
  keyAt?: Place;
}

/** `under` is the path that the value will have. */
export function parseJson(text: string, builder: LayerBuilder, under: readonly string[] = []): Parsed {
  const places = new Map<string, Written>();
  const stack: Open[] = [];
  let root: unknown;
  let sound = true;
  let values = 0;
  const place = (line: number, column: number) => builder.at({ line: line + 1, column: column + 1 });

  function begin(at: Place): readonly string[] {
    const open = stack.at(-1);
    if (!open) return under;
    if (++values > MOST_VALUES) refuse("too-large", `The rules hold more than ${MOST_VALUES} values.`, at);
    if (open.isList) open.key = String(open.entries.size);
    const keys = [...open.keys, open.key];
    places.set(keys.join("."), { key: open.keyAt ?? at, value: at });
    return keys;
  }
  function add(value: unknown): void {
    const open = stack.at(-1);
    if (open) open.entries.set(open.key, value);
    else root = value;
  }
  const opening = (isList: boolean) => (_offset: number, _length: number, line: number, column: number) => {
    if (stack.length + under.length >= LIMITS.nesting)
      refuse("too-deep", `The rules are nested more than ${LIMITS.nesting} deep.`, place(line, column));
    stack.push({ entries: new Map(), seen: new Map(), isList, keys: begin(place(line, column)), key: "" });
  };
  function closing(): void {
    const open = stack.pop();
    if (open) add(open.isList ? [...open.entries.values()] : Object.fromEntries(open.entries));
  }

  visit(
    text,
    {
      onObjectBegin: opening(false),
      onArrayBegin: opening(true),
      onObjectEnd: closing,
      onArrayEnd: closing,
      onLiteralValue(value: unknown, _offset, _length, line, column) {
        begin(place(line, column));
        add(value);
      },
      onObjectProperty(key, _offset, _length, line, column) {
        const open = stack.at(-1);
        if (!open || !sound) return;
        [open.key, open.keyAt] = [key, place(line, column)];
        if (key.length > MOST_KEY_LENGTH)
          refuse("bad-key", `${quote(key)} is longer than ${MOST_KEY_LENGTH} characters.`, open.keyAt);
        // zod would drop it from a record without a word.
        if (canonicalKey(open.keys, key) === "__proto__")
          builder.error("bad-key", `"__proto__" cannot be a key. Choose another.`, open.keyAt);
        const canonical = canonicalKey(open.keys, key);
        const first = open.seen.get(canonical);
        if (!first) open.seen.set(canonical, open.keyAt);
        else
          builder.error(
            "duplicate-key",
            `${quote(key)} is already set on line ${first.line ?? 1}. Keep one.`,
            open.keyAt,
          );
      },
      onError(code, offset, length, line, column) {
        // The parser gets over a missing comma or colon. After any other mistake, its complaints are echoes.
        if (!sound) return;
        const kind = printParseErrorCode(code);
        sound = kind === "CommaExpected" || kind === "ColonExpected";
        const found = quote(text.slice(offset, offset + length));
        const other = `${found} is not JSON. Keys and text go in straight double quotes, and a backslash is doubled.`;
        builder.error("bad-json", SYNTAX[kind] ?? other, place(line, column));
      },
    },
    { allowTrailingComma: true },
  );
  return { value: root, places, sound };
}
