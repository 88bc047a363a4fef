// Bytes as text. No detector library is asked: chardet takes UTF-8 with a few accents, and UTF-16 without a mark, for
// Latin-1, and jschardet is several times the size of all the readers.
import { type Diagnostic, quote, refuse, warning } from "../model/diagnostics.js";

/** What Excel, Notepad and the games save in across the West. */
const USUAL_CODE_PAGE = "windows-1252";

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

/** A whole file's text. `encoding` is the standard name of what it is in, should it not be Unicode. */
export function decodeText(
  bytes: Uint8Array,
  encoding?: string,
): { text: string; diagnostics: Diagnostic[] } {
  const utf16 = utf16Of(bytes, encoding);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeUtf8(bytes);
  return text === undefined ? decodeCodePage(bytes, encoding) : { text, diagnostics: [] };
}

/** The encoding to write more of a file in. Plain ASCII fits any, and so is in the one that is named. */
export function textEncodingOf(bytes: Uint8Array, encoding?: string): string {
  const utf8 = decodeUtf8(bytes);
  if (utf8 === undefined) return utf16Of(bytes, encoding) ?? encoding ?? USUAL_CODE_PAGE;
  return utf16Of(bytes, encoding) ?? (utf8.length === bytes.length ? encoding : undefined) ?? "utf-8";
}

/** The UTF-16 that a byte-order mark announces, that the zero bytes of the first two letters show, or that is named. */
export function utf16Of([first, second, third, fourth]: Uint8Array, encoding?: string): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0))
    return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth))
    return "utf-16be";
  return encoding?.startsWith("utf-16") ? encoding : undefined;
}

let strictUtf8: TextDecoder | undefined;

/** The text, if the bytes are valid UTF-8. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  strictUtf8 ??= new TextDecoder("utf-8", { fatal: true });
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Text that is not Unicode. It has a warning if its encoding was assumed, or was named and does not fit. */
export function decodeCodePage(bytes: Uint8Array, encoding?: string): ReturnType<typeof decodeText> {
  const decoder = new TextDecoder(encoding ?? USUAL_CODE_PAGE);
  // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1, and loses the euro sign and the quotes.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  const index = text.search(encoding === undefined ? /[^\0-\x7f]/ : /\ufffd/);
  if (index < 0) return { text, diagnostics: [] };
  const before = text.slice(0, index);
  const word = [/\w*$/.exec(before.slice(-20)), /^.[^\s,;"<]*/s.exec(text.slice(index, index + 20))].join("");
  const message =
    encoding === undefined
      ? `The text is not Unicode, and was read as ${USUAL_CODE_PAGE}. If ${quote(word)} is wrong, save the file as UTF-8, or name its encoding, as in --encoding windows-1251.`
      : `The text is not valid ${encoding}, so ${quote(word)} lacks a letter. Name another --encoding.`;
  const line = before.split(/\r\n?|\n/).length;
  return { text, diagnostics: [warning("not-unicode", message, { line })] };
}

/**
 * A file's name is in UTF-8, or in the encoding that is named. Nothing tells which code page another is in, so its
 * bytes are written as in a URL, which keeps any two apart.
 */
export function decodeFileName(bytes: Uint8Array, encoding?: string): string {
  const utf8 = decodeUtf8(bytes);
  if (utf8 !== undefined) return utf8;
  const named =
    encoding === undefined || encoding.startsWith("utf") ? undefined : decodeCodePage(bytes, encoding);
  if (named?.diagnostics.length === 0) return named.text;
  return Array.from(bytes, (byte) =>
    byte < 0x80 ? String.fromCharCode(byte) : `%${byte.toString(16).toUpperCase()}`,
  ).join("");
}
