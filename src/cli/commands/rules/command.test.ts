import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { onWindows, scratch, toLog, warscore, writeScratch } from "../../../testing/cli.js";
import { definesXml, factionBlock } from "../../../testing/rule-files.js";

const shown = (...args) => JSON.parse(warscore(["rules", "show", "--json", ...args]).stdout);
writeScratch(
  "second.ini",
  `VictorySystemData default\n  ScalePerLogicFrame = 0.8\nEnd\n${factionBlock("GONDOR", 200)}`,
);

describe("rules check", () => {
  test("it says what the numbers mean in play", () => {
    writeScratch("alt.xml", definesXml(["IDW_EXPERIENCE_FACTOR", 0.03]));
    const { status, stdout } = warscore(["rules", "check", "bfme-shipped", "second.ini", "alt.xml"]);
    expect(status).toBe(0);
    expect(stdout).toContain("GONDOR needs 182 kills in one frame, or 37 a frame sustained for 19 frames");
    expect(stdout).toContain("a kill moves 126, or 164 with 10 experience");
    expect(stdout).toContain("The shipped mod ignores experienceFactor");
  });

  test("it says which matches a model of the odds judges", () => {
    const { stdout } = warscore(["rules", "check", "sc2", "--set", "odds.swingPercent=12"]);
    expect(stdout).toContain('only matches of "sc2", in ticks: 1v1, among Protoss, Terran and Zerg.');
    expect(stdout).toContain("A swing is a rise of 12 points");
  });

  test("where ground decides, it speaks of plots and not of losses", () => {
    const { stdout } = warscore(["rules", "check", "territory", "--set", "wars.quietSeconds=45"]);
    expect(stdout).toContain("does better by over 10% of all the plots taken");
    expect(stdout).toContain("It ends with peace, or 45 s in which nothing is killed");
    expect(stdout).toContain("A player needs 5% of the plots taken lately");
  });

  test("it reports the problems of all layers at once, even one that a later layer covers", () => {
    writeScratch("bad.ini", "; x\nVictorySystemData default\n  CellSize = wide\nEnd\n");
    writeScratch("bad.json", '{\n  "influence": { "radius": 1.5 } }');
    const args = [
      "bfmee",
      "bad.ini",
      "gone.xml",
      "bad.json",
      "--set",
      "influence.radius=1",
      "--set",
      "battles.linkSecond=1",
    ];
    const { status, stdout, stderr } = warscore(["rules", "check", ...args]);
    expect(status).toBe(1);
    expect(stdout).toBe("5 errors, 0 warnings.\n");
    expect(stderr).toMatch(
      /"bfme"\?\nbad\.ini:3: .*\ngone\.xml: .*\nbad\.json:2:28: .*\n--set: .*"linkSeconds"\?\n$/,
    );
  });

  test.skipIf(onWindows)("includes ignore case, and cannot leave the folder by a link", () => {
    writeScratch("mod/Parts/Size.inc", "CellSize = 7\n");
    symlinkSync(writeScratch("outside.inc", "CellSize = 8\n"), join(scratch, "mod/link.inc"));
    const including = (path) =>
      writeScratch("mod/main.ini", `VictorySystemData x\n#include "${path}"\nEnd\n`);
    expect(shown(including("parts\\SIZE.INC")).victoryCells.cellSize).toBe(7);
    const { ok, diagnostics } = JSON.parse(
      warscore(["rules", "check", "--json", including("link.inc")]).stdout,
    );
    expect({ ok, diagnostics }).toMatchObject({
      ok: false,
      diagnostics: [{ code: "include-outside", at: { line: 2 } }],
    });
  });
});

describe("rules show", () => {
  test("it names the layer and the line that set each value", () => {
    const { stdout } = warscore([
      "rules",
      "show",
      "bfme",
      "second.ini",
      "--set",
      "victoryCells.factions.Rohan.threshold=9",
    ]);
    expect(stdout).toMatch(/^victoryCells\.cellSize +450 +bfme$/m);
    expect(stdout).toMatch(/^victoryCells\.factions\.GONDOR\.threshold +200 +second\.ini:7$/m);
    expect(stdout).toMatch(/^victoryCells\.factions\.Rohan\.threshold +9 +--set$/m);
    expect(stdout).toMatch(/^battles\.drawPercent +10 +default$/m);
  });

  test("a faction keeps its file's spelling, in whatever case it is set", () => {
    writeScratch("guldur.ini", "FactionVictoryData DolGuldur\n  VictoryThreshold = 9\nEnd\n");
    const show = (...more) =>
      warscore([
        "rules",
        "show",
        "guldur.ini",
        "--set",
        "victoryCells.factions.dolguldur.cellRatio=1",
        ...more,
      ]).stdout;
    expect(show()).toMatch(/\.DolGuldur\.threshold +9 +guldur\.ini:2\n.*\.DolGuldur\.cellRatio +1 +--set$/m);
    expect(show("--format", "ini")).toContain("FactionVictoryData DolGuldur\n");
    expect(JSON.parse(show("--json")).victoryCells.factions).toEqual({
      DolGuldur: { threshold: 9, cellRatio: 1 },
    });
  });

  test("an export names what it cannot hold, and reads back equal over the same preset", () => {
    const { stderr } = warscore(["rules", "show", "bfme-shipped", "second.ini", "-o", "out.ini"]);
    expect(stderr).toMatch(/INI cannot hold .*victoryCells\.sharedGate/);
    expect(readFileSync(join(scratch, "out.ini"), "utf8")).toContain("FactionVictoryData GONDOR");
    expect(shown("bfme-shipped", "out.ini")).toEqual(shown("bfme-shipped", "second.ini"));
  });

  test("--set takes JSON or bare text, and comes after the game's preset", () => {
    const settings = [
      "standings.parts.a=2 * kills == 4",
      "influence.ownership=recorded",
      "influence.cityRangeCulture=[0,5]",
    ];
    const rules = shown("--game", "sc2", ...settings.flatMap((setting) => ["--set", setting]));
    expect(rules.standings.parts).toEqual({ a: "2 * kills == 4" });
    expect(rules.influence).toMatchObject({ ownership: "recorded", cityRangeCulture: [0, 5] });
    expect(rules.victoryCells.weigh).toBe("value");
    expect(warscore(["rules", "show", "--set", "influence.radius"]).status).toBe(2);
  });

  test("several --set of formulas are parts of one score", () => {
    expect(shown("--set", "standings.parts.a=kills", "--set", "standings.parts.b=2").standings.parts).toEqual(
      { a: "kills", b: "2" },
    );
  });
});

test("rules diff shows what changes in a match", () => {
  const header = {
    warscore: 1,
    map: { width: 900, height: 900 },
    players: [{ id: "w", faction: "Rohan" }, { id: "l" }],
  };
  writeScratch(
    "war.jsonl",
    toLog([header, { t: 65, type: "death", at: [9, 9], owner: "l", count: 5, killer: { player: "w" } }]),
  );
  const { stdout } = warscore(["rules", "diff", "war.jsonl", "bfme", "victoryCells.enabled=false"]);
  expect(stdout).toMatch(/Victories: 1 -> 0 \(1 gone, 0 new\)\n {2}- {2}1:05 {2}at \(225, 225\) {2}w\n/);
  expect(warscore(["rules", "diff", "war.jsonl", "default"]).stdout).toContain("are the same");
});

test("rules check lists a hundred factions, counts the rest, and still tells of any other", () => {
  const factions = Object.fromEntries(Array.from({ length: 102 }, (_, n) => [`f${n}`, {}]));
  const { stdout } = warscore([
    "rules",
    "check",
    writeScratch("many.json", JSON.stringify({ victoryCells: { factions } })),
  ]);
  expect(stdout).toMatch(
    /F99 needs .*\n {2}2 more factions not shown\.\n {2}Any other faction needs 5 kills/,
  );
});
