/** ` Did you mean "x"?` when one of `names` is a plausible target of the typo, and else nothing. */
export function didYouMean(typo: string, names: Iterable<string>): string {
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typo.length / 3)) + 1;
  for (const name of names) {
    if (Math.abs(name.length - typo.length) >= least || name.length > 100) continue;
    const edits = editDistance(typo.toLowerCase(), name.toLowerCase());
    if (edits < least && edits < name.length) [best, least] = [name, edits];
  }
  return best === undefined ? "" : ` Did you mean ${JSON.stringify(best)}?`;
}

/** The one of `words` that `token` is, in any case. */
export function spelt<Word extends string>(token: string, words: Iterable<Word>): Word | undefined {
  const lower = token.toLowerCase();
  return [...words].find((word) => word.toLowerCase() === lower);
}

/** What other formats call our fields, as `stemOf` gives them. */
const OTHER_NAMES = new Map([
  ["at", /^(po|position|x)$/],
  ["t", /^(time|timestamp|tick|turn)$/],
  ["owner", /^(victim|player|ownedby)$/],
  ["player", /^owner$/],
  ["killer", /^(killedby|attacker)$/],
  ["ticksPerSecond", /^(tickrate|tickspersec|tp)$/],
  ["color", /^colour$/],
]);

/**
 * The one of `fields` that an unknown key stands for. This is stricter than `didYouMean`, since a game may have fields of
 * its own: `size` is no `site`, and `gameId` no `game`.
 */
export function fieldMeantBy(key: string, fields: readonly string[]): string | undefined {
  const stem = stemOf(key);
  return (
    fields.find((field) => stemOf(field) === stem) ??
    fields.find((field) => OTHER_NAMES.get(field)?.test(stem) === true || isSlip(stem, stemOf(field)))
  );
}

/** `unit_ids` and `Unit` both come to `unit`. */
function stemOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/[-_ ]|s$/g, "")
    .replace(/(player|owner|killer|victim|winner|loser|target|unit|city|team)id$/, "$1");
}

/** Two letters swapped, or one dropped or doubled. Any other slip makes another word of a short name too easily. */
function isSlip(typed: string, name: string): boolean {
  if (name.length < 4 || Math.abs(typed.length - name.length) > 1) return false;
  let from = 0;
  while (from < name.length && typed[from] === name[from]) from++;
  const [one = "", other = ""] = name.slice(from);
  const [before, after] = [name.slice(0, from), name.slice(from + 1)];
  return (
    typed === before + other + one + after.slice(1) ||
    typed === before + before.slice(-1) + one + after ||
    (name.length > 4 && from > 0 && typed === before + after) ||
    (name.length > 7 && editDistance(typed, name) === 1)
  );
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min((next[j] ?? 0) + 1, (row[j + 1] ?? 0) + 1, (row[j] ?? 0) + Number(a[i] !== b[j])));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}
