import { type Diagnostic, InputError, refuse } from "../model/diagnostics.js";
import { checkLayers } from "../rules/check-layers.js";
import type { PluginOptions } from "../rules/plugins.js";
import { type Rules, wholeEngine } from "../rules/rules.js";
import { encodingOf, openFile, openingOf, type ReadOptions } from "../formats/open-file.js";
import { decodeLoosely, decodeText } from "../formats/text.js";
import { isZip } from "../formats/zip.js";
import { readDefines } from "../games/civ4/reader/defines.js";
import {
  LayerBuilder,
  MOST_RULE_BYTES,
  RULE_FORMATS,
  type RuleFormat,
  type WrittenLayer,
} from "../formats/rules/layer-builder.js";
import { readIni } from "../games/bfme/reader/ini.js";
import type { IniOptions } from "../games/bfme/reader/ini-lines.js";
import { readJson } from "../formats/rules/json.js";

export { RULE_FORMATS, type RuleFormat };

export interface ReadRulesOptions extends ReadOptions, IniOptions, PluginOptions {}

/**
 * Reads JSON, SAGE INI or Civ4 defines XML, gzipped or not and told apart by content, as one layer: only what the file sets.
 * Throws an `InputError` with every problem in it.
 */
export function readRules(
  bytes: Uint8Array,
  options: ReadRulesOptions = {},
): { rules: Rules; diagnostics: Diagnostic[] } {
  const layer = readLayer(bytes, options);
  const { rules, diagnostics, advice } = checkLayers([layer], undefined, wholeEngine(options));
  if (!rules) throw new InputError([...diagnostics, ...advice]);
  return { rules: layer.settings, diagnostics: [...diagnostics, ...advice] };
}

/** As much of a file as can be read, with its problems. Its values are not yet checked. */
export function readLayer(file: Uint8Array | string, options: ReadRulesOptions = {}): WrittenLayer {
  return buildLayer(options.name, (builder) => {
    if (file.length > MOST_RULE_BYTES)
      refuse(
        "too-large",
        `The file is larger than the limit of ${MOST_RULE_BYTES} bytes for rules.`,
        builder.at(),
      );
    const text = typeof file === "string" ? file : textOf(file, options, builder);
    if (text.trim() === "") refuse("empty-file", "The file is empty.", builder.at());
    const format = formatOf(text);
    builder.format = format;
    if (format === "json") readJson(text, builder);
    else if (format === "xml") readDefines(text, builder);
    else readIni(text, builder, options);
  });
}

function textOf(stored: Uint8Array, options: ReadOptions, builder: LayerBuilder): string {
  if (isZip(stored))
    refuse("unknown-format", "This is a zip. Unpack it, and give the rule file in it.", {
      file: options.name,
    });
  function read(bytes: Uint8Array) {
    // The INI reader finds bad bytes itself, since they do no harm in a comment.
    const decode = formatOfBytes(bytes, options) === "ini" ? decodeLoosely : decodeText;
    return { text: decode(bytes, encodingOfRules(bytes, options)), diagnostics: [] as Diagnostic[] };
  }
  const { text, diagnostics } = openFile(stored, options, read, MOST_RULE_BYTES);
  for (const found of diagnostics) builder.report(found);
  return text;
}

/** The encoding that is named, or else the one that XML declares. A file whose declaration reads as ASCII is not UTF-16. */
export function encodingOfRules(bytes: Uint8Array, options: ReadOptions): string | undefined {
  const declared = /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf-16)([^"'>]+)/i.exec(openingOf(bytes))?.[1];
  return encodingOf({ encoding: options.encoding ?? declared });
}

export function formatOfBytes(bytes: Uint8Array, options: ReadOptions): RuleFormat {
  return formatOf(decodeLoosely(bytes, encodingOf(options)));
}

/** Keeps what `fill` refuses among the layer's diagnostics, so that other layers can still be checked. */
export function buildLayer(name: string | undefined, fill: (builder: LayerBuilder) => void): WrittenLayer {
  const builder = new LayerBuilder(name);
  builder.attempt(() => fill(builder));
  return builder.finish();
}

export function formatOf(text: string): RuleFormat {
  // JSON and INI share the // comment, so the first line that is not one decides.
  const first = text.split(/[\r\n]/).find((line) => !/^\s*(\/\/|$)/.test(line)) ?? "";
  if (/^\s*</.test(first)) return "xml";
  if (/^\s*\/\*/.test(first) && !text.includes("{")) return "ini";
  return /^\s*([{"]|\/\*|\[(?![A-Za-z]))/.test(first) ? "json" : "ini";
}
