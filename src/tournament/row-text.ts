// Rows as lines of JSON Lines or of CSV.
import Papa from "papaparse";
import { type Cell, formatCsv } from "../export/csv.js";
import { printable } from "../export/text.js";
import { asciiJson } from "../model/ascii-json.js";
import type { Row, RowMatch } from "./row.js";

export interface RowText {
  /** One line, with its ending. */
  format(row: Row): string;
  /** The JSON of the row that a record holds, or "" for an empty record. */
  jsonOf(record: string): string;
  /** A record with the cells that the user added to the one that it replaces. */
  withNotes(record: Buffer, replaced: Buffer): Buffer;
}

export const JSON_LINES: RowText = {
  format: (row) => `${JSON.stringify(row)}\n`,
  jsonOf: (record) => record.trim(),
  withNotes: (record) => record,
};

const ofMatch = (cellOf: (match: RowMatch) => Cell) => (row: Row) => (row.ok ? cellOf(row.match) : null);
const names = (players: RowMatch["players"]) => players.map(({ name }) => name).join(" | ");
const namesWith = (wanted: string) =>
  ofMatch(({ players }) => names(players.filter(({ result }) => result === wanted)));

/**
 * A spreadsheet rewrites dates, numbers, truth values and accents when it saves. So only `json`, the whole row in
 * ASCII, is ever read back, and the other columns are for people.
 */
const COLUMNS = new Map<string, (row: Row) => Cell>([
  ["file", ({ file }) => file],
  ["ok", ({ ok }) => ok],
  ["error", (row) => (row.ok ? null : row.error.message)],
  ["game", ofMatch(({ game }) => game)],
  ["title", ofMatch(({ title }) => title)],
  ["playedAt", ofMatch(({ playedAt }) => playedAt)],
  [
    "seconds",
    ofMatch((m) => (m.clock === "turns" ? null : Math.round((m.end - m.start) / m.ticksPerSecond))),
  ],
  ["turns", ofMatch((m) => (m.clock === "turns" ? Math.floor(m.end - m.start) : null))],
  ["players", ofMatch(({ players }) => names(players))],
  ["factions", ofMatch(({ players }) => players.map(({ faction }) => faction ?? "?").join(" | "))],
  ["winners", namesWith("win")],
  ["victory", ofMatch(({ victory }) => victory)],
  ["battles", ofMatch(({ battleCount }) => battleCount)],
  ["warnings", (row) => (row.ok ? row.warnings.join(" | ") : null)],
  ["drama", ofMatch(({ drama }) => drama)],
  ["comeback", ofMatch(({ comeback }) => comeback)],
  ["json", asciiJson],
  ["drawn", namesWith("tie")],
]);

/** The mark makes Excel read names as UTF-8. */
export const CSV_HEADING = `\ufeff${formatCsv([[...COLUMNS.keys()]])}`;

/** CSV with the columns, separator and line ending of a heading; or `undefined` if it has no `json` column. */
export function csvUnder(heading: string): RowText | undefined {
  const newline = heading.endsWith("\r\n") ? "\r\n" : "\n";
  const cellsOf = (record: string, delimiter: string) =>
    Papa.parse<string[]>(record.replace(/\r?\n$/, ""), { delimiter }).data[0] ?? [];
  const columnsBy = (delimiter: string) =>
    cellsOf(heading, delimiter).map((name) => name.trim().toLowerCase());
  const delimiter = [",", ";", "\t"].find((candidate) => columnsBy(candidate).includes("json"));
  if (delimiter === undefined) return undefined;
  const columns = columnsBy(delimiter);
  const fillers = columns.map((column) => [...COLUMNS].find(([name]) => name.toLowerCase() === column)?.[1]);
  return {
    format(row) {
      const cells = fillers.map((cellOf) => cellOf?.(row));
      const line = formatCsv([cells.map((cell) => (typeof cell === "string" ? printable(cell) : cell))]);
      return Papa.unparse([cellsOf(line, ",")], { delimiter }) + newline;
    },
    jsonOf(record) {
      // Cut just before its closing quote, a record has all its JSON, but the next row would run into it.
      if (record.split('"').length % 2 === 0) return record;
      const cells = cellsOf(record, delimiter);
      // A record that has lost its JSON is handed on whole, to be refused.
      return cells.some((cell) => cell.trim() !== "") ? cells[columns.indexOf("json")] || record : "";
    },
    withNotes(record, replaced) {
      // A character for each byte, since a spreadsheet may have saved in any encoding.
      const [cells = [], notes = []] = [record, replaced].map((bytes) =>
        cellsOf(bytes.toString("latin1"), delimiter),
      );
      const merged = Array.from({ length: Math.max(cells.length, notes.length) }, (_, i) =>
        fillers[i] ? cells[i] : [...new Set([notes[i], cells[i]])].filter(Boolean).join(" | "),
      );
      return Buffer.from(Papa.unparse([merged], { delimiter }) + newline, "latin1");
    },
  };
}
