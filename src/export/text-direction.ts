// An Arabic or Hebrew name turns its neighbours around, so that "A beat B" can read as "B beat A". Captions and
// sentences are plain text with the names already in them, so they are put right where they are shown.

/** Unicode's isolates. */
const [LEFT_TO_RIGHT, RIGHT_TO_LEFT, OWN_DIRECTION, END] = ["\u2066", "\u2067", "\u2068", "\u2069"];
const DIRECTION_CONTROLS = /\p{Bidi_Control}/gu;

/** The blocks that Unicode keeps for scripts that run from right to left. `\p{…}` has no class for them. */
const RTL = String.raw`[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]`;
const HAS_RTL = new RegExp(RTL, "u");
/** In a sentence that runs the other way, such words in a row are a name too, as of a city or a hero. */
const RTL_WORDS = String.raw`${RTL}(?:[\d\u200c\u200d'"_.-]* ?${RTL})*\d*`;
/** A word with a capital may be a unit's type within a translated caption. Any other tells the language. */
const HAS_LTR_WORD = new RegExp(String.raw`(?<![\p{L}\p{M}])(?!${RTL})[\p{Ll}\p{Lo}]`, "u");

/** The text in the direction of its own words, with each name in the name's. Most text needs no change. */
export function withNamesIsolated(given: string, names: readonly string[]): string {
  const text = given.replace(DIRECTION_CONTROLS, "");
  if (!HAS_RTL.test(text)) return text;
  const known = names
    .map((name) => name.replace(DIRECTION_CONTROLS, ""))
    .filter((name) => name !== "" && text.includes(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => String.raw`(?<!\p{L})${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?!\p{L})`);
  const replaced = (patterns: readonly string[], by: string) =>
    patterns.length === 0 ? text : text.replace(new RegExp(patterns.join("|"), "gu"), by);
  const ownWords = replaced(known, " ");
  const isolated = `${OWN_DIRECTION}$&${END}`;
  return HAS_RTL.test(ownWords) && !HAS_LTR_WORD.test(ownWords)
    ? RIGHT_TO_LEFT + replaced(known, isolated) + END
    : LEFT_TO_RIGHT + replaced([...known, RTL_WORDS], isolated) + END;
}
