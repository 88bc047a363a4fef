import { expect, test } from "vitest";
import { LETTERS, MARKS_AND_NUMBERS } from "./name-characters.js";
import { parseFormula } from "./parse.js";

test.each([
  ["letters", LETTERS, /\p{L}/u],
  ["marks and numbers", MARKS_AND_NUMBERS, /[\p{M}\p{N}]/u],
])("the %s are Unicode's, at every code point", (_, ranges, unicode) => {
  const ours = new RegExp(`[${ranges}]`, "u");
  const characters = Array.from({ length: 0x110000 }, (_, code) => String.fromCodePoint(code));
  expect(characters.filter((character) => ours.test(character) !== unicode.test(character))).toEqual([]);
});

test.each(["größe", "得分", "e\u0301te\u0301", "𠮷.x²", "_٣"])("%s is a name", (name) => {
  expect(parseFormula(name)).toEqual({ type: "statistic", name, column: 1 });
});

test.each(["a×b", "€", "٣a", "\u0301e", "a−b"])("%s is no formula", (text) => {
  expect(() => parseFormula(text)).toThrow(/Expected/);
});
