// What can be had from the words of the event log, which are in the player's language.

/** The game's text without its colour markup. */
export function plainText(text: string): string {
  return text.replace(/<\/?(?:color|font|link)\b[^<>]*>/g, "").trim();
}

/**
 * Takes a city's name out of its founding message in any language: what all such messages share at either end is
 * the sentence around the name.
 */
export function cityNamer(foundings: readonly string[]): (text: string) => string | undefined {
  const texts = [...new Set(foundings)];
  const [first = ""] = texts;
  const shared = (at: (index: number) => number) => {
    let length = 0;
    while (length < first.length && texts.every((text) => text.at(at(length)) === first.at(at(length))))
      length++;
    return length;
  };
  const [opening, ending] = [shared((index) => index), shared((index) => -1 - index)];
  const [head, tail] = [first.slice(0, opening), first.slice(first.length - ending)];
  // Athens and Thebes share a letter too, so where there are words, only whole ones count.
  const before = head.slice(0, head.lastIndexOf(" ") + 1);
  const after = tail.slice(Math.max(0, tail.indexOf(" ")));
  return (text) =>
    /^(.+) is founded\.$/.exec(text)?.[1] ??
    (texts.length > 1 && before + after !== ""
      ? text.slice(before.length, text.length - after.length) || undefined
      : undefined);
}

/** The one of `names` that the text mentions last. The longer wins where one name is part of another. */
export function lastNamed<Id>(text: string, names: readonly (readonly [Id, string])[]): Id | undefined {
  let found: Id | undefined;
  let [bestEnd, bestLength] = [0, 0];
  for (const [id, name] of names) {
    const start = text.lastIndexOf(name);
    const end = start + name.length;
    if (start >= 0 && (end > bestEnd || (end === bestEnd && name.length > bestLength)))
      [found, bestEnd, bestLength] = [id, end, name.length];
  }
  return found;
}
