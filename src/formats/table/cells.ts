// A spreadsheet's text as rows of cells, from the row that names the columns on.
import Papa from "papaparse";
import { type Place, refuse } from "../../model/diagnostics.js";
import { KEPT_STATISTICS } from "../../systems/standings/standings.js";

export interface CellRow {
  readonly line: number;
  /** Trimmed. */
  readonly cells: readonly string[];
}

export interface Heading {
  readonly separator: string;
  /** Where the row of names begins in the text. */
  readonly offset: number;
  readonly line: number;
}

const SEPARATORS = [",", ";", "\t", "|"];
const TURN_NAMES = ["turn", "turns", "turnNumber", "turnNo", "turn_number", "week", "round", "t"];
const MOST_TITLE_LINES = 50;
/** A table is held whole, to be sorted and to settle its decimal marks. Within these it takes under 512 MB. */
const [MOST_BYTES, MOST_ROWS, MOST_CELLS] = [32 * 1024 * 1024, 250_000, 2_500_000];
const KNOWN_NAMES = new Map(KEPT_STATISTICS.map((name) => [name.toLowerCase(), name]));

/** A heading as a formula would spell it: `Land held (plots)` is `landHeld`, and `INCOME` is `income`. */
export function statisticName(heading: string): string {
  const bare = heading.normalize("NFC").replace(/(?<=.)[([][^()[\]]*[)\]]$/s, "");
  const name = (bare.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}_]*/gu) ?? [])
    .map((word, index) => {
      const rest = word === word.toUpperCase() ? word.slice(1).toLowerCase() : word.slice(1);
      return (index === 0 ? word.charAt(0).toLowerCase() : word.charAt(0).toUpperCase()) + rest;
    })
    .join("");
  return KNOWN_NAMES.get(name.toLowerCase()) ?? name;
}

/** The index of the turn's column, or -1. */
export function turnColumn(names: readonly string[]): number {
  return TURN_NAMES.map((name) => names.indexOf(name)).find((index) => index >= 0) ?? -1;
}

/** The row of names is the widest that has a turn column, among the first lines. A title may mention turns too. */
export function findHeading(text: string): Heading | undefined {
  let best: Heading | undefined;
  let widest = 1;
  let offset = 0;
  for (const [index, row] of text.split("\n", MOST_TITLE_LINES).entries()) {
    // A name may hold a line break, so the parser sees a little more than the line.
    const opening = text.slice(offset, offset + Math.min(row.length, 65_536) + 1024);
    for (const separator of SEPARATORS) {
      const [cells = []] = Papa.parse<string[]>(opening, {
        delimiter: separator,
        newline: "\n",
        preview: 1,
      }).data;
      const names = cells.map((cell) => statisticName(unquoted(cell))).filter((name) => /^\D/.test(name));
      if (names.length <= widest || turnColumn(names) < 0) continue;
      widest = names.length;
      best = { separator, offset, line: index + 1 };
    }
    offset += row.length + 1;
  }
  return best;
}

export function checkTableSize({ length }: Uint8Array): void {
  if (length > MOST_BYTES) refuseLarge(`${MOST_BYTES} bytes`);
}

function refuseLarge(limit: string, at?: Place): never {
  const message = `The table is larger than the limit of ${limit}. Leave out turns or columns, or write it as a match log, which may be of any size.`;
  return refuse("too-large", message, at);
}

/** Every row that is not empty. */
export function splitCells(text: string, { separator, offset, line: first }: Heading): CellRow[] {
  const rows: CellRow[] = [];
  let [line, held] = [first, 0];
  Papa.parse<string[]>(text.slice(offset), {
    delimiter: separator,
    newline: "\n",
    // Its fast mode splits the whole text into lines first.
    fastMode: false,
    step({ data, errors }) {
      if (errors.length > 0)
        refuse("bad-quotes", 'A quoted cell does not end properly. Write a quote inside it as "".', { line });
      const cells = data.map(unquoted);
      if (cells.some((cell) => cell !== "")) {
        if (rows.push({ line, cells }) > MOST_ROWS) refuseLarge(`${MOST_ROWS} rows`, { line });
        if ((held += cells.length) > MOST_CELLS) refuseLarge(`${MOST_CELLS} cells`, { line });
      }
      line++;
      for (const cell of data) if (cell.includes("\n")) line += cell.split("\n").length - 1;
    },
  });
  return rows;
}

/** papaparse leaves the quotes on a cell that has a space before them. Excel's `="1"` keeps a cell as text. */
function unquoted(cell: string): string {
  const text = cell.replaceAll("\u200b", "").trim();
  return /^(=|\s+)"/.test(cell) && text.length > 1 && text.endsWith('"')
    ? text.slice(text.indexOf('"') + 1, -1)
    : text;
}
