// One value or one faction of a SAGE INI file.
import {
  indentAt,
  insertion,
  lineEndNear,
  numberLike,
  type Splice,
} from "../../../formats/rules/edited-text.js";
import { LayerBuilder } from "../../../formats/rules/layer-builder.js";
import { isSettings } from "../../../model/shape.js";
import { spelt } from "../../../model/spelling.js";
import { blockKeysOf, FACTION, FIELDS, isFactionName, KEYWORDS, type Keyword } from "./ini.js";
import { COMMENT, type IniLine, type IniOptions, iniLines, LINE_END } from "./ini-lines.js";

/** Nothing, if no field can hold it. */
export function editIni(
  text: string,
  keys: readonly string[],
  value: unknown,
  options: IniOptions,
): Splice[] {
  if (isFaction(keys) && isSettings(value)) return [newBlock(text, `${FACTION} ${keys[2] ?? ""}`)];
  const target = fieldAt(keys);
  if (!target || typeof value !== "number" || !Number.isFinite(Math.fround(value))) return [];
  const { keyword, side, name } = target;

  // Of repeated blocks and fields, the last counts.
  const blocks = blocksOf(text, keyword, side, options);
  const fields = blocks.flatMap((block) => block.fields);
  const counting = fields.filter((line) => opensWith(line, name)).at(-1);
  const [field, sibling, end] = [counting, fields.at(-1), blocks.at(-1)?.end].map((line) =>
    rowOf(text, line),
  );
  if (field) return [replacement(field, name, value)];
  const indent = sibling ? indentAt(text, sibling.start + sibling.text.length) : "\t";
  const row = `${indent}${name} = ${value}`;
  if (end && !counting) return [insertion(end.start, row + lineEndNear(text, end.start))];
  // Also where an included file has the field: other files may share that one, and a later block wins.
  return [newBlock(text, `${keyword} ${blocks[0]?.head.tokens[1] ?? side}`, row)];
}

/** Renames a faction's blocks. Those of an included file stay. */
export function renameInIni(
  text: string,
  keys: readonly string[],
  name: string,
  options: IniOptions,
): Splice[] {
  if (!isFaction(keys) || !isFactionName(name)) return [];
  return blocksOf(text, FACTION, keys[2], options).flatMap(({ head }) => {
    const row = rowOf(text, head);
    const [keyword = "", old = ""] = head.tokens;
    if (!row) return [];
    const start = row.start + row.text.indexOf(old, row.text.indexOf(keyword) + keyword.length);
    return { start, end: start + old.length, text: name };
  });
}

/** Takes out a faction's blocks, or the lines of one field. Those of an included file stay. */
export function removeFromIni(text: string, keys: readonly string[], options: IniOptions): Splice[] {
  function without(first: IniLine, last: IniLine | undefined): Splice[] {
    const [from, to] = [rowOf(text, first), rowOf(text, last)];
    if (!from || !to) return [];
    const stop = to.start + to.text.length;
    const end = stop + (text.startsWith("\r\n", stop) ? 2 : Number(stop < text.length));
    // Other blocks may use a define that stands in this one.
    const defines = text.slice(from.start, end).match(/^#define\b.*[\r\n]+/gim) ?? [];
    return [{ start: from.start, end, text: defines.join("") }];
  }
  if (isFaction(keys))
    return blocksOf(text, FACTION, keys[2], options).flatMap(({ head, end }) => without(head, end));
  const target = fieldAt(keys);
  if (!target) return [];
  return blocksOf(text, target.keyword, target.side, options)
    .flatMap(({ fields }) => fields.filter((line) => opensWith(line, target.name)))
    .flatMap((line) => without(line, line));
}

function isFaction(keys: readonly string[]): boolean {
  const [, , side = ""] = keys;
  return isFactionName(side) && blockKeysOf(FACTION, side).join("\0") === keys.join("\0");
}

/** The block and the field that hold a setting. */
function fieldAt(keys: readonly string[]): { keyword: Keyword; side: string; name: string } | undefined {
  const group = keys.slice(0, -1);
  const side = isFaction(group) ? (group[2] ?? "") : "default";
  for (const keyword of KEYWORDS)
    for (const [name, key] of FIELDS[keyword])
      if (key === keys.at(-1) && blockKeysOf(keyword, side).join(".") === group.join("."))
        return { keyword, side, name };
  return undefined;
}

interface Block {
  readonly head: IniLine;
  readonly fields: IniLine[];
  end?: IniLine;
}

const opensWith = ({ tokens: [first = ""] }: IniLine, word: string) => spelt(first, [word]) !== undefined;

function blocksOf(text: string, keyword: Keyword, side: string | undefined, options: IniOptions): Block[] {
  const groupOf = (name: string | undefined) => blockKeysOf(keyword, name?.toLowerCase()).join(".");
  const blocks: Block[] = [];
  let open: Block | undefined;
  const defines = new Map(options.defines);
  for (const line of iniLines(text, new LayerBuilder(undefined), { ...options, defines })) {
    if (opensWith(line, keyword) && groupOf(line.tokens[1]) === groupOf(side)) {
      open = { head: line, fields: [] };
      blocks.push(open);
    } else if (open && opensWith(line, "End")) [open.end, open] = [line, undefined];
    else open?.fields.push(line);
  }
  return blocks;
}

function newBlock(text: string, ...rows: string[]): Splice {
  const eol = lineEndNear(text, text.length);
  const gap = /[\r\n]$/.test(text) ? eol : eol + eol;
  return insertion(text.length, gap + [...rows, "End"].join(eol) + eol);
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
