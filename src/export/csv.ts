import Papa from "papaparse";

export type Cell = string | number | boolean | null | undefined;

/** What a spreadsheet would run. papaparse's own pattern misses such text when it holds a line break. */
const FORMULA = /^[=+\-@\t\r]/;

/** Rows as CSV, each ending in a newline. Text that a spreadsheet would take for a formula gets a leading apostrophe. */
export function formatCsv(rows: readonly (readonly Cell[])[]): string {
  return rows.length === 0
    ? ""
    : `${Papa.unparse(rows as Cell[][], { escapeFormulae: FORMULA, newline: "\n" })}\n`;
}

/** Rows as a file's content. Without the byte-order mark, Excel takes UTF-8 for the system's code page and garbles names. */
export function formatCsvFile(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${formatCsv(rows)}`;
}
