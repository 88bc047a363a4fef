// The code in the manual runs, and prints what its comments say. A page's `ts` blocks are one program.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { format } from "node:util";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

const PAGES = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(page, "utf8");
const codeOf = (page) =>
  [...textOf(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code).join("\n");

test.each(PAGES.filter(codeOf))("the code in %s prints what it says", (page) => {
  const promised = [];
  const contents = codeOf(page).replace(
    /console\.log\((.*)\); \/\/ (.*)/g,
    (_, values, comment) => `say(${promised.push(comment) - 1}, ${values});`,
  );
  const { outputFiles } = buildSync({
    stdin: { contents, loader: "ts", resolveDir: "examples" },
    bundle: true,
    write: false,
    tsconfig: "tsconfig.json",
  });
  const printed = promised.map(() => []);
  const say = (index, ...values) => printed[index].push(format(...values).replace(/\s*\n\s*/g, " "));
  new Function("say", outputFiles[0].text)(say);
  expect(printed.map((lines) => lines.join(", "))).toEqual(promised);
});

test.each(PAGES)("the links in %s lead to files", (page) => {
  const targets = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});
