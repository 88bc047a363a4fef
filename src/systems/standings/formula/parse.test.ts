import { expect, test } from "vitest";
import { parseFormula } from "./parse.js";

test.each(["größe", "得分", "e\u0301te\u0301", "𠮷.x²", "_٣", "€"])("%s is a name", (name) => {
  expect(parseFormula(name)).toEqual({ type: "statistic", name, column: 1 });
});

test("every letter, mark and number of Unicode may be part of a name", () => {
  const characters = Array.from({ length: 0x110000 }, (_, code) => String.fromCodePoint(code));
  const all = characters.filter((character) => /[\p{L}\p{M}\p{N}]/u.test(character));
  for (let from = 0; from < all.length; from += 900) {
    const name = `a${all.slice(from, from + 900).join("")}`;
    expect(parseFormula(name).name).toBe(name);
  }
});

test.each(["a×b", "a−b", "a≥b", "‘a’", "a\u00a0b"])("%s is no name, and no formula", (text) => {
  expect(() => parseFormula(text)).toThrow(/Expected/);
});
