// Changes one entry of a JSON rule file. jsonc-parser's own `modify` would harm the user's comments: it deletes those
// beside an entry that it removes, and adds a key between a value and the comment that belongs to it.
import { createScanner, type Node, parseTree } from "jsonc-parser";
import { isSettings } from "../../model/shape.js";
import { canonicalKey } from "./paths.js";
import { indentAt, insertion, lineEndNear, lineStartOf, opensLine, type Splice } from "./edited-text.js";
import { DIRECTOR_BLOCKS, isDirectorFile } from "./json.js";

const keyOf = (property: Node) => String(property.children?.[0]?.value);

/** Nothing, if the file has no place for it. */
export function editJson(text: string, keys: readonly string[], value: unknown): Splice[] {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const spelt = root && keysInFile(root, keys);
  if (!spelt) return [];
  let node = root;
  for (const [depth, key] of spelt.entries()) {
    const nested = (from: number) =>
      spelt.slice(from).reduceRight((inner, outer) => ({ [outer]: inner }), value);
    if (node.type !== "object") return [replacement(node, nested(depth))];
    const child = propertyOf(node, spelt.slice(0, depth), key)?.children?.[1];
    if (!child) return addition(text, node, `${JSON.stringify(key)}: ${inline(nested(depth + 1))}`);
    node = child;
  }
  return [replacement(node, value)];
}

export function renameInJson(text: string, keys: readonly string[], name: string): Splice[] {
  const key = propertyAt(text, keys)?.children?.[0];
  return key ? [replacement(key, name)] : [];
}

/** Takes out a property and one comma, and their line if nothing else is on it. Comments beside them stay. */
export function removeFromJson(text: string, keys: readonly string[]): Splice[] {
  const property = propertyAt(text, keys);
  if (!property) return [];
  const siblings = property.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(property) - 1];
  const comma = commaAfter(text, property) ?? (previous && commaAfter(text, previous));
  const cut = (start: number, end: number): Splice => ({ start, end, text: "" });
  const [start, end] = [property.offset, property.offset + property.length];
  const [tail = "", lineEnd] = /^(?:[ \t]*,[ \t]*)?(?:[ \t]*(\r\n|[\r\n]))?/.exec(text.slice(end)) ?? [];
  const wholeLines = lineEnd !== undefined && opensLine(text, start);
  const own = wholeLines
    ? cut(lineStartOf(text, start), end + tail.length)
    : cut(start, end + tail.length - (lineEnd?.length ?? 0));
  if (comma === undefined || (comma >= end && comma < own.end)) return [own];
  if (comma >= end) return [own, cut(comma, comma + 1)];
  return /^, *$/.test(text.slice(comma, start)) ? [cut(comma, own.end)] : [cut(comma, comma + 1), own];
}

function propertyAt(text: string, keys: readonly string[]): Node | undefined {
  let node = parseTree(text, [], { allowTrailingComma: true });
  const spelt = (node && keysInFile(node, keys)) ?? [];
  for (const [depth, key] of spelt.entries())
    node = node && propertyOf(node, spelt.slice(0, depth), key)?.children?.[1];
  return node?.parent;
}

function propertyOf({ children }: Node, parent: readonly string[], key: string): Node | undefined {
  return children?.find((property) => canonicalKey(parent, keyOf(property)) === canonicalKey(parent, key));
}

function commaAfter(text: string, { offset, length }: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset + length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** The director's own files name their blocks otherwise, and hold nothing else. */
function keysInFile({ children = [] }: Node, keys: readonly string[]): readonly string[] | undefined {
  const [section, block, ...rest] = keys;
  if (!isDirectorFile(children.map(keyOf)) || section === "extends") return keys;
  const [name] = [...DIRECTOR_BLOCKS].find(([, own]) => section === "director" && own === block) ?? [];
  return name === undefined ? undefined : [name, ...rest];
}

function replacement({ offset, length }: Node, value: unknown): Splice {
  return { start: offset, end: offset + length, text: inline(value) };
}

/** Adds a last property, on a line of its own if the closing brace has one. */
function addition(text: string, object: Node, property: string): Splice[] {
  const last = object.children?.at(-1);
  const [end, brace] = [
    last ? last.offset + last.length : object.offset + 1,
    object.offset + object.length - 1,
  ];
  if (!opensLine(text, brace)) return [insertion(end, last ? `, ${property}` : property)];
  const comma = last && commaAfter(text, last) !== undefined ? "," : "";
  const indent = last ? indentAt(text, last.offset) : `${indentAt(text, brace)}  `;
  const line = insertion(lineStartOf(text, brace), indent + property + comma + lineEndNear(text, brace));
  return last && !comma ? [insertion(end, ","), line] : [line];
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isSettings(value)) return JSON.stringify(value);
  const properties = Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}: ${inline(inner)}`);
  return properties.length === 0 ? "{}" : `{ ${properties.join(", ")} }`;
}
