// What the English name of a statistic says of it.

/** More statistics than this make a poor score, and a table too wide to read. */
export const MOST_STATISTICS = 20;

/** Words that leave a score the whole score. `Military score` and `Points (against)` are not. */
const WHOLE = "(total|final|overall|grand|cumulative|net)";
const PLAIN = `(${WHOLE}|game|match|player|current|victory|league|scored|earned|so|far)*`;
const POINTS = "(points?|pts|vps?)";
/** Names of a game's own score, without their spaces, the surest first. */
const OWN_SCORES = /* @__PURE__ */ [
  `(?=.*${WHOLE})${PLAIN}(score|${POINTS})+${PLAIN}`,
  `${PLAIN}score${POINTS}?${PLAIN}`,
  `${PLAIN}${POINTS}${PLAIN}`,
  "(grand)?total",
].map((name) => new RegExp(`^${name}$`));
/** These number the rows or the players, and say nothing of how one is doing. */
const LABEL =
  /(^| )id$|^((player|row) )?(index|number|no|slot|seat|seed|colou?r)$|^(year|date|time|tick|turn)s?$|\b(ping|latency|fps)\b/;
const PLACING = /\b(rank|ranking|rk|place|placing|placement|position|pos|standing|finish)\b/;
const SETBACK =
  /\b(deaths?|dead|died|loss|losses|lost|casualties|fatalities|suicides|defeats?|penalty|penalties|conceded|against|leaked|idle|wasted|unspent)\b|\b(leaks?|debts?|pollution|unrest|corruption|waste|errors?|fouls?)$|\btimes (killed|defeated|eliminated)|\b(damage|dmg) (taken|received)/;
/** `Kill/death ratio`, `Enemy losses`, `Losses inflicted` and `Rank points` are better when higher. */
const TURNED =
  /\b(ratio|kills?|wins?|inflicted|caused|dealt|gained|income|rank(ing)? points)\b|^(total )?enem(y|ies) /;

/** How doubtful it is that this names the game's own score, from 0. It is `Infinity` for any other name. */
export function doubtOfScore(name: string): number {
  const letters = wordsOf(name).replace(/ /g, "");
  const place = OWN_SCORES.findIndex((pattern) => pattern.test(letters));
  return place < 0 ? Infinity : place;
}

export function isLabel(name: string): boolean {
  return LABEL.test(wordsOf(name));
}

export function isBetterLower(name: string): boolean {
  // `Deaths per kill` counts deaths, and `Gold per death` gold.
  const [counted = ""] = wordsOf(name).split(" per ");
  return (PLACING.test(counted) || SETBACK.test(counted)) && !TURNED.test(counted);
}

/** `totalScore`, `TOTAL_SCORE` and `Total (score)` are all `total score`. Anything outside ASCII counts as a letter. */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^A-Za-z\d\x80-\uffff]+/g, " ")
    .trim()
    .toLowerCase();
}
