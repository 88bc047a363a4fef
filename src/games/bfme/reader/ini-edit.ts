// One value of a SAGE INI file.
import {
  indentAt,
  insertion,
  lineEndNear,
  numberLike,
  type Splice,
} from "../../../formats/rules/edited-text.js";
import { LayerBuilder } from "../../../formats/rules/layer-builder.js";
import { blockKeysOf, FIELDS, headOf, isFactionName, KEYWORDS, spelt } from "./ini.js";
import { COMMENT, type IniLine, type IniOptions, iniLines, LINE_END } from "./ini-lines.js";

/** Nothing, if no field can hold it. */
export function editIni(
  text: string,
  keys: readonly string[],
  value: unknown,
  options: IniOptions,
): Splice[] {
  const [group, key, side = "default"] = [
    keys.slice(0, -1).join("."),
    keys.at(-1),
    keys.length > 2 ? keys[2] : undefined,
  ];
  const keyword = KEYWORDS.find((each) => [...FIELDS[each].values()].some((own) => own === key));
  if (!keyword || typeof value !== "number" || !Number.isFinite(Math.fround(value))) return [];
  if (blockKeysOf(keyword, side).join(".") !== group || (side !== "default" && !isFactionName(side)))
    return [];
  const [name = ""] = [...FIELDS[keyword]].find(([, own]) => own === key) ?? [];

  // Of repeated blocks and fields, the last counts.
  let found: Partial<Record<"field" | "sibling" | "end", IniLine>> = {};
  let inside = false;
  const defines = new Map(options.defines);
  for (const line of iniLines(text, new LayerBuilder(undefined), { ...options, defines })) {
    const [word = "", given] = line.tokens;
    const opened = spelt(word, KEYWORDS);
    if (opened) inside = opened === keyword && blockKeysOf(opened, given).join(".") === group;
    else if (inside && spelt(word, ["End"])) [found, inside] = [{ ...found, end: line }, false];
    else if (inside) found = { ...found, sibling: line, ...(spelt(word, [name]) && { field: line }) };
  }

  const [field, sibling, end] = [found.field, found.sibling, found.end].map((line) => rowOf(text, line));
  if (field) return [replacement(field, name, value)];
  const eol = lineEndNear(text, end?.start ?? text.length);
  const indent = sibling ? indentAt(text, sibling.start + sibling.text.length) : "\t";
  const row = `${indent}${name} = ${value}${eol}`;
  if (end && !found.field) return [insertion(end.start, row)];
  // Also where an included file has the field: other files may share that one, and a later block wins.
  const gap = /[\r\n]$/.test(text) ? eol : eol + eol;
  return [insertion(text.length, `${gap}${headOf(keyword, side)}${eol}${row}End${eol}`)];
}

interface Row {
  readonly start: number;
  readonly text: string;
}

/** Where a line is in the text, unless it came from an included file. */
function rowOf(text: string, line: IniLine | undefined): Row | undefined {
  if (!line || line.at.file !== undefined) return undefined;
  const ending = [...text.matchAll(new RegExp(LINE_END, "g"))][(line.at.line ?? 1) - 2];
  const start = ending ? ending.index + ending[0].length : 0;
  return { start, text: text.slice(start).split(LINE_END, 1).join("") };
}

/** Replaces a number, a define's name or a whole calculation. Any words after it stay. */
function replacement({ start, text }: Row, name: string, value: number): Splice {
  const code = text.split(COMMENT, 1).join("").trimEnd();
  const tokens = [...code.matchAll(/[^\s=]+/g)];
  const operands = tokens.slice(tokens.findIndex(([token]) => spelt(token, [name])) + 1);
  const [first] = operands;
  if (!first) return insertion(start + code.length, ` ${value}`);
  let [depth, end] = [0, 0];
  for (const { 0: token, index } of operands) {
    depth += token.startsWith("#") ? 1 : token === ")" ? -1 : 0;
    end = index + token.length;
    if (depth <= 0) break;
  }
  return { start: start + first.index, end: start + end, text: numberLike(first[0], value) };
}
