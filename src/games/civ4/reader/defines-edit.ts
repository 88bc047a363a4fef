// One value of a defines file.
import type { XmlElement } from "@rgrove/parse-xml";
import {
  indentAt,
  insertion,
  lineEndNear,
  lineStartOf,
  numberLike,
  opensLine,
  type Splice,
} from "../../../formats/rules/edited-text.js";
import { childrenOf, DEFINES, elementFor, nameOfDefine, parseRoot, VALUE_ELEMENTS } from "./defines.js";

/** Nothing, if no define can hold it. */
export function editDefines(text: string, keys: readonly string[], value: unknown): Splice[] {
  const [name, [, type] = []] = [...DEFINES].find(([, [path]]) => path === keys.join(".")) ?? [];
  if (name === undefined || type === undefined) return [];
  if (typeof value !== (type === "flag" ? "boolean" : "number")) return [];
  const number = Number(value);
  // The game keeps a define in 32 bits.
  if (type === "float" ? !Number.isFinite(Math.fround(number)) : number !== (number | 0)) return [];

  const xml = text.trimStart();
  const root = parseRoot(xml, () => ({}));
  const counting = childrenOf(root, ["Define"])
    .filter((define) => nameOfDefine(define) === name)
    .at(-1);
  const [element] = counting ? childrenOf(counting, VALUE_ELEMENTS) : [];
  const splices = element
    ? replacement(xml, element, number)
    : addition(xml, root, name, [elementFor(type), number]);
  const lead = text.length - xml.length;
  return splices.map((splice) => ({ ...splice, start: lead + splice.start, end: lead + splice.end }));
}

function replacement(xml: string, { start, end, name }: XmlElement, value: number): Splice[] {
  const source = xml.slice(start, end);
  // The game would cut the fraction off a value in the element for integers.
  const tag = value === (value | 0) ? name : name.replace("iDefineIntVal", "fDefineFloatVal");
  if (source.endsWith("/>")) return [{ start, end, text: `<${tag}>${value}</${tag}>` }];
  const [from, to] = [source.indexOf(">") + 1, source.lastIndexOf("<")];
  const content = source.slice(from, to).replace(/<!--.*?-->/gs, (comment) => " ".repeat(comment.length));
  const at = start + from + Math.max(0, content.search(/\S/));
  const renamed = (offset: number) => ({ start: offset, end: offset + name.length, text: tag });
  return [
    renamed(start + 1),
    { start: at, end: at + content.trim().length, text: numberLike(content, value) },
    renamed(start + to + 2),
  ];
}

/** Adds a last define, laid out as the one before it. */
function addition(xml: string, root: XmlElement, name: string, [tag, value]: [string, number]): Splice[] {
  const prefix = root.name.slice(0, root.name.indexOf(":") + 1);
  const element = (local: string, content: string | number) =>
    `<${prefix}${local}>${content}</${prefix}${local}>`;
  const last = childrenOf(root, ["Define"]).at(-1);
  const [first] = last ? childrenOf(last, ["DefineName"]) : [];
  const outer = last ? indentAt(xml, last.start) : "\t";
  const inner = first && opensLine(xml, first.start) ? indentAt(xml, first.start) : `${outer}\t`;
  const closing = xml.lastIndexOf("<", root.end - 1);
  const eol = lineEndNear(xml, closing);
  const content = [element("DefineName", name), element(tag, value)]
    .map((line) => eol + inner + line)
    .join("");
  const lines = outer + element("Define", content + eol + outer) + eol;
  if (closing === root.start)
    return [{ start: root.end - 2, end: root.end - 1, text: `>${eol}${lines}</${root.name}` }];
  return [
    opensLine(xml, closing) ? insertion(lineStartOf(xml, closing), lines) : insertion(closing, eol + lines),
  ];
}
