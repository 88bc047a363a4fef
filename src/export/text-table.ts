// Keep this out of the engine: the library's patterns use `\p{…}`, which 0 A.D. cannot load.
import stringWidth from "fast-string-width";
import { formatNumber, printable } from "./text.js";

/** Indented, aligned lines, each ending in a newline. A column that holds a number is set to the right. */
export function formatTable(rows: readonly (readonly (string | number)[])[], decimals = 2): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "number" ? formatNumber(cell, decimals) : printable(cell))),
  );
  const widths: number[] = [];
  for (const row of cells)
    for (const [column, cell] of row.entries())
      widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell));
  const numeric = widths.map((_, column) => rows.some((row) => typeof row[column] === "number"));
  const pad = (cell: string, column: number) => {
    const space = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return numeric[column] ? space + cell : cell + space;
  };
  return cells.map((row) => `${`  ${row.map(pad).join("  ")}`.trimEnd()}\n`).join("");
}
