// One value of a JSON rule file. jsonc-parser's own `modify` either lays the neighbouring lines out anew, or adds a
// key between a value and the comment that belongs to it.
import { createScanner, type Node, parseTree } from "jsonc-parser";
import { isSettings } from "../../model/shape.js";
import { canonicalKey } from "../../rules/paths.js";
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
    const parent = spelt.slice(0, depth);
    const child = node.children?.find((property) => canonicalKey(parent, keyOf(property)) === key)
      ?.children?.[1];
    if (!child) return addition(text, node, `${JSON.stringify(key)}: ${inline(nested(depth + 1))}`);
    node = child;
  }
  return [replacement(node, value)];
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
  const scanner = createScanner(text, true);
  scanner.setPosition(end);
  scanner.scan();
  const comma = text[scanner.getTokenOffset()] === "," ? "," : "";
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
