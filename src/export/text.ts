// Plain text for people to read, the same in every locale.
import { escapeUnit } from "../model/ascii-json.js";

/** A user's text on one line, without the control characters that could move a cursor or turn text around. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\p{Bidi_Control}]/gu, " ");
}

/** Each ends in a newline. */
export function printableLines(lines: readonly string[]): string {
  return lines.map((line) => `${printable(line)}\n`).join("");
}

/** Lines that a terminal only shows. The escapes are those of JSON, which so keeps its meaning. */
export function escapeControls(text: string): string {
  return text.replace(/(?!\t|\r?\n)[\p{Cc}\p{Bidi_Control}]/gu, escapeUnit);
}

/** `12,345` or `3.14`: whole from 100 up, and with at most `decimals` places below. */
export function formatNumber(value: number, decimals = 2): string {
  const rounded = Number(value.toFixed(Math.abs(value) >= 100 ? 0 : decimals));
  return String(rounded).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

/** `1 battle`, `3 battles`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : plural}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1) ?? ""}`;
}

/** As `listed`, but of more than eight it names three and counts the rest. */
export function listedInShort(items: readonly string[]): string {
  return listed(
    items.length > 8 ? [...items.slice(0, 3), `${formatNumber(items.length - 3)} others`] : items,
  );
}
