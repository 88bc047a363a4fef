/** The encoding that a byte-order mark announces, or that the zero bytes of unmarked UTF-16 betray. */
export function wideEncodingOf([first, second, third, fourth]: Uint8Array):
  | "utf-16le"
  | "utf-16be"
  | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0))
    return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth))
    return "utf-16be";
  return undefined;
}

/** Text as people save it: UTF-8 or UTF-16, with or without a mark, and otherwise Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  return wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
}

export function decodeNarrow(bytes: Uint8Array): string {
  // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1, and loses the euro sign and the quotes.
  return decodeUtf8(bytes) ?? new TextDecoder("windows-1252").decode(bytes, { stream: true });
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
