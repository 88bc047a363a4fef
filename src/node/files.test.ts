import { spawnSync } from "node:child_process";
import { chmodSync, closeSync, linkSync, openSync, readFileSync, readlinkSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { escapeControls } from "../export/text.js";
import { bin, onWindows, scratch, toLog, warscore, writeScratch } from "../testing/cli.js";

const logOf = (name) =>
  toLog([
    { warscore: 1, players: [{ id: "a", name }] },
    ...Array.from({ length: 200 }, (_, t) => ({ t, type: "stats", player: "a", values: { score: t } })),
  ]);
const LOG = logOf("Ada");
const textOf = (name) => readFileSync(join(scratch, name), "utf8");

function withOpen(name, flags, use) {
  const descriptor = openSync(join(scratch, name), flags);
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

describe("an output that is an input is refused", () => {
  const files = {
    "m.jsonl": LOG,
    "cast.mp4": "a recording",
    "curves.csv": "turn,population\n1,5\n",
    "mod.json": "{}",
    "plugin.mjs": "export default {};",
    "mod.ini": '#include "more.inc"\n',
    "more.inc": "; nothing\n",
  };
  for (const [name, content] of Object.entries(files)) writeScratch(name, content);
  linkSync(join(scratch, "m.jsonl"), join(scratch, "hard"));

  function expectRefusal({ status, stderr }) {
    expect([status, stderr]).toEqual([1, expect.stringContaining("an input of this command")]);
    for (const [name, content] of Object.entries(files)) expect(textOf(name)).toBe(content);
  }

  test.each([
    "analyze m.jsonl -o m.jsonl",
    "convert m.jsonl -o ./m.jsonl",
    "report m.jsonl -o hard",
    "highlights m.jsonl --video cast.mp4 -o cast.mp4",
    "galciv2 curves.csv --csv -o curves.csv",
    "analyze m.jsonl --rules mod.json -o mod.json",
    "rules show mod.json -o mod.json",
    "rules show mod.ini -o more.inc",
    "rules schema --plugin plugin.mjs -o plugin.mjs",
    "demo --log both -o both",
  ])("%s", (line) => expectRefusal(warscore(line.split(" "))));

  test.skipIf(onWindows)("through a symbolic link", () => {
    symlinkSync("m.jsonl", join(scratch, "soft"));
    expectRefusal(warscore(["analyze", "m.jsonl", "-o", "soft"]));
    expectRefusal(warscore(["analyze", "soft", "-o", "m.jsonl"]));
  });

  test("through a redirection", () => {
    expectRefusal(
      withOpen("m.jsonl", "r", (input) => warscore(["analyze", "-", "-o", "m.jsonl"], { stdio: [input] })),
    );
    expectRefusal(
      withOpen("m.jsonl", "a", (output) => warscore(["convert", "m.jsonl"], { stdio: ["pipe", output] })),
    );
  });
});

test("a write-protected file is kept, and any other that is named is replaced", () => {
  const [match, kept] = [writeScratch("one.jsonl", LOG), writeScratch("kept.txt", "mine")];
  chmodSync(kept, 0o444);
  expect(warscore(["convert", match, "-o", kept]).stderr).toContain("it is write-protected");
  expect(textOf("kept.txt")).toBe("mine");
  chmodSync(kept, 0o644);
  expect(warscore(["convert", match, "-o", kept]).status).toBe(0);
  expect(textOf("kept.txt")).toBe(LOG);
});

test.each([
  [["report", "final.jsonl"], "final.html"],
  [["workbench"], "warscore-workbench.html"],
  [["demo"], "warscore-demo.html"],
])("the default name of %j replaces our own page, and no other", (args, page) => {
  writeScratch("final.jsonl", LOG);
  writeScratch(page, "<title>My notes</title>");
  expect(warscore(args).stderr).toContain("warscore did not write it");
  expect(textOf(page)).toBe("<title>My notes</title>");
  expect(warscore(["workbench", "-o", page]).status).toBe(0);
  expect(warscore(args).status).toBe(0);
});

test.skipIf(onWindows)(
  "a match with the longest of names gets a page, and a longer output is explained",
  () => {
    const stem = "战".repeat(84);
    expect(warscore(["report", writeScratch(`${stem}.gz`, LOG)]).status).toBe(0);
    expect(textOf(`${"战".repeat(83)}.html`)).toContain("<title>warscore</title>");
    expect(warscore(["report", `${stem}.gz`, "-o", `${stem}.html`]).stderr).toContain("its name is too long");
  },
);

describe.skipIf(onWindows)("redirected output", () => {
  const inShell = (script) =>
    spawnSync("sh", ["-c", script, process.execPath, bin], { cwd: scratch, encoding: "utf8" });

  test.each(["convert cut.jsonl", "analyze cut.jsonl --json", "rules schema", "civ4 --help"])(
    "of %s fails when it is cut short",
    (line) => {
      writeScratch("cut.jsonl", LOG);
      const { status, stderr } = inShell(`ulimit -f 1; "$0" "$1" ${line} > cut.txt`);
      expect([status, stderr]).toEqual([1, expect.stringContaining("larger than the system allows")]);
    },
  );

  test("keeps what a file held, when /dev/stdout is appended to it", () => {
    writeScratch("two.jsonl", LOG);
    writeScratch("all.txt", "before\n");
    inShell('"$0" "$1" convert two.jsonl -o /dev/stdout >> all.txt');
    expect(textOf("all.txt")).toBe(`before\n${LOG}`);
  });
});

test("printed CSV shows a name's escape sequences, and a file keeps the name", () => {
  const args = ["analyze", writeScratch("escape.jsonl", logOf("A\x1b[2J\x9bda")), "--csv", "standings"];
  expect(warscore(args).stdout).toContain("A\\u001b[2J\\u009bda");
  warscore([...args, "-o", "escape.csv"]);
  expect(textOf("escape.csv")).toContain("A\x1b[2J\x9bda");
});

test("JSON for a terminal means the same, and lines keep their ends", () => {
  expect(escapeControls(JSON.stringify("\x9b\u202e"))).toBe('"\\u009b\\u202e"');
  expect(escapeControls("a\tb\r\nc\rd\n")).toBe("a\tb\r\nc\\u000dd\n");
});

test.skipIf(onWindows)("a link to a file that is not there yet is written through, and stays a link", () => {
  writeScratch("linked.jsonl", LOG);
  symlinkSync("later.jsonl", join(scratch, "latest"));
  expect(warscore(["convert", "linked.jsonl", "-o", "latest"]).status).toBe(0);
  expect(readlinkSync(join(scratch, "latest"))).toBe("later.jsonl");
  expect(textOf("later.jsonl")).toContain('"name":"Ada"');
});
