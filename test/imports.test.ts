// Type-only imports count too: a circle of them runs well enough, but neither module can be read first.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { LAYOUT, ON_NODE } from "../scripts/layout.js";

const MODULES = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((name) => `src/${name.replaceAll("\\", "/")}`)
  .filter((file) => /\.tsx?$/.test(file) && !/\.(test|generated)\.tsx?$/.test(file));

function importsOf(file: string): string[] {
  return ts
    .preProcessFile(readFileSync(file, "utf8"))
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName).replace(/\.js$/, ""))
    .flatMap((stem) => [`${stem}.ts`, `${stem}.tsx`])
    .filter((target) => MODULES.includes(target));
}

/** The shortest way from `start` back to it, if there is one. */
function circleThrough(start: string, imports: ReadonlyMap<string, string[]>): string | undefined {
  // A map's iterator reaches what is added meanwhile, so this searches breadth first.
  const routes = new Map([[start, start]]);
  for (const [file, route] of routes) {
    for (const target of imports.get(file) ?? []) {
      if (target === start) return `${route} > ${start}`;
      if (!routes.has(target)) routes.set(target, `${route} > ${target}`);
    }
  }
  return undefined;
}

test("a circle is found from its members, and not from a module that only leads to it", () => {
  const imports = new Map(Object.entries({ a: ["b"], b: ["c"], c: ["b"] }));
  expect(["a", "b"].map((start) => circleThrough(start, imports))).toEqual([undefined, "b > c > b"]);
});

test("no module is in an import circle", () => {
  const imports = new Map(MODULES.map((file) => [file, importsOf(file)]));
  expect(MODULES.flatMap((file) => imports.get(file))).not.toEqual([]);
  expect(MODULES.flatMap((file) => circleThrough(file, imports) ?? [])).toEqual([]);
});

/** `src/index.ts` is one of the entries. */
const folderOf = (file: string) => (file === "src/index.ts" ? "entries" : file.split("/")[1]);

test("every folder is in the layout, and imports only those before it", () => {
  const shipped = MODULES.filter((file) => folderOf(file) !== "testing");
  expect(shipped.filter((file) => !LAYOUT.includes(folderOf(file)))).toEqual([]);
  const strays = shipped.flatMap((file) => {
    const open = LAYOUT.slice(0, LAYOUT.indexOf(folderOf(file)) + 1).filter(
      (folder) => folderOf(file) !== "workbench" || !ON_NODE.includes(folder),
    );
    return importsOf(file)
      .filter((target) => !open.includes(folderOf(target)))
      .map((target) => `${file} > ${target}`);
  });
  expect(strays).toEqual([]);
});
