// The score of a table that comes with no rules, as far as its headings tell.
import type { Table } from "./parse-table.js";

/** More columns than this make a poor score, and a table too wide to read. */
const MOST_PARTS = 20;
/** Headings of a table's own score, the surest first. `Military score` is only a part of one. */
const OWN_SCORES = [
  /^(total|final|overall) (score|points|pts)$|^(score|points|pts) total$/,
  /^((game|match|player|current) )?score$/,
  /^((victory|game|match|league) )?(points|pts)$|^vps?$/,
  /^(grand )?total$/,
];
/** These number the rows or the players, and say nothing of how one is doing. */
const LABEL =
  /(^| )id$|^((player|row) )?(index|number|no|slot|seat|seed|colou?r)$|^(year|date|time|tick|turn)s?$/;
/** A lower one is better, and the table has ranked its players by it. */
const PLACING = /(^| )(rank|ranking|place|placing|placement|position|pos|standing)$/;
const SETBACK =
  /\b(deaths?|dead|died|loss|losses|lost|casualties|defeats?|penalty|penalties|conceded|against)\b|^(damage|dmg) (taken|received)/;
/** `Kill/death ratio`, `Enemy losses` and `Losses inflicted` are no setbacks. */
const TURNED = /\b(ratio|kills?|wins?|enemy|enemies|inflicted|caused|dealt)\b/;

export interface TableScore {
  readonly parts: Record<string, string>;
  /** Ends the sentence "The score is …". */
  readonly how: string;
}

/** A table says nothing of what its columns are worth. Shares at least keep a column of large numbers from ruling. */
export function scoreOf({ statistics, players }: Table): TableScore {
  const [own] = OWN_SCORES.flatMap((heading) => statistics.filter((name) => heading.test(wordsOf(name))));
  if (own !== undefined) return { parts: { [own]: inFormula(own) }, how: `its ${own} column` };
  const used = statistics.filter((name) => !LABEL.test(wordsOf(name))).slice(0, MOST_PARTS);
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

function countsAgainst(name: string): boolean {
  // `Deaths per kill` counts deaths, and `Gold per death` gold.
  const [counted = ""] = wordsOf(name).split(" per ");
  return PLACING.test(counted) || (SETBACK.test(counted) && !TURNED.test(counted));
}

/** `totalScore` and `total_score` are both `total score`. */
function wordsOf(name: string): string {
  return name.replace(/_+|(?<!_)(?=\p{Lu})/gu, " ").toLowerCase();
}

function inFormula(name: string): string {
  return /^(?!(and|or|not)$)[a-z_]\w*$/.test(name) ? name : `'${name}'`;
}
