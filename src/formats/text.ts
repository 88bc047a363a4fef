// Bytes as text. The encoding is never guessed: a byte-order mark tells it, or else the user, or else it is UTF-8.
import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { type Diagnostic, error, InputError, quote, refuse } from "../model/diagnostics.js";

export const NOT_UNICODE = "not-unicode";
const NAME_THE_ENCODING =
  "Name its encoding, as in --encoding windows-1252 (Western) or windows-1251 (Cyrillic), or save it as UTF-8.";

/** The standard name of an encoding. Throws an `InputError` if there is none of that name. */
export function checkEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    return refuse(
      "unknown-encoding",
      `There is no encoding ${quote(name)}. Give a name such as windows-1250, windows-1251, gbk, big5, shift_jis or euc-kr.`,
    );
  }
}

/** For the file that opens with these bytes. Unless it is `fatal`, it gives U+FFFD for bytes that do not fit. */
export function decoderFor(opening: Uint8Array, encoding: string | undefined, fatal = false): TextDecoder {
  return new TextDecoder(getBOMEncoding(opening) ?? encoding ?? "utf-8", { fatal });
}

/** A whole file's text. Throws an `InputError` that names the first line with bytes that do not fit. */
export function decodeText(bytes: Uint8Array, encoding?: string, remedy?: string): string {
  const decoder = decoderFor(bytes, encoding, true);
  try {
    return decodeAll(decoder, bytes);
  } catch {
    const [before = ""] = decodeLoosely(bytes, encoding).split("\ufffd", 1);
    const line = before.split(/\r\n?|\n/).length;
    throw new InputError([{ ...notValidIn(decoder.encoding, remedy), at: { line } }]);
  }
}

/** As `decodeText`, with U+FFFD for bytes that do not fit. */
export function decodeLoosely(bytes: Uint8Array, encoding?: string): string {
  return decodeAll(decoderFor(bytes, encoding), bytes);
}

function decodeAll(decoder: TextDecoder, bytes: Uint8Array): string {
  // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1, and loses the euro sign and the quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

export function notValidIn(encoding = "utf-8", remedy = NAME_THE_ENCODING): Diagnostic {
  return error(NOT_UNICODE, `The text is not valid ${encoding.replace("utf", "UTF")}. ${remedy}`);
}
