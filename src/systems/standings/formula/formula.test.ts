import fc from "fast-check";
import { expect, test } from "vitest";
import { Layout, SUPPLIED } from "../sheet.js";
import { checkFormula } from "./check.js";
import { compileFormula } from "./compile.js";
import { power } from "./power.js";

function run(text, values = {}) {
  const layout = new Layout();
  const faults = [];
  const { evaluate } = compileFormula(text, layout, (cause, column) => faults.push(`${cause} at ${column}`));
  const row = new Float64Array(layout.width);
  for (const [name, cell] of layout.statistics)
    if (Object.hasOwn(values, name)) row.set([values[name], SUPPLIED], cell);
  return { value: evaluate(row), faults };
}

test.each([
  ["1 + 2 * 3", 7],
  ["10 - 4 - 3", 3],
  ["10 - (4 - 3)", 9],
  ["24 / 4 / 2", 3],
  ["2 ^ 3 ^ 2", 512],
  ["-2 ^ 2", -4],
  ["2 ^ -1", 0.5],
  ["9 ^ 1.5 + (-2) ^ 3 + 32 ^ 0.2", 21],
  ["2 * -a + 1", -5],
  ["7 % 4 + .5 + 1e2", 103.5],
  ["floor(7 / 2) + ceil(0.1) + round(2.5) + abs(-a)", 10],
  ["min(a, 9, 2) + max(a, 1) + sqrt(16) + log2(8)", 12],
  ["(a > 2) + (a >= 4) + (a == 3) + (a != 3) + (a < 3) + (a <= 3)", 3],
  ["not a > 5 and (0 or a)", 1],
  ["if(a > 5, 1 / 0, 8)", 8],
  ["optional(b) + optional(b, 10) + optional(a, 10)", 13],
  ["'gold per turn' + größe", 12],
])("%s is %d", (text, value) => {
  expect(run(text, { a: 3, "gold per turn": 5, größe: 7 })).toEqual({ value, faults: [] });
});

test.each([
  ["5 + 1 / 0", 5, "divides by zero at 7"],
  ["1 % x", 0, "divides by zero at 3"],
  ["1 + sqrt(-1)", 1, "takes a sqrt that has no answer at 5"],
  ["(-8) ^ 0.5", 0, "takes a power that has no answer at 6"],
  ["log2(0)", 0, "takes a log2 that has no answer at 1"],
  ["1e300 * 1e300 - 1e300 * 1e300", 0, "grows too large at 1"],
])("the step of %s that has no answer counts as 0", (text, value, fault) => {
  expect(run(text)).toEqual({ value, faults: [fault] });
});

test.each([
  ["", 1, /found the end/],
  ["2 * * 3", 5, /Expected a number/],
  ["2 pop", 3, /Expected an operator/],
  ["(1 + 2", 7, /"\)"/],
  ["1 + sqr(4)", 5, /Did you mean "sqrt"/],
  ["if(1, 2)", 1, /takes 3 values, not 2/],
  ["min(1,)", 7, /Expected a number/],
  ["a = 1", 3, /Write ==/],
  ["a ** 2", 3, /Write \^/],
  ["1 < a < 3", 7, /"and"/],
  ["decay(kills, x)", 14, /half-life/],
  ["integral(share(decay(a, 1)))", 16, /cannot stand inside/],
  ["optional(1)", 1, /statistic's name/],
  ["1e999", 1, /too large/],
  ["constructor('return 1')", 1, /no function "constructor"/],
  ["(".repeat(100), 66, /nested/],
  ["1+".repeat(5000), 2001, /2000 characters/],
])("mistake %# is given its column", (text, column, message) => {
  expect(checkFormula(text).diagnostics).toEqual([
    { severity: "error", code: "bad-formula", message: expect.stringMatching(message), at: { column } },
  ]);
});

test("a name from JavaScript is only a statistic", () => {
  expect(checkFormula("__proto__ + constructor.name").statistics).toEqual(["__proto__", "constructor.name"]);
  expect(run("__proto__ + toString").value).toBe(0);
});

test("the longest chain that is allowed evaluates", () => {
  expect(run(`${"1*".repeat(999)}7`).value).toBe(7);
});

const OPERATORS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => (b === 0 ? 0 : a / b),
  "<": (a, b) => Number(a < b),
  "^": (a, b) => (Number.isFinite(power(a, b)) ? power(a, b) : 0),
};

test("closures give what the obvious evaluation gives, to the last bit", () => {
  const values = { x: 0.7, y: -3, z: 0 };
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 5 },
      fc.constantFrom(0, 0.1, 2, 3).map((n) => [String(n), n]),
      fc.constantFrom(...Object.entries(values)),
      tie("tree").map(([text, value]) => [`(-${text})`, -value]),
      {
        weight: 5,
        arbitrary: fc
          .tuple(tie("tree"), fc.constantFrom(...Object.keys(OPERATORS)), tie("tree"))
          .map(([a, sign, b]) => [`(${a[0]} ${sign} ${b[0]})`, OPERATORS[sign](a[1], b[1])]),
      },
    ),
  }));
  fc.assert(
    fc.property(tree, ([text, value]) => run(text, values).value === (Math.abs(value) <= 1e100 ? value : 0)),
    { numRuns: 10 * fc.readConfigureGlobal().numRuns },
  );
});

test("any text gives a finite number or a mistake within it", () => {
  const words = "1 0 a ( ) , + - * / ^ < and not if( min( share( decay( optional( ' . e 9e99".split(" ");
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 8 }), (tokens) => {
      const text = tokens.join(" ");
      const [mistake] = checkFormula(text).diagnostics;
      return mistake ? mistake.at.column <= text.length + 1 : Number.isFinite(run(text).value);
    }),
    { numRuns: 20 * fc.readConfigureGlobal().numRuns },
  );
});

test("a power is good to 13 digits, and a whole result is exact", () => {
  const [bases, exponents] = [
    fc.double({ min: 1e-6, max: 1e12, noNaN: true }),
    fc.integer({ min: -40, max: 40 }),
  ];
  fc.assert(
    fc.property(
      bases,
      exponents,
      (x, tenths) => Math.abs(power(x, tenths / 10) / x ** (tenths / 10) - 1) < 1e-13,
    ),
  );
  fc.assert(fc.property(fc.nat(200), (n) => power(n * n * n * n, 0.75) === n * n * n));
});
