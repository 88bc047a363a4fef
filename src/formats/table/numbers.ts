// Numbers as spreadsheets show them. Whether "1.234" is a little over one or over a thousand depends on the file.

export type DecimalMark = "." | ",";

/** What a cell comes to under each decimal mark, where it is a number under it. */
export type Readings = Readonly<Record<DecimalMark, number | undefined>>;

const PLAIN = /^-?\d+$/;
const LONGEST = 64;
/** Groups are of three digits, or of two before the last as in India. */
const PATTERNS = {
  ".": /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[, ']\d{2,3})*[, ']\d{3})(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?:(?:\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};

export function readingsOf(cell: string): Readings {
  if (PLAIN.test(cell)) return { ".": Number(cell), ",": Number(cell) };
  const text = (cell.length > LONGEST ? "" : cell)
    .normalize("NFKC")
    .replace(/^'|\s*\p{Sc}\s*|\s*%$/gu, "")
    .replace(/[\u2212\u2013]/, "-")
    .replaceAll("\u2019", "'")
    .replace(/^\((.*)\)$|^([^-]+)-$/, "-$1$2");
  return {
    ".": PATTERNS["."].test(text) ? Number(text.replace(/[, ']/g, "")) : undefined,
    ",": PATTERNS[","].test(text) ? Number(text.replace(/[. ']/g, "").replace(",", ".")) : undefined,
  };
}

export function isNumber(cell: string): boolean {
  const readings = readingsOf(cell);
  return (readings["."] ?? readings[","]) !== undefined;
}

/** The one mark that these cells prove, if they prove one and not both. */
export function markOf(cells: Iterable<string>): DecimalMark | undefined {
  const proven = new Set<DecimalMark>();
  for (const cell of cells) {
    const { ".": point, ",": comma } = readingsOf(cell);
    if ((point === undefined) !== (comma === undefined)) proven.add(point === undefined ? "," : ".");
  }
  return proven.size === 1 ? [...proven][0] : undefined;
}
