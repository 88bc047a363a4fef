import { appendFileSync, renameSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, writeScratch } from "../testing/cli.js";
import { Tail } from "./tail.js";

/** All that has happened, with a replacement written as `|`. */
async function news(tail) {
  let text = "";
  for (;;) {
    const change = await tail.next();
    if (change.type === "quiet") return text;
    if (change.type === "missing") return `${text}(missing)`;
    text += change.type === "bytes" ? Buffer.from(change.bytes).toString() : "|";
  }
}

let files = 0;
async function following(content) {
  const file = writeScratch(`${files++}.log`, content);
  const tail = new Tail(file);
  expect(await news(tail)).toBe(content);
  return [file, tail];
}

const LONG = "x".repeat(300_000);

test("a file may appear, be empty and then grow", async () => {
  const file = join(scratch, "later.log");
  const tail = new Tail(file);
  expect(await news(tail)).toBe("(missing)");
  writeFileSync(file, "");
  expect(await news(tail)).toBe("");
  for (const piece of ["ab", LONG, "c"]) {
    appendFileSync(file, piece);
    expect(await news(tail)).toBe(piece);
  }
});

test.each([
  ["emptied", "abc", ""],
  ["cut", "abc", "ab"],
  ["rewritten to a greater length", "abc", "aXcdef"],
  ["rewritten with another beginning", `a${LONG}`, `b${LONG}more`],
  ["rewritten with the same beginning", `${LONG}a`, `${LONG}bmore`],
  ["edited in the middle", `${LONG}a${LONG}`, `${LONG}b${LONG}`],
])("a file that is %s in place is read from its start", async (_, before, after) => {
  const [file, tail] = await following(before);
  writeFileSync(file, after);
  utimesSync(file, 1, 1);
  expect(await news(tail)).toBe(`|${after}`);
});

test("a longer copy under the same name goes on where the file left off, and any other file is a new one", async () => {
  const [file, tail] = await following(`${LONG}a${LONG}`);
  renameSync(writeScratch("next.log", `${LONG}a${LONG}b`), file);
  expect(await news(tail)).toBe("b");
  rmSync(file);
  expect(await news(tail)).toBe("(missing)");
  writeFileSync(file, `${LONG}a${LONG}bc`);
  expect(await news(tail)).toBe("c");
  renameSync(writeScratch("next.log", `${LONG}X${LONG}bcd`), file);
  expect(await news(tail)).toBe(`|${LONG}X${LONG}bcd`);
});

test("touching a file changes nothing", async () => {
  const [file, tail] = await following(LONG);
  utimesSync(file, 1, 1);
  expect(await news(tail)).toBe("");
});
