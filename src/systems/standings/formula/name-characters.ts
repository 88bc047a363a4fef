// Unicode's classes L, M and N, as the insides of a regular expression's brackets. They are spelled out because
// property escapes are a syntax error in a SpiderMonkey that is built without ICU, as 0 A.D.'s is.
import { LETTER_RUNS, MARK_AND_NUMBER_RUNS } from "./name-characters.generated.js";

/** `runs` are lengths, of code points that are in turn outside and inside the class. */
function rangesOf(runs: readonly number[]): string {
  let end = 0;
  return runs
    .map((run, index) => {
      end += run;
      return index % 2 === 0 ? `${String.fromCodePoint(end)}-` : String.fromCodePoint(end - 1);
    })
    .join("");
}

export const LETTERS = /* @__PURE__ */ rangesOf(LETTER_RUNS);
export const MARKS_AND_NUMBERS = /* @__PURE__ */ rangesOf(MARK_AND_NUMBER_RUNS);
