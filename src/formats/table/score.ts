// The score of a table that comes with no rules, as far as its headings tell.
import {
  doubtOfScore,
  isBetterLower,
  isLabel,
  MOST_STATISTICS,
} from "../../systems/standings/statistic-names.js";
import type { Table } from "./parse-table.js";

export interface TableScore {
  readonly parts: Record<string, string>;
  /** Ends the sentence "The score is …". */
  readonly how: string;
}

/** A table says nothing of what its columns are worth. Shares at least keep a column of large numbers from ruling. */
export function scoreOf({ statistics, headings, players }: Table): TableScore {
  const words = new Map(
    statistics.map((name, column) => [name, (headings[column] ?? name).replace(/[^\p{L}\p{N}]+/gu, " ")]),
  );
  const wordsIn = (name: string) => words.get(name) ?? name;
  const countsAgainst = (name: string) => isBetterLower(wordsIn(name));
  const doubtOf = (name: string) => doubtOfScore(wordsIn(name));
  const [own] = statistics
    .filter((name) => doubtOf(name) < Infinity)
    .sort((a, b) => doubtOf(a) - doubtOf(b))
    .concat(statistics.filter((name) => name === "score"));
  if (own !== undefined) return { parts: { [own]: inFormula(own) }, how: `its ${own} column` };
  const used = statistics.filter((name) => !isLabel(wordsIn(name))).slice(0, MOST_STATISTICS);
  if (used.length === 0) return { parts: { score: "0" }, how: "0, since none of them measures a player" };
  const alone = players.length === 1;
  const formula = (name: string) =>
    `${countsAgainst(name) ? "-" : ""}${alone ? inFormula(name) : `100 * share(${inFormula(name)})`}`;
  const which = used.length < statistics.length ? used.join(", ") : "these columns";
  const against = used.filter(countsAgainst);
  return {
    parts: Object.fromEntries(used.map((name) => [name, formula(name)])),
    how:
      `the sum of ${alone ? "" : "a player's percentage shares of "}${which}` +
      (against.length > 0 ? `, with ${against.join(", ")} subtracted` : ""),
  };
}

function inFormula(name: string): string {
  return /^(?!(and|or|not)$)[a-z_]\w*$/.test(name) ? name : `'${name}'`;
}
