import { expect, test } from "vitest";
import { lettersOf, wrap } from "./wrap.js";

const within = (letters) => (line) => lettersOf(line.replace(/[\u2066-\u2069]/g, "")).length <= letters;

test("lines break at spaces, but not within a count of units", () => {
  expect(wrap("Ada beat Bo at Kish", within(11))).toEqual(["Ada beat Bo", "at Kish"]);
  expect(wrap("Bo lost 3 × Ram", within(11))).toEqual(["Bo lost", "3 × Ram"]);
  expect(wrap("", within(11))).toEqual([]);
});

test("a word that no line holds is broken between letters, and keeps its accents", () => {
  expect(wrap("by 織田信長の軍勢", within(5))).toEqual(["by 織田", "信長の軍勢"]);
  expect(wrap("e\u0301e\u0301e\u0301", within(2))).toEqual(["e\u0301e\u0301", "e\u0301"]);
});

test("what the last line cannot hold is cut, and shows it", () => {
  expect(wrap("one two three four five", within(9), 2)).toEqual(["one two", "three fo…"]);
  expect(wrap("one two three", within(9), 2)).toEqual(["one two", "three"]);
});

test("a line that begins within a name keeps the sentence's direction and the name's", () => {
  expect(wrap("\u2066by \u2068אב גד\u2069 won\u2069", within(6))).toEqual([
    "\u2066by \u2068אב",
    "\u2066\u2068גד\u2069 won\u2069",
  ]);
});
