// The score of a table that comes with no rules, as far as its headings tell.
import type { Table } from "./parse-table.js";

/** More columns than this make a poor score, and a table too wide to read. */
const MOST_PARTS = 20;
/** Words that leave a score the whole score. `Military score` and `Points (against)` are not. */
const WHOLE = "(total|final|overall|grand|cumulative|net)";
const PLAIN = `(${WHOLE}|game|match|player|current|victory|league|scored|earned|so|far)*`;
const POINTS = "(points?|pts|vps?)";
/** Headings of a table's own score, without their spaces, the surest first. */
const OWN_SCORES = [
  `(?=.*${WHOLE})${PLAIN}(score|${POINTS})+${PLAIN}`,
  `${PLAIN}score${POINTS}?${PLAIN}`,
  `${PLAIN}${POINTS}${PLAIN}`,
  "(grand)?total",
].map((heading) => new RegExp(`^${heading}$`));
/** These number the rows or the players, and say nothing of how one is doing. */
const LABEL =
  /(^| )id$|^((player|row) )?(index|number|no|slot|seat|seed|colou?r)$|^(year|date|time|tick|turn)s?$/;
const PLACING = /\b(rank|ranking|rk|place|placing|placement|position|pos|standing|finish)\b/;
const SETBACK =
  /\b(deaths?|dead|died|loss|losses|lost|casualties|fatalities|suicides|defeats?|penalty|penalties|conceded|against)\b|\btimes (killed|defeated|eliminated)|\b(damage|dmg) (taken|received)/;
/** `Kill/death ratio`, `Enemy losses`, `Losses inflicted` and `Rank points` are better when higher. */
const TURNED =
  /\b(ratio|kills?|wins?|inflicted|caused|dealt|gained|rank(ing)? points)\b|^(total )?enem(y|ies) /;

export interface TableScore {
  readonly parts: Record<string, string>;
  /** Ends the sentence "The score is …". */
  readonly how: string;
}

/** A table says nothing of what its columns are worth. Shares at least keep a column of large numbers from ruling. */
export function scoreOf({ statistics, headings, players }: Table): TableScore {
  const words = new Map(statistics.map((name, column) => [name, wordsOf(headings[column] ?? name)]));
  const wordsIn = (name: string) => words.get(name) ?? name;
  const countsAgainst = (name: string) => isBetterLower(wordsIn(name));
  const [own] = OWN_SCORES.flatMap((heading) =>
    statistics.filter((name) => heading.test(wordsIn(name).replaceAll(" ", ""))),
  ).concat(statistics.filter((name) => name === "score"));
  if (own !== undefined) return { parts: { [own]: inFormula(own) }, how: `its ${own} column` };
  const used = statistics.filter((name) => !LABEL.test(wordsIn(name))).slice(0, MOST_PARTS);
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

function isBetterLower(words: string): boolean {
  // `Deaths per kill` counts deaths, and `Gold per death` gold.
  const [counted = ""] = words.split(" per ");
  return (PLACING.test(counted) || SETBACK.test(counted)) && !TURNED.test(counted);
}

/** `totalScore`, `TOTAL_SCORE` and `Total (score)` are all `total score`. */
function wordsOf(heading: string): string {
  return heading
    .replace(/[^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .trim()
    .toLowerCase();
}

function inFormula(name: string): string {
  return /^(?!(and|or|not)$)[a-z_]\w*$/.test(name) ? name : `'${name}'`;
}
