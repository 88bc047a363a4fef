// A table of per-turn statistics, checked and sorted by turn.
import { type Diagnostic, error, InputError, info, quote, refuse, warning } from "../../model/diagnostics.js";
import { LIMITS } from "../../model/limits.js";
import { asDamage } from "../damage.js";
import { type CellRow, findHeading, splitCells, statisticName, turnColumn } from "./cells.js";
import { type DecimalMark, isNumber, markOf, readingsOf } from "./numbers.js";

export interface TableRow {
  readonly line: number;
  readonly turn: number;
  readonly player: string;
  /** Without the cells that are empty. */
  readonly values: ReadonlyMap<string, number>;
}

export interface Table {
  readonly statistics: readonly string[];
  /** As they are written, in the same order. */
  readonly headings: readonly string[];
  /** In the order that they first appear. */
  readonly players: readonly { readonly id: string; readonly team?: string }[];
  readonly rows: readonly TableRow[];
  readonly diagnostics: readonly Diagnostic[];
}

/** The id of the one player of a table that has no player column. */
const SOLE_PLAYER = "player";
const PLAYER_NAMES = ["player", "playerName"];
/** These name the player only where turns repeat. In one player's table they may be notes. */
const LIKELY_PLAYER_NAMES = ["name", "leader", "nation", "civilization", "civ", "faction", "team"];
const MOST_COLUMNS = 1000;
const MOST_PROBLEMS = 20;
const NO_VALUE = /^(|[-\u2013\u2014]+|\?|#?n\/?a|null|none)$/i;
const SUMMARY = /^(grand |sub)?(totals?|sum|average|mean)\b/i;

export function withLineFeeds(text: string): string {
  return text.replace(/\r\r?\n|\r/g, "\n");
}

/** Throws an `InputError` with the line and the column of each bad cell. */
export function parseTable(given: string): Table {
  const text = withLineFeeds(given);
  if (text.trim() === "") refuse("empty-file", "The file is empty.");
  const heading =
    findHeading(text) ??
    refuse(
      "no-turn-column",
      'No row names the columns. One must be called "turn", as in "turn,population,income".',
    );
  const [head = { line: heading.line, cells: [] }, ...body] = splitCells(text, heading);
  const table = new TableParser(head, heading.separator, body);
  const parsed = table.parse(body);
  return text.endsWith("\n")
    ? parsed
    : { ...parsed, diagnostics: [...parsed.diagnostics, ...checkLastRow(body)] };
}

/** Many programs end a whole table without a line ending, so its last row must also stop sooner than any other. */
function checkLastRow(body: readonly CellRow[]): Diagnostic[] {
  const reachOf = ({ cells }: CellRow) => cells.map(Boolean).lastIndexOf(true);
  const [last, above] = [body.at(-1), body.slice(0, -1)];
  if (!last || above.length === 0 || above.some((row) => reachOf(row) <= reachOf(last))) return [];
  // A total or a remark may close a table.
  if (last.cells.some((cell) => SUMMARY.test(cell)) || !last.cells.some((cell) => isNumber(turnText(cell))))
    return [];
  const message = "The last row stops early and has no line ending, so the table may be cut short.";
  return [asDamage(warning("cut-short", message, { line: last.line }))];
}

class TableParser {
  private readonly head: CellRow;
  private readonly separator: string;
  private readonly names: readonly string[];
  private readonly turn: number;
  private readonly player: number;
  private readonly team: number;
  private readonly diagnostics: Diagnostic[] = [];
  private errors = 0;
  /** By column: the decimal mark, where the column or the table proves it. */
  private marks: (DecimalMark | undefined)[] = [];
  private readonly doubted = new Set<number>();

  constructor(head: CellRow, separator: string, body: readonly CellRow[]) {
    const { cells, line } = head;
    if (cells.length > MOST_COLUMNS)
      refuse("too-many-columns", `The table has ${cells.length} columns; the limit is ${MOST_COLUMNS}.`, {
        line,
      });
    this.head = head;
    this.separator = separator;
    this.names = cells.map(statisticName);
    this.turn = turnColumn(this.names);
    this.player = playerColumn(
      this.names,
      body.map((row) => row.cells[this.turn] ?? ""),
    );
    this.team = this.names.indexOf("team");
    for (const [column, name] of this.names.entries()) {
      if (name !== "" && this.names.indexOf(name) < column)
        this.fail("duplicate-column", `Two columns are called ${quote(name)}. Rename one.`, line, column);
    }
  }

  parse(body: readonly CellRow[]): Table {
    const data = body.filter((row) => this.holdsData(row));
    const columns = [...this.names.keys()].filter((column) => this.holdsNumbers(column, data));
    const cellsOf = (column: number) => data.map(({ cells }) => cells[column] ?? "");
    const overall = markOf([this.turn, ...columns].flatMap(cellsOf));
    this.marks = this.names.map(
      (_, column) => markOf(columns.includes(column) ? cellsOf(column) : []) ?? overall,
    );

    const players = new Map<string, { id: string; team?: string }>();
    const lines = new Map<string, number>();
    const rows: TableRow[] = [];
    for (const row of data) {
      const { line, cells } = row;
      // Merged cells leave a turn or a player only in the first of their rows.
      const above = this.player < 0 ? undefined : rows.at(-1);
      const turn = cells[this.turn] || !above ? this.number(row, this.turn, LIMITS.ticks) : above.turn;
      const name = this.player < 0 ? SOLE_PLAYER : textOf(cells[this.player]) || above?.player;
      if (name === undefined) this.fail("bad-value", "The player is missing.", line, this.player);
      if (turn === undefined || name === undefined) continue;
      const player = players.get(name.toLowerCase()) ?? { id: name };
      if (players.set(name.toLowerCase(), player).size > LIMITS.players)
        refuse("too-many-players", `The table has more than the limit of ${LIMITS.players} players.`, {
          line,
        });
      if (this.team !== this.player && cells[this.team]) player.team ??= textOf(cells[this.team]);
      const key = `${turn} ${player.id}`;
      const first = lines.get(key);
      if (first !== undefined) {
        const remedy =
          this.player < 0 ? '. For several players, add a "player" column.' : ` for ${quote(name)}.`;
        this.fail("duplicate-turn", `Turn ${turn} is already on line ${first}${remedy}`, line, this.turn);
      }
      lines.set(key, line);
      const values = new Map<string, number>();
      for (const column of columns) {
        const value = NO_VALUE.test(cells[column] ?? "")
          ? undefined
          : this.number(row, column, LIMITS.amount);
        if (value !== undefined) values.set(this.names[column] ?? "", value);
      }
      rows.push({ line, turn, player: player.id, values });
    }

    if (this.errors > 0) throw new InputError(this.diagnostics);
    if (rows.length === 0 || columns.length === 0)
      refuse("empty-file", "The table has no numbers besides its turns.", { line: this.head.line });
    return {
      statistics: columns.map((column) => this.names[column] ?? ""),
      headings: columns.map((column) => this.head.cells[column] ?? ""),
      players: [...players.values()],
      rows: rows.sort((a, b) => a.turn - b.turn || a.line - b.line),
      diagnostics: this.diagnostics,
    };
  }

  private holdsData({ line, cells }: CellRow): boolean {
    const { length } = this.names;
    if (statisticName(cells[this.turn] ?? "") === this.names[this.turn]) return false;
    const isSummary = cells.some((cell) => SUMMARY.test(cell)) && !isNumber(turnText(cells[this.turn]));
    if (isSummary || !cells.some((cell, column) => isNumber(column === this.turn ? turnText(cell) : cell))) {
      const opening = quote(cells.find((cell) => cell !== ""));
      this.note(
        warning("row-skipped", `The row that begins ${opening} holds no turn, and is left out.`, { line }),
      );
      return false;
    }
    if (cells.slice(length).some((cell) => cell !== "")) {
      const remedy = this.separator === "," ? " Put quotes round a number that holds a comma." : "";
      this.fail(
        "too-many-cells",
        `The row has more cells than the ${length} that are named.${remedy}`,
        line,
        length,
      );
    } else if (this.names.slice(cells.length).some((name) => name !== "")) {
      const message = `The row has ${cells.length} cells of ${length}. The rest keep their last values.`;
      this.note(warning("short-row", message, { line }));
    }
    return true;
  }

  /** Whether the column is a statistic. One that is mostly text is a column of notes. */
  private holdsNumbers(column: number, data: readonly CellRow[]): boolean {
    if (column === this.turn || column === this.player || column === this.team) return false;
    const filled = data.map(({ cells }) => cells[column] ?? "").filter((cell) => !NO_VALUE.test(cell));
    const numbers = filled.filter(isNumber).length;
    const name = this.names[column];
    if (name && numbers > 0 && numbers * 2 >= filled.length) return true;
    const at = { line: this.head.line, column: column + 1 };
    if (name && filled.length > 0) {
      const message = `Column ${quote(name)} holds text, such as ${quote(filled.find((cell) => !isNumber(cell)))}, and is left out.`;
      this.note((numbers > 0 ? warning : info)("column-skipped", message, at));
    } else if (filled.length > 0) {
      this.note(warning("column-skipped", `Column ${column + 1} has no name, and is left out.`, at));
    }
    return false;
  }

  private number({ line, cells }: CellRow, column: number, limit: number): number | undefined {
    const cell = cells[column] ?? "";
    const readings = readingsOf(column === this.turn ? turnText(cell) : cell);
    // Spreadsheets separate cells by semicolons where the comma is taken for decimals.
    const mark = this.marks[column] ?? (this.separator === ";" ? "," : ".");
    const other = readings[mark === "." ? "," : "."];
    const value = readings[mark] ?? other;
    const subject = () => `${this.names[column] ?? ""} is ${cell === "" ? "missing" : quote(cell)}`;
    if (value === undefined || Math.abs(value) > limit) {
      const wanted = value === undefined ? "a number" : `at most ${limit} in size`;
      this.fail("bad-value", `${subject()}; it must be ${wanted}.`, line, column);
      return undefined;
    }
    // A bare 1.234 between commas is what every program writes for a little over one.
    const settled = this.marks[column] !== undefined || (this.separator === "," && cell.includes("."));
    if (other !== undefined && other !== value && !settled && !this.doubted.has(column)) {
      this.doubted.add(column);
      const message = `${subject()}, which could be ${value} or ${other}: no other cell settles the decimal mark. It is read as ${value}. Save it without thousands separators, and with other than three decimals.`;
      this.note(warning("ambiguous-number", message, { line, column: column + 1 }));
    }
    return value + 0;
  }

  private note(diagnostic: Diagnostic): void {
    const { length } = this.diagnostics;
    // A doubtful number is never crowded out, and there is at most one to a column.
    if (length < MOST_PROBLEMS || diagnostic.code === "ambiguous-number") this.diagnostics.push(diagnostic);
    else if (length === MOST_PROBLEMS)
      this.diagnostics.push(warning("too-many-problems", "More warnings are not listed."));
  }

  private fail(code: string, message: string, line: number, column: number): void {
    this.diagnostics.push(error(code, message, { line, column: column + 1 }));
    if (++this.errors >= MOST_PROBLEMS) throw new InputError(this.diagnostics);
  }
}

/** The index of the player's column, or -1. */
function playerColumn(names: readonly string[], turns: readonly string[]): number {
  const numbered = turns.map((turn) => turnText(turn)).filter(isNumber);
  const repeats = new Set(numbered).size < numbered.length;
  const wanted = repeats ? [...PLAYER_NAMES, ...LIKELY_PLAYER_NAMES] : PLAYER_NAMES;
  return wanted.map((name) => names.indexOf(name)).find((index) => index >= 0) ?? -1;
}

function turnText(cell = ""): string {
  return cell.replace(/^(turn|week|round|t)\s*/i, "");
}

/** Without the apostrophe that keeps a spreadsheet from running it, as in an exported table. */
function textOf(cell = ""): string {
  return cell
    .normalize("NFC")
    .replace(/^'(?=[=+\-@])/, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
