// Markdown as forums and chats read it: CommonMark with GitHub's tables.
import { printable } from "./text.js";

/** Marks anywhere in a line; the dots and colons that make an address a link; and what opens a list or a rule. */
const MARKS = /[\\`*_~^[\]<>|&#$]|(?<=www)\.|:(?=[/a-z])|^[-+=]|(?<=^\d+)[.)](?!\S)/gi;

/**
 * Text that shows as it is, in a line or a table's cell. An escaped `@` still calls people and links addresses, so an
 * invisible word joiner follows it.
 */
export function markdownText(text: string): string {
  return printable(text).trim().replace(MARKS, "\\$&").replace(/@/g, "@\u2060");
}

/** The cells are Markdown already. */
export function markdownTable(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
