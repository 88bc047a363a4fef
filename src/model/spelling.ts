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
