// A tree to closures over a row. No text is ever run, and a name only ever becomes an index into the row.
import { quote } from "../../../model/diagnostics.js";
import { log2 } from "../../../model/portable-math.js";
import { didYouMean } from "../../../model/spelling.js";
import { type Layout, MISSING, type Row } from "../sheet.js";
import { type Expression, mistake, parseFormula } from "./parse.js";
import { power } from "./power.js";

export type Evaluate = (row: Row) => number;

/** A value that needs more than one row at one moment. Whoever runs the formula writes it to `cell` beforehand. */
export interface Term {
  readonly type: "time" | "share" | "integral" | "decay";
  readonly of: Evaluate;
  readonly cell: number;
  /** The first of two cells in which an integral or a decay keeps its past. */
  readonly memory: number;
  readonly halfLife: number;
  /** Whether it stands inside an integral or a decay. */
  readonly followed: boolean;
}

export interface Formula {
  readonly evaluate: Evaluate;
  /** For `team()`: what counts once for a whole team, in place of each player's value. */
  readonly ofTeam?: Evaluate | undefined;
  /** Inner terms come before the terms that hold them. */
  readonly terms: readonly Term[];
  /** The statistics that it needs, each with its first column. */
  readonly needs: ReadonlyMap<string, number>;
}

/** Far above any score, and low enough for sums over players and time to stay finite. */
const LARGEST = 1e100;

/** The fewest and the most arguments. */
const ARITIES = new Map<string, readonly [number, number]>([
  ...["floor", "ceil", "round", "abs", "sqrt", "log2", "share", "integral"].map(
    (name) => [name, [1, 1]] as const,
  ),
  ["min", [2, Infinity]],
  ["max", [2, Infinity]],
  ["if", [3, 3]],
  ["decay", [2, 2]],
  ["optional", [1, 2]],
  ["team", [2, 2]],
  ["time", [0, 0]],
]);

const zero: Evaluate = () => 0;

/**
 * `onFault` hears of a step that has no answer, which then counts as 0. `part` names the cells in which the formula
 * keeps its past. Throws an `InputError` for a mistake.
 */
export function compileFormula(
  text: string,
  layout: Layout,
  onFault: (cause: string, column: number, row: Row) => void,
  part = "",
): Formula {
  const terms: Term[] = [];
  const needs = new Map<string, number>();
  const root = parseFormula(text);
  let followed = false;
  let ofTeam: Evaluate | undefined;

  const failing = (cause: string, column: number) => (row: Row) => {
    onFault(cause, column, row);
    return 0;
  };

  function bounded(of: Evaluate, column: number): Evaluate {
    const fail = failing("grows too large", column);
    return (row) => {
      const value = of(row);
      // Adding 0 turns -0 into 0, as JSON would.
      return Math.abs(value) <= LARGEST ? value + 0 : fail(row);
    };
  }

  function cellOf({ name, column }: { name: string; column: number }): number {
    if (!needs.has(name)) needs.set(name, column);
    return layout.statistic(name);
  }

  function term(type: Term["type"], column: number, [inner, life]: readonly Expression[]): Evaluate {
    const outer = followed;
    const remembers = type === "integral" || type === "decay";
    if (outer && type !== "share")
      mistake(`${type}() changes between events, so it cannot stand inside integral() or decay().`, column);
    const halfLife = life?.type === "number" ? life.value : 0;
    if (life && halfLife <= 0) mistake("A half-life must be a plain number above 0.", life.column);
    followed ||= remembers;
    const of = inner ? bounded(compile(inner), column) : zero;
    followed = outer;
    const cell = layout.cells(null);
    const name = `${type} at column ${column} of ${part}`;
    const memory = remembers ? layout.cells(`sum of ${name}`, `last input of ${name}`) : 0;
    terms.push({ type, of, cell, memory, halfLife, followed });
    return (row) => row[cell] ?? 0;
  }

  function optional([statistic, fallback]: readonly Expression[], column: number): Evaluate {
    if (statistic?.type !== "statistic") mistake("optional() takes a statistic's name first.", column);
    const cell = layout.statistic(statistic.name);
    if (!fallback) return (row) => row[cell] ?? 0;
    const otherwise = compile(fallback);
    return (row) => (row[cell + 1] === MISSING ? otherwise(row) : (row[cell] ?? 0));
  }

  /** Most steps of a score pair a statistic with a number. One closure for both saves two calls of three. */
  function shortcut(name: string, [left, right]: readonly Expression[]): Evaluate | undefined {
    const [number, other] = name === "*" && left?.type === "number" ? [left, right] : [right, left];
    if (number?.type !== "number" || !other) return undefined;
    const { value } = number;
    if (name !== "*" && (name !== "/" || value === 0)) return undefined;
    if (other.type === "statistic") {
      const cell = cellOf(other);
      return name === "*" ? (row) => (row[cell] ?? 0) * value : (row) => (row[cell] ?? 0) / value;
    }
    const a = compile(other);
    return name === "*" ? (row) => a(row) * value : (row) => a(row) / value;
  }

  function compile(node: Expression): Evaluate {
    if (node.type === "number") {
      const { value } = node;
      return () => value;
    }
    if (node.type === "statistic") {
      const cell = cellOf(node);
      return (row) => row[cell] ?? 0;
    }
    const { name, args, column } = node;
    const [fewest, most] = ARITIES.get(name) ?? [0, Infinity];
    if (args.length < fewest || args.length > most) {
      const wanted =
        most === fewest ? fewest : most === Infinity ? `${fewest} or more` : `${fewest} or ${most}`;
      mistake(`${name}() takes ${wanted} ${most === 1 ? "value" : "values"}, not ${args.length}.`, column);
    }
    if (name === "time" || name === "share" || name === "integral" || name === "decay")
      return term(name, column, args);
    if (name === "optional") return optional(args, column);
    if (name === "team") {
      if (node !== root) mistake("team() must be the whole of its part.", column);
      const [own = zero, whole = zero] = args.map(compile);
      ofTeam = bounded(whole, column);
      return own;
    }
    return shortcut(name, args) ?? operation(name, args.map(compile), column);
  }

  // Each case has a closure of its own, since a shared one that called `Math.floor` or `+` could not inline it.
  function operation(name: string, args: readonly Evaluate[], column: number): Evaluate {
    const [a = zero, b = zero, c = zero] = args;
    const byZero = failing("divides by zero", column);
    const noAnswer = failing(`takes a ${name === "^" ? "power" : name} that has no answer`, column);
    const checked = (value: number, row: Row) => (Number.isFinite(value) ? value : noAnswer(row));
    switch (name) {
      case "+":
        return (row) => a(row) + b(row);
      case "-":
        return args.length === 1 ? (row) => -a(row) : (row) => a(row) - b(row);
      case "*":
        return (row) => a(row) * b(row);
      case "/":
        return (row) => {
          const divisor = b(row);
          return divisor === 0 ? byZero(row) : a(row) / divisor;
        };
      // The remainder has the sign of its left side.
      case "%":
        return (row) => {
          const divisor = b(row);
          return divisor === 0 ? byZero(row) : a(row) % divisor;
        };
      case "^":
        return (row) => checked(power(a(row), b(row)), row);
      case "<":
        return (row) => (a(row) < b(row) ? 1 : 0);
      case "<=":
        return (row) => (a(row) <= b(row) ? 1 : 0);
      case ">":
        return (row) => (a(row) > b(row) ? 1 : 0);
      case ">=":
        return (row) => (a(row) >= b(row) ? 1 : 0);
      case "==":
        return (row) => (a(row) === b(row) ? 1 : 0);
      case "!=":
        return (row) => (a(row) !== b(row) ? 1 : 0);
      case "and":
        return (row) => (a(row) && b(row) ? 1 : 0);
      case "or":
        return (row) => (a(row) || b(row) ? 1 : 0);
      case "not":
        return (row) => (a(row) ? 0 : 1);
      case "if":
        return (row) => (a(row) ? b(row) : c(row));
      case "min":
        return args.reduce((left, right) => (row) => Math.min(left(row), right(row)));
      case "max":
        return args.reduce((left, right) => (row) => Math.max(left(row), right(row)));
      case "floor":
        return (row) => Math.floor(a(row));
      case "ceil":
        return (row) => Math.ceil(a(row));
      // A half goes upwards.
      case "round":
        return (row) => Math.round(a(row));
      case "abs":
        return (row) => Math.abs(a(row));
      case "sqrt":
        return (row) => checked(Math.sqrt(a(row)), row);
      case "log2":
        return (row) => checked(log2(a(row)), row);
      default:
        return mistake(`There is no function ${quote(name)}.${didYouMean(name, ARITIES.keys())}`, column);
    }
  }

  const evaluate = bounded(compile(root), 1);
  return { evaluate, ofTeam, terms, needs };
}
