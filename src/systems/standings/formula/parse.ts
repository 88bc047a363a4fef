// Text to a tree. filtrex and expr-eval lost: one generates code, the other has let code in, and neither can
// tell which statistics a formula follows through time.
import { quote, refuse } from "../../../model/diagnostics.js";
import { LIMITS } from "../../../model/limits.js";

/** An operator is a call whose name is its sign. `column` counts from 1. */
export type Expression = { readonly column: number } & (
  | { readonly type: "number"; readonly value: number }
  | { readonly type: "statistic"; readonly name: string }
  | { readonly type: "call"; readonly name: string; readonly args: readonly Expression[] }
);

/** Keeps a chain of operators, which nests without brackets, well within the stack. */
const MOST_CHARACTERS = 2000;

/**
 * Anything outside ASCII counts as a letter, but for spaces and the signs that a word processor puts in the place of
 * operators and quotes. 0 A.D.'s JavaScript engine cannot ask Unicode what is a letter.
 */
const LETTER = "[A-Za-z_]|[^\\0-\\x7f\\s×·÷−–—≤≥≠‘’“”]";
/** The first group is a number, and the second a name. */
const TOKEN = /* @__PURE__ */ new RegExp(
  `((?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?)|((?:${LETTER})(?:${LETTER}|[\\d.])*)|'(?:[^']|'')+'|[<>=!]=|\\*\\*|\\S`,
  "gu",
);
const NOT = 3;
const COMPARISON = 4;
const SIGN = 7;
/** How tightly each operator binds. `not` and a leading minus stand in the gaps. */
const LEVELS = ["", "or", "and", "", "< <= > >= == !=", "+ -", "* / %", "", "^"].map((signs) =>
  signs.split(" "),
);
const SPELLINGS = new Map([
  ["=", "=="],
  ["**", "^"],
  ["&", "and"],
  ["|", "or"],
  ["!", "not"],
  ["?", "if(test, then, else)"],
  ['"', "'single quotes'"],
]);

export function mistake(message: string, column: number): never {
  return refuse("bad-formula", message, { column });
}

/** Throws an `InputError` that holds the column of the first mistake. */
export function parseFormula(text: string): Expression {
  if (text.length > MOST_CHARACTERS)
    mistake(`A formula may have ${MOST_CHARACTERS} characters. Split it into parts.`, MOST_CHARACTERS + 1);
  const tokens = [...text.matchAll(TOKEN)];
  let next = 0;
  const peek = () => tokens[next]?.[0] ?? "";
  const here = () => (tokens[next]?.index ?? text.length) + 1;
  const take = (token: string) => peek() === token && ++next > 0;
  const level = () => (peek() ? LEVELS.findIndex((signs) => signs.includes(peek())) : -1);

  function expected(wanted: string): never {
    const spelling = SPELLINGS.get(peek());
    const found = peek() ? quote(peek()) : "the end";
    return mistake(`Expected ${wanted} but found ${found}.${spelling ? ` Write ${spelling}.` : ""}`, here());
  }

  function operand(depth: number): Expression {
    const [name, column] = [peek(), here()];
    if (depth > LIMITS.nesting) mistake(`This is nested more than ${LIMITS.nesting} deep.`, column);
    if (take("+")) return expression(SIGN, depth + 1);
    if (take("-") || take("not"))
      return { type: "call", name, column, args: [expression(name === "-" ? SIGN : NOT, depth + 1)] };
    if (take("(")) {
      const inner = expression(1, depth + 1);
      return take(")") ? inner : expected('an operator or ")"');
    }
    if (tokens[next++]?.[1]) {
      const value = Number(name);
      return value < Infinity
        ? { type: "number", value, column }
        : mistake("This number is too large.", column);
    }
    if (/^'./s.test(name)) return { type: "statistic", name: name.slice(1, -1).replace(/''/g, "'"), column };
    if (!tokens[next - 1]?.[2] || name === "and" || name === "or") {
      next--;
      expected('a number, a name or "("');
    }
    if (!take("(")) return { type: "statistic", name, column };
    const args: Expression[] = [];
    while (!take(")")) {
      if (args.length > 0 && !take(",")) expected('an operator, "," or ")"');
      args.push(expression(1, depth + 1));
    }
    return { type: "call", name, column, args };
  }

  function expression(least: number, depth: number): Expression {
    let left = operand(depth);
    for (let binds = level(); binds >= least; binds = level()) {
      const [name, column] = [peek(), here()];
      next++;
      // A power groups to the right, and the rest to the left.
      const right = expression(name === "^" ? binds : binds + 1, depth + 1);
      left = { type: "call", name, column, args: [left, right] };
      if (binds === COMPARISON && level() === COMPARISON) mistake('Join two comparisons with "and".', here());
    }
    return left;
  }

  const tree = expression(1, 0);
  return peek() ? expected("an operator") : tree;
}
