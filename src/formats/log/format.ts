import { withStart } from "../../model/clock.js";
import { refuse } from "../../model/diagnostics.js";
import { withListedIndices } from "../../model/event-check.js";
import type { MatchLog } from "../../model/events.js";
import type { MatchFile, MatchFormat } from "../format.js";
import { createLogReader } from "./log-reader.js";

/** Whether JSON opens as a list, as an indented object, or with a key that wraps a match or an analysis. */
export function isDocument(opening: string): boolean {
  const [first = ""] = opening.trimStart().split(/[\r\n]/, 1);
  return (
    /^\s*\[\s*\{/.test(opening) ||
    /^\{(\s*$|.*?("header"\s*:\s*\{|"events"\s*:\s*\[|"match"\s*:\s*\{\s*"game"))/.test(first)
  );
}

export const logFormat: MatchFormat = {
  title: "a match log",
  recognises: (_bytes, opening) => /^\s*\{(?!\0)/.test(opening) && !isDocument(opening),
  read: (bytes, { encoding }) => readLog(bytes, encoding),
};

export function readLog(content: Uint8Array | string, encoding?: string): MatchFile {
  const reader = createLogReader({ encoding });
  const events = reader.end(content);
  const header = reader.header ?? refuse("empty-file", "The log is empty.");
  return { header: withStart(header, events[0]?.t), events, diagnostics: reader.diagnostics };
}

/** A match as the text of a match log: JSON Lines, with the header first. */
export function formatLog({ header, events }: MatchLog): string {
  let text = `${JSON.stringify(header)}\n`;
  for (const event of events) text += `${JSON.stringify(withListedIndices(event))}\n`;
  return text;
}
