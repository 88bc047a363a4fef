import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { civ4Save } from "../../../testing/civ4-save.js";
import { scratch, toLog, warscore, writeScratch } from "../../../testing/cli.js";
import { FORD_EVENTS, FORD_HEADER } from "../../../testing/ford.js";

const log = toLog([FORD_HEADER, ...FORD_EVENTS]);
const read = (name) => readFileSync(join(scratch, name), "utf8");
const dataOf = (page) => JSON.parse(/id="data">(.*?)<\/script>/.exec(page)[1]);
const logOf = ({ report }) => gunzipSync(Buffer.from(report.log, "base64")).toString();

test("the empty page is under 620 kB, may load nothing, and holds the licences of what is in it", () => {
  expect(warscore(["workbench"]).status).toBe(0);
  const page = read("warscore-workbench.html");
  expect(Buffer.byteLength(page)).toBeLessThan(620_000);
  expect(dataOf(page)).toBe(null);
  const [, policy] = /Content-Security-Policy" content="(.*?)"/.exec(page);
  expect(policy).toMatch(/^default-src 'none'/);
  expect(policy).not.toMatch(/unsafe|connect-src|https?:|\*/);
  for (const name of ["preact", "uplot", "zod", "fflate", "papaparse", "mediabunny"])
    expect(page).toMatch(new RegExp(`\n${name} [\\d.]+\n\n`));
});

test("a report is named after its match, and holds the match and the rules", () => {
  writeScratch("games/ford.jsonl", log);
  const { status, stdout, stderr } = warscore(["report", "games/ford.jsonl", "--rules", "bfme"]);
  expect([status, stdout]).toEqual([0, ""]);
  expect(stderr).toContain("Wrote ford.html");
  const data = dataOf(read("ford.html"));
  expect(data.report.rules).toEqual([{ extends: ["bfme"] }]);
  expect(logOf(data).trim().split("\n").map(JSON.parse)).toEqual([FORD_HEADER, ...FORD_EVENTS]);
});

test("a match can be piped in and its page piped out", () => {
  expect(logOf(dataOf(warscore(["report", "-", "-o", "-"], { input: log }).stdout))).toContain("The ford");
});

test("a file's name cannot close the tag that holds it", () => {
  const name = "a<!--<script>$&.jsonl";
  writeScratch(name, log);
  const page = warscore(["report", name, "-o", "-"]).stdout;
  expect(dataOf(page).report.name).toBe(name);
  expect(page).not.toContain("<!--");
});

test("the report of a Civ4 save holds none of its passwords or addresses", () => {
  const save = civ4Save();
  expect(Buffer.from(save).includes("swordfish")).toBe(true);
  const data = dataOf(warscore(["report", writeScratch("game.CivBeyondSwordSave", save), "-o", "-"]).stdout);
  expect(Object.keys(data.report)).toEqual(["name", "log", "rules", "diagnostics", "civ4"]);
  expect(data.report.civ4.turn).toBe(100);
  expect(JSON.stringify(data) + logOf(data)).not.toContain("swordfish");
});

test("a report holds no unknown event or field and no path, and its match lasts as long", () => {
  const secret = { note: "SECRET" };
  const header = {
    warscore: 1,
    map: { width: 9, height: 9 },
    players: [{ id: "a" }, { id: "b" }],
    rules: {},
  };
  const death = { t: 1, type: "death", at: [1, 1], owner: "a", killer: { player: "b" } };
  const file = writeScratch(
    "SECRET/chat.jsonl",
    toLog([
      {
        ...{ ...header, ...secret, map: { ...header.map, ...secret }, rules: { $schema: "C:/SECRET" } },
        players: header.players.map((player) => ({ ...player, ...secret })),
      },
      { t: 1, type: "SECRET" },
      { ...death, ...secret, killer: { ...death.killer, ...secret } },
      { t: 9, type: "chat", ...secret },
    ]),
  );
  const rules = writeScratch("SECRET/rules.json", '// SECRET\n{"$schema": "C:/SECRET"}');
  const data = dataOf(warscore(["report", file, "--rules", rules, "-o", "-"]).stdout);
  expect(logOf(data).trim().split("\n").map(JSON.parse)).toEqual([header, death, { t: 9, type: "end" }]);
  expect(JSON.stringify(data)).not.toContain("SECRET");
});

test("a report says that part of a table was left out, without quoting it", () => {
  const table = "turn,player,score,notes\n1,Ada,5,SECRET\nSECRET,,,\n2,Ada,6,SECRET\n";
  const { stdout, stderr } = warscore(["report", writeScratch("notes.csv", table), "-o", "-"]);
  expect(stderr).toContain("SECRET");
  const data = dataOf(stdout);
  expect(data.report.diagnostics.map(({ code }) => code)).toEqual(
    expect.arrayContaining(["row-skipped", "column-skipped"]),
  );
  expect(JSON.stringify(data) + logOf(data)).not.toContain("SECRET");
});

test("a report that fails leaves the earlier file alone", () => {
  writeScratch("kept.html", "earlier");
  const badRules = toLog([{ ...FORD_HEADER, rules: { battles: { minDeaths: -1 } } }]);
  for (const content of [`${log}${log}`, badRules, ""]) {
    const { status, stderr } = warscore(["report", writeScratch("bad.jsonl", content), "-o", "kept.html"]);
    expect(status).toBe(1);
    expect(stderr).toContain("bad.jsonl");
    expect(read("kept.html")).toBe("earlier");
  }
});
