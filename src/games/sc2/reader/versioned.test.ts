import fc from "fast-check";
import { expect, test } from "vitest";
import { optional, versioned } from "../../../testing/sc2-encoding.js";
import { Cursor } from "./versioned.js";

const cursorOn = (...bytes) => new Cursor(Uint8Array.from(bytes));

test("the lowest bit of a number is its sign, and numbers may pass 32 bits", () => {
  expect([[0x02], [0x03], [0x94, 0x03]].map((bytes) => cursorOn(...bytes).varint())).toEqual([1, -1, 202]);
  expect(cursorOn(0x80, 0x80, 0x80, 0x80, 0x80, 0x02).varint()).toBe(2 ** 35);
});

test("skipping any value lands on the next", () => {
  const fixed = fc.constantFrom(
    [1, 18, 0, 0],
    [6, 1],
    [7, 1, 2, 3, 4],
    [8, 1, 2, 3, 4, 5, 6, 7, 8],
    [3, 4, 9, 2],
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(
        fc.maxSafeInteger(),
        fc.string({ unit: "grapheme" }),
        fc.constant(null),
        fixed.map((bytes) => Uint8Array.from(bytes)),
      ),
      fc.array(tie("value")),
      fc.array(tie("value")).map((fields) => ({ ...fields })),
      tie("value").map(optional),
    ),
  }));
  fc.assert(
    fc.property(value, fc.maxSafeInteger(), (skipped, next) => {
      const cursor = cursorOn(...versioned(skipped), ...versioned(next));
      cursor.skip();
      expect([cursor.integer(), cursor.done]).toEqual([next, true]);
    }),
  );
});

test("fields are found by tag, and unknown ones are passed over", () => {
  const cursor = cursorOn(...versioned({ 0: [1, 2], 7: "저그", 40: { 1: 1 } }));
  const found = [];
  cursor.fields({ 7: () => found.push(cursor.text()), 8: () => found.push("absent") });
  expect([found, cursor.done]).toEqual([["저그"], true]);
});

test("impossible lengths, depths and numbers are refused before they cost anything", () => {
  expect(() => cursorOn(0, 0xfe, 0xff, 0xff, 0x7f).list()).toThrow("is impossible");
  expect(() => cursorOn(2, 3).skip()).toThrow("a length of -1");
  expect(() => cursorOn(...new Array(500).fill([0, 2]).flat()).skip()).toThrow("nested too deeply");
  expect(() => cursorOn(9, ...new Array(500).fill(0xfe)).integer()).toThrow("too long");
});
