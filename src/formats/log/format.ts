import { refuse } from "../../model/diagnostics.js";
import type { MatchLog } from "../../model/events.js";
import type { MatchFormat } from "../format.js";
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
  recognises: (_bytes, opening) => /^\s*\{/.test(opening) && !isDocument(opening),
  read(bytes) {
    const reader = createLogReader();
    const events = reader.end(bytes);
    return {
      header: reader.header ?? refuse("empty-file", "The log is empty."),
      events,
      diagnostics: reader.diagnostics,
    };
  },
};

/** A match as the text of a match log: JSON Lines, with the header first. */
export function formatLog({ header, events }: MatchLog): string {
  let text = `${JSON.stringify(header)}\n`;
  for (const event of events) text += `${JSON.stringify(event)}\n`;
  return text;
}
