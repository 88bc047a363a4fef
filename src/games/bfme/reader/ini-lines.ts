// The first pass over a SAGE INI file: lines, comments, includes and defines.
import { InputError, type Place, quote, refuse } from "../../../model/diagnostics.js";
import { LIMITS } from "../../../model/limits.js";
import { encodingOf, type ReadOptions } from "../../../formats/open-file.js";
import { decodeLoosely, notValidIn } from "../../../formats/text.js";
import { type LayerBuilder, MOST_RULE_BYTES } from "../../../formats/rules/layer-builder.js";

export interface IniOptions extends Pick<ReadOptions, "encoding"> {
  /**
   * Gives the file that an `#include` names, or `undefined` if there is none. The path has forward slashes, is
   * relative to the folder of the file being read and never leaves it. The game ignores its letter case.
   */
  readonly include?: (path: string) => Uint8Array | string | undefined;
  /** `#define`s by name. A file adds its own, so give each of a series of files the same map, as the game does. */
  readonly defines?: Map<string, string>;
}

export interface IniLine {
  /** Never empty. */
  readonly tokens: readonly string[];
  readonly at: Place;
}

/** The game's line buffer. */
const LONGEST_LINE = 1027;
const MOST_INCLUDES = 1000;

export const LINE_END = /\r\n|[\r\n\0]/;
export const COMMENT = /;|\/\/|--/;

export function tokensOf(text: string): string[] {
  return text.split(/[\s=]+/).filter((token) => token !== "");
}

/** The lines that are left to parse once includes are spliced in and defines are moved to `defines`. */
export function iniLines(
  text: string,
  builder: LayerBuilder,
  { include, defines, encoding }: IniOptions & { defines: Map<string, string> },
): IniLine[] {
  const [, folder = "", fileName = ""] = /^(.*[\\/])?(.*)$/s.exec(builder.name ?? "") ?? [];
  const lines: IniLine[] = [];
  const ownDefines = new Set<string>();
  let [includes, size] = [0, text.length];

  /** `chain` holds the path of this file, after those of the files that include it. */
  function read(source: string, chain: readonly string[], file: Place): void {
    const { rows, pasted } = withoutLineNumbers(source.split(LINE_END));
    if (pasted)
      builder.warn(
        "pasted-listing",
        "This is a listing with line numbers. They were removed, and so was any line without one; the game would not load it.",
        file,
      );
    rows.forEach((row, index) => {
      if (row === "") return;
      const at = { ...file, line: index + 1 };
      const code = withoutComment(row, at, builder);
      // The game reads bytes and knows no encoding, so a comment may hold any.
      if (code.includes("\ufffd")) throw new InputError([{ ...notValidIn(encodingOf({ encoding })), at }]);
      const tokens = tokensOf(code);
      const first = tokens[0]?.toLowerCase();
      if (first === "#include") splice(code, chain, at);
      else if (first === "#define") define(tokens, pasted || code.startsWith("#"), at);
      else if (first !== undefined) lines.push({ tokens, at });
    });
  }

  function define([, given = "", ...rest]: readonly string[], inFirstColumn: boolean, at: Place): void {
    const [name, value] = [given.toUpperCase(), rest.join(" ")];
    const earlier = defines.get(name);
    if (!inFirstColumn) builder.error("bad-define", "#define must start in the first column.", at);
    if (value === "") {
      builder.error("bad-define", "#define needs a name and a value.", at);
      return;
    }
    if (given !== name) builder.warn("wrong-case", `The game wants ${quote(given)} in upper case.`, at);
    if (earlier === value && !ownDefines.has(name))
      builder.warn(
        "duplicate-define",
        `An earlier file defines ${quote(name)} too. The game would stop here.`,
        at,
      );
    else if (earlier !== undefined)
      builder.error(
        "duplicate-define",
        `${quote(name)} is already defined as ${quote(earlier)}. Keep one.`,
        at,
      );
    defines.set(name, earlier ?? value);
    ownDefines.add(name);
  }

  function splice(code: string, chain: readonly string[], at: Place): void {
    if (++includes > MOST_INCLUDES || chain.length > LIMITS.nesting)
      refuse(
        "too-deep",
        `There are more than ${MOST_INCLUDES} includes, or more than ${LIMITS.nesting} within each other.`,
        at,
      );
    const path = builder.attempt(() => includedPath(code, chain), at);
    if (path === undefined) return;
    const cause = include ? "there is no such file" : "only this one file was given. Paste its lines here";
    const content = builder.attempt(
      () => include?.(path) ?? refuse("missing-include", `Cannot include ${quote(path)}: ${cause}.`),
      at,
    );
    if (content === undefined) return;
    size += content.length;
    if (size > MOST_RULE_BYTES)
      refuse(
        "too-large",
        `With its includes the file is larger than the limit of ${MOST_RULE_BYTES} bytes.`,
        at,
      );
    const source = typeof content === "string" ? content : decodeLoosely(content, encodingOf({ encoding }));
    read(source, [...chain, path], { file: folder + path });
  }

  read(text, [fileName], builder.at());
  return lines;
}

function includedPath(code: string, chain: readonly string[]): string {
  const given =
    /^\s*#include\s+"([^"\s]+)"/i.exec(code)?.[1] ??
    refuse("bad-include", 'Write it as #include "path", in quotes and without spaces in the path.');
  const outside = () =>
    refuse(
      "include-outside",
      `Cannot include ${quote(given)}: it is outside the rule file's folder. Move it inside.`,
    );
  if (/^[\\/]|:/.test(given)) outside();
  const steps = (chain.at(-1) ?? "").split("/").slice(0, -1);
  for (const step of given.split(/[\\/]/)) {
    if (step !== "..") steps.push(...(step === "." || step === "" ? [] : [step]));
    else if (steps.pop() === undefined) outside();
  }
  const path = steps.join("/");
  if (chain.some((open) => open.toLowerCase() === path.toLowerCase()))
    refuse("include-cycle", `${quote(path)} includes itself: ${[...chain, path].join(" > ")}.`);
  return path;
}

const LINE_NUMBER = /^\s*\d+[.:|]?(?=[\s;]|$)/;

/** Rows are blanked rather than dropped, so that a diagnostic still names the line that an editor shows. */
function withoutLineNumbers(rows: string[]): { rows: string[]; pasted: boolean } {
  const filled = rows.filter((row) => row.trim() !== "");
  const pasted = 2 * filled.filter((row) => LINE_NUMBER.test(row)).length > filled.length;
  return {
    pasted,
    rows: pasted ? rows.map((row) => (LINE_NUMBER.test(row) ? row.replace(LINE_NUMBER, "") : "")) : rows,
  };
}

function withoutComment(row: string, at: Place, builder: LayerBuilder): string {
  const mark = (/^\s*#include/i.test(row) ? /;|\/\// : COMMENT).exec(row);
  if (mark?.[0] === "--")
    builder.warn("dash-comment", "The game does not know -- as a comment. Use ; or //.", at);
  const code = row.slice(0, mark?.index).trimEnd();
  if (code.length > LONGEST_LINE)
    builder.warn("long-line", `The game reads only the first ${LONGEST_LINE} characters of a line.`, at);
  return code.slice(0, LONGEST_LINE);
}
