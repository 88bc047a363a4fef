// A canvas writes one line at a time, so text is broken into lines here.

/** Letters with their accents, and emoji with what is joined to them. Firefox 115 has no `Intl.Segmenter`. */
const LETTERS = /\P{M}(?:\p{M}|\p{Emoji_Modifier}|\u200d\P{M})*/gu;
/** "3 × Knight" counts as one. */
const WORDS = /[^ ]+(?: × [^ ]+)? */g;
const OPENS_ISOLATE = /[\u2066-\u2068]/;
const ENDS_ISOLATE = "\u2069";

export const lettersOf = (text: string): string[] => text.match(LETTERS) ?? [];

/** Breaks at spaces, and within a word only if no line could hold it. What `most` lines cannot hold becomes "…". */
export function wrap(text: string, fits: (line: string) => boolean, most = Infinity): string[] {
  if (fits(text)) return text === "" ? [] : [text];
  const words = text.match(WORDS) ?? [];
  const lines: string[] = [];
  let line = "";
  for (const piece of words.flatMap((word) => (fits(word.trimEnd()) ? word : lettersOf(word)))) {
    if (line !== "" && !fits((line + piece).trimEnd())) {
      if (lines.length + 1 >= most) return [...lines, cutShort(line + piece, fits)];
      lines.push(line.trimEnd());
      line = openIsolatesOf(line);
    }
    line += piece;
  }
  return [...lines, line.trimEnd()];
}

function cutShort(line: string, fits: (line: string) => boolean): string {
  const letters = lettersOf(line);
  const cut = () => `${letters.join("").trimEnd()}…`;
  while (letters.length > 0 && !fits(cut())) letters.pop();
  return cut();
}

/** The next line opens these again, or its words would run the wrong way. */
function openIsolatesOf(line: string): string {
  const open: string[] = [];
  for (const letter of line) {
    if (letter === ENDS_ISOLATE) open.pop();
    else if (OPENS_ISOLATE.test(letter)) open.push(letter);
  }
  return open.join("");
}
