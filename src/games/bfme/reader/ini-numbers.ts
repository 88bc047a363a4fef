// A value in a SAGE INI file: a number, a define, or arithmetic such as `#MULTIPLY( BASE 1.5 )`.
import { quote, refuse } from "../../../model/diagnostics.js";
import { LIMITS } from "../../../model/limits.js";
import { didYouMean } from "../../../model/spelling.js";
import { tokensOf } from "./ini-lines.js";

interface Operator {
  readonly apply: (a: number, b: number) => number;
  readonly binary: boolean;
}

const OPERATORS = new Map<string, Operator>([
  ["#ADD(", { apply: (a, b) => a + b, binary: false }],
  ["#MULTIPLY(", { apply: (a, b) => a * b, binary: false }],
  ["#SUBTRACT(", { apply: (a, b) => a - b, binary: true }],
  ["#DIVIDE(", { apply: (a, b) => a / b, binary: true }],
]);

/** Defines that each name the next one twice would otherwise take for ever. */
const MOST_OPERANDS = 200_000;
/** Looking for the nearest name is slow, and is done for each mistake. */
const MOST_SUGGESTIONS = 10;

export class IniNumbers {
  private readonly defines: ReadonlyMap<string, string>;
  private operands = 0;
  private suggestions = 0;

  constructor(defines: ReadonlyMap<string, string>) {
    this.defines = defines;
  }

  /** Throws an `InputError` without a place. `warn` hears of whatever the game would drop. */
  read(tokens: readonly string[], warn: (message: string) => void): number {
    const rest = [...tokens];
    const value = this.operand(rest, 0, warn);
    if (rest.length > 0) warn(`${quote(rest.join(" "))} after the value is ignored. Put ; before a comment.`);
    return value;
  }

  private operand(tokens: string[], depth: number, warn: (message: string) => void): number {
    if (depth > LIMITS.nesting || ++this.operands > MOST_OPERANDS)
      refuse("too-deep", "The arithmetic does not end. Look for a define that refers to itself.");
    const token = tokens.shift() ?? "";
    const defined = /^\d/.test(token) ? undefined : this.defines.get(token.toUpperCase());
    // Replacement is a single step: what a define holds is not looked up again, but its operands are.
    const rest = defined === undefined ? tokens : tokensOf(defined);
    const head = defined === undefined ? token : (rest.shift() ?? "");
    const value = head.startsWith("#") ? this.calculate(head, rest, depth, warn) : this.literal(head, warn);
    if (rest !== tokens && rest.length > 0)
      warn(`${quote(rest.join(" "))} at the end of ${token} is ignored.`);
    return Number.isFinite(Math.fround(value))
      ? value
      : refuse(
          "bad-number",
          `${quote(head)} gives no finite number. Look for a division by 0, or a value above 3.4e38.`,
        );
  }

  private calculate(head: string, tokens: string[], depth: number, warn: (message: string) => void): number {
    const { apply, binary } =
      OPERATORS.get(head) ??
      refuse(
        "bad-arithmetic",
        `${quote(head)} is not one of ${[...OPERATORS.keys()].join(" ")}. Write it in upper case, with a space after the bracket and none before.`,
      );
    const operands: number[] = [];
    while (tokens[0] !== ")") {
      if (tokens.length === 0)
        refuse("bad-arithmetic", `${head} is not closed. Its ) needs a space before it.`);
      operands.push(Math.fround(this.operand(tokens, depth + 1, warn)));
    }
    tokens.shift();
    if (binary ? operands.length !== 2 : operands.length === 0)
      refuse(
        "bad-arithmetic",
        `${head} takes ${binary ? "two operands" : "one operand or more"}, not ${operands.length}.`,
      );
    return shortest(operands.reduce((a, b) => Math.fround(apply(a, b))));
  }

  private literal(token: string, warn: (message: string) => void): number {
    const [prefix] = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/i.exec(token) ?? [];
    if (prefix === undefined)
      return refuse("bad-number", `${quote(token)} is not a number${this.remedy(token)}`);
    const [value, suffix] = [Number(prefix), token.slice(prefix.length)];
    if (suffix !== "" && suffix.toLowerCase() !== "f") {
      const hint =
        suffix === "%"
          ? ` For a share, write ${value / 100}.`
          : /^,\d/.test(suffix)
            ? " The decimal mark is a point."
            : "";
      warn(`${quote(token)} is read as ${value}, as the game reads it.${hint}`);
    }
    return value;
  }

  private remedy(token: string): string {
    const name = token.toUpperCase();
    if (this.defines.has(name)) return `: one define cannot just name another. Write #ADD( ${name} ).`;
    const hint = ++this.suggestions <= MOST_SUGGESTIONS && didYouMean(name, this.defines.keys());
    return ` or a define.${hint || " Write a number, such as 1.5."}`;
  }
}

/** The shortest decimal with the same float32, so that a third of 3.3 shows as 1.1. */
function shortest(value: number): number {
  for (let digits = 1; digits < 10; digits++) {
    const decimal = Number(value.toPrecision(digits));
    if (Math.fround(decimal) === value) return decimal;
  }
  return value;
}
