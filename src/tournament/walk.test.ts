import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { onWindows, scratch, writeScratch } from "../testing/cli.js";
import { walk } from "./walk.js";

test.skipIf(onWindows)("links are followed, but never round a loop or into one folder twice", () => {
  for (const name of ["root/b", "root/sub/c", "outside/d", "beside"]) writeScratch(name, "");
  const links = {
    "root/a-sub": "sub",
    "root/broken": "nowhere",
    "root/far": "../outside",
    "root/far-again": "../outside",
    "root/link": "../beside",
    "root/sub/up": "../..",
    "outside/back": "../root",
    "outside/self": ".",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(scratch, name));
  expect([...walk(join(scratch, "root"))].map(({ file }) => file)).toEqual([
    "b",
    "broken",
    "far/d",
    "link",
    "sub/c",
  ]);
});

test("a folder that is missing is refused by name", () => {
  expect(() => [...walk(join(scratch, "none"))]).toThrow(/none: Cannot read it/);
});
