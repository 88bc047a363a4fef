// The manual is true: its code runs and prints what it says, its links lead somewhere, and its values are the rules'.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { format } from "node:util";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { resolveRules } from "warscore";
import { civ4Save } from "../src/testing/civ4-save.js";
import { warscore, writeScratch } from "../src/testing/cli.js";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(page, "utf8");

/** A page's `ts` and `js` blocks are one program. */
const codeOf = (page) =>
  [...textOf(page).matchAll(/^```[tj]s\n(.*?)^```/gms)].map(([, code]) => code).join("\n");

/** The files that a page's code may read. */
const FILES = {
  "game.CivBeyondSwordSave": civ4Save(),
  "league.json": Buffer.from('{ "battles": { "minDeaths": 5 } }'),
};
const requireInPage = (name) =>
  name === "node:fs"
    ? { readFileSync: (file) => FILES[file] ?? readFileSync(file), writeFileSync: writeScratch }
    : createRequire(import.meta.url)(name);

function runCodeOf(page) {
  const promised = [];
  const contents = codeOf(page).replace(
    /console\.log\((.*)\); \/\/ (.*)/g,
    (_, values, comment) => `say(${promised.push(comment) - 1}, ${values});`,
  );
  const { outputFiles } = buildSync({
    stdin: { contents, loader: "ts", resolveDir: "examples" },
    bundle: true,
    write: false,
    external: ["node:*"],
    tsconfig: "tsconfig.json",
  });
  const printed = promised.map(() => []);
  const say = (index, ...values) => printed[index].push(format(...values).replace(/\s*\n\s*/g, " "));
  new Function("say", "require", outputFiles[0].text)(say, requireInPage);
  return { printed: printed.map((lines) => lines.join(", ")), promised };
}

test.each(PAGES.filter(codeOf))("the code in %s prints what it says", (page) => {
  const { printed, promised } = runCodeOf(page);
  expect(printed).toEqual(promised);
});

test("the check of the guide's log prints what the guide shows", () => {
  const page = "docs/embedding.md";
  runCodeOf(page);
  const [, command, opening, closing] = /^\$ npx warscore (check .*)\n([^…]+)…\n([^`]+)/m.exec(textOf(page));
  const { stdout } = warscore(command.split(" "));
  expect([stdout.slice(0, opening.length), stdout.slice(-closing.length)]).toEqual([opening, closing]);
});

test("warscore serve replies as the guide shows", () => {
  const linesAfter = (mark) => textOf("docs/embedding.md").match(new RegExp(`(?<=^${mark} )\\{.*\\n`, "gm"));
  expect(warscore(["serve"], { input: linesAfter(">").join("") }).stdout).toBe(linesAfter("<").join(""));
});

test("the modder's guide shows what its commands print for its files", () => {
  const guide = textOf("docs/modding.md");
  writeScratch("VictorySystem.ini", /```ini\n([^`]+)/.exec(guide)[1]);
  writeScratch("GlobalDefinesAlt.xml", /```xml\n([^`]+)/.exec(guide)[1]);
  const runs = [...guide.matchAll(/^\$ warscore (.*)\n([^`…]+)(…)?/gm)];
  expect(runs).not.toEqual([]);
  for (const [, command, shown, isCut] of runs) {
    const { stdout, stderr } = warscore(command.split(" "));
    expect.soft((stderr + stdout).slice(0, isCut && shown.length), command).toBe(shown);
  }
});

const anchorsOf = (page) =>
  [...textOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test.each(PAGES)("the links in %s lead to files and headings", (page) => {
  const links = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

/**
 * A page that quotes a setting's value names the setting straight after it, in a comment: `3<!--battles.minDeaths-->`,
 * or `500<!--sc2:battles.minValue-->` under a preset. The preset `turns` is the defaults of a match in turns.
 */
const QUOTE = /(-?\d[\d,]*(?:\.\d+)?)?%?<!--(?:([\w-]+):)?([\w.]+)-->/g;

function settingOf(preset, path) {
  const { rules } =
    preset === "turns" ? resolveRules({}, { clock: "turns" }) : resolveRules({ extends: [preset] });
  return path.split(".").reduce((part, key) => part?.[key], rules);
}

test.each(PAGES)("the values that %s quotes are those of the rules", (page) => {
  for (const [quote, figure = "NaN", preset = "default", path] of textOf(page).matchAll(QUOTE))
    expect.soft(Number(figure.replaceAll(",", "")), quote).toBe(settingOf(preset, path));
});

/** Each `$ warscore …` that reads the example game's log, with the lines shown under it, up to any `…`. */
const DEMO_RUNS = PAGES.flatMap((page) =>
  [...textOf(page).matchAll(/^\$ warscore ((?:analyze|highlights) demo\.jsonl.*)\n([^`$…]+)(…)?/gm)].map(
    ([, command, shown, isCut]) => ({ page, command, shown, isCut }),
  ),
);

test("the commands that are run on the example game print what the manual shows", () => {
  expect(DEMO_RUNS).not.toEqual([]);
  warscore(["demo", "--log", "demo.jsonl", "--no-open"]);
  for (const { page, command, shown, isCut } of DEMO_RUNS) {
    const { stdout } = warscore(command.split(" "));
    expect.soft(isCut ? stdout.slice(0, shown.length) : stdout, `${page}: ${command}`).toBe(shown);
  }
});
