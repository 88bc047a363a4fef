import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** The classes that a sheet styles wherever they stand, rather than within something of its own. */
function classesDefinedIn(css) {
  const { code } = transformSync(css, { loader: "css", supported: { nesting: false } });
  return new Set([...code.matchAll(/^\s*(?:[a-z]+)?\.([\w-]+)[^\s,]*(?:,| \{)$/gm)].map(([, name]) => name));
}

test("a class is defined by a rule for it alone, however that is written", () => {
  const css = `.a, p.b:hover { top: 0; & .c { top: 0 } } .d .e { top: 0 } @media (width < 9px) { .f.g { top: 0 } }`;
  expect([...classesDefinedIn(css)]).toEqual(["a", "b", "f"]);
});

// The page joins its sheets, so two that choose one name would style each other's elements.
test("no class is defined in two of the workbench's style sheets", () => {
  const sheets = [...read("page.css").matchAll(/@import "(\..*)"/g)].map(([, path]) => path);
  const homes = new Map();
  for (const sheet of sheets)
    for (const name of classesDefinedIn(read(sheet))) homes.set(name, [...(homes.get(name) ?? []), sheet]);
  expect(homes.get("slider")).toContain("./stage.css");
  expect([...homes].filter(([, found]) => found.length > 1)).toEqual([]);
});
