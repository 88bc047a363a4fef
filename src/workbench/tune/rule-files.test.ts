import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { resolveRules } from "../../rules/rules.js";
import { definesXml, factionBlock, read } from "../../testing/rule-files.js";
import { droppedFilesOf } from "../work/dropped-files.js";
import { rulesIn, stackOf, withLayers } from "../work/rule-stack.js";
import { NO_TUNING, NO_WORK, parseWork } from "../work/work.js";
import { readDrop } from "../worker/read-file.js";
import { editedFile, jsonFile, newFile } from "./rule-files.js";
import { Tuner } from "./tuner.js";

const FACTIONS = ["victoryCells", "factions"];
const COMBAT = ["influence", "combatBase"];

/** The Tune page without its views. */
class Page {
  tuning = NO_TUNING;

  constructor(header = {}) {
    this.header = header;
  }
  get tuner() {
    return new Tuner({ tuning: this.tuning, drafts: [] }, [], this.header);
  }
  get rules() {
    return resolveRules(rulesIn(stackOf(this.tuning)), this.header).rules;
  }
  get inForce() {
    return { rules: this.rules, tuning: this.tuning, given: [], header: this.header };
  }
  drop(texts) {
    const files = Object.entries(texts).map(([name, text]) => ({ name, bytes: Buffer.from(text) }));
    this.tuning = withLayers(this.tuning, readDrop(files, this.tuning.layers).layers);
    return this;
  }
  preset(name) {
    this.tuning = withLayers(this.tuning, [{ name, rules: { extends: [name] } }]);
    return this;
  }
  do(verb, ...args) {
    this.tuning = this.tuner[verb](...args).tuning ?? this.tuning;
    return this;
  }
  type(path, value) {
    return this.do("type", path, "", value === undefined ? { unset: true } : { value });
  }
  download(name) {
    const file = droppedFilesOf(this.tuning.layers).find((dropped) => dropped.name === name);
    const { content, lacking } = editedFile(this.inForce, file);
    return { text: Buffer.from(content).toString(), lacking };
  }
}

const combat = (value) => definesXml(["IDW_BASE_COMBAT_INFLUENCE", value]);

describe("files lie in their game's order, however they are dropped", () => {
  test.each([
    [["GlobalDefines.xml", "GlobalDefinesAlt.xml", "Armies_GlobalDefines.xml"], combat],
    [["mod_GlobalDefines.xml", "mod_GlobalDefinesAlt.xml"], combat],
    [["globaldefines (1).xml", "GlobalDefinesAlt.xml", "GlobalDefines_mod.xml"], combat],
    [["z-default-VictorySystem.ini", "VictorySystem.ini"], (value) => factionBlock("Men", value)],
  ])("%j", (names, textOf) => {
    const drop = fc.shuffledSubarray(names, { minLength: 1 });
    fc.assert(
      fc.property(fc.array(drop, { minLength: 1, maxLength: 4 }), (drops) => {
        const page = new Page();
        for (const together of drops)
          page.drop(Object.fromEntries(together.map((name) => [name, textOf(1)])));
        expect(page.tuning.layers.map(({ name }) => name)).toEqual(
          names.filter((name) => drops.flat().includes(name)),
        );
      }),
      { numRuns: 25 },
    );
  });

  test("any other file keeps its place when it is dropped again, in any case", () => {
    const page = new Page().drop({ "b.xml": combat(1) }).drop({ "a.xml": combat(2) });
    expect(page.drop({ "B.xml": combat(3) }).rules.influence.combatBase).toBe(2);
    expect(page.tuning.layers).toHaveLength(2);
  });

  test("a file is read again when one that it includes, or whose defines it uses, is dropped again", () => {
    const main = `#include "z.inc"\n${factionBlock("Men", "BASE")}`;
    const inner = (value) => factionBlock("Men", 1) + factionBlock("Orcs", value);
    const page = new Page().drop({ "a.ini": main, "z.inc": inner(2), "GameData.ini": "#define BASE 7\n" });
    const thresholds = () =>
      Object.values(page.rules.victoryCells.factions).map(({ threshold }) => threshold);
    expect(thresholds()).toEqual([7, 2]);
    page.drop({ "z.inc": inner(3) }).drop({ "GameData.ini": "#define BASE 8\n" });
    expect(thresholds()).toEqual([8, 3]);
  });

  test("a preset goes under the files", () => {
    const page = new Page().drop({ "mod.ini": factionBlock("Gondor", 7) }).preset("bfme");
    expect(page.rules.victoryCells).toMatchObject({ cellSize: 450, factions: { Gondor: { threshold: 7 } } });
  });
});

test("a typed value reaches a file even if a preset or another file gives it too", () => {
  const page = new Page().drop({ "mod.ini": factionBlock("Men", 1) }).preset("bfme");
  expect(page.type(["victoryCells", "cellSize"], 450).download("mod.ini").text).toContain("CellSize = 450");

  page.drop({ "GlobalDefines.xml": combat(1), "GlobalDefinesAlt.xml": combat(2) }).type(COMBAT, 2);
  expect(page.download("GlobalDefines.xml").text).toBe(combat(2));
});

test("a typed value is among your changes even if it is the default", () => {
  const { combatBase } = resolveRules().rules.influence;
  const page = new Page().drop({ "mod.xml": combat(combatBase + 1) }).type(COMBAT, combatBase);
  expect(JSON.parse(jsonFile(page.inForce, "changes").content)).toEqual({ influence: { combatBase } });
});

test("typing a file's own value again, or renaming back, is no change", () => {
  const page = new Page().drop({ "mod.ini": factionBlock("Men", 1) });
  const [men, orcs] = [
    [...FACTIONS, "Men"],
    [...FACTIONS, "Orcs"],
  ];
  page
    .type([...men, "threshold"], 2)
    .type([...men, "threshold"], 1)
    .do("rename", men, orcs)
    .do("rename", orcs, men);
  expect(stackOf(page.tuning).map(({ name }) => name)).toEqual(["mod.ini"]);
});

test("a faction whose new name an INI cannot hold stays in the file, and the page says so", () => {
  const page = new Page().drop({ "mod.ini": factionBlock("Men", 1) });
  const { text, lacking } = page
    .do("rename", [...FACTIONS, "Men"], [...FACTIONS, "Dol Amroth"])
    .download("mod.ini");
  expect([text, lacking.join()]).toEqual([factionBlock("Men", 1), expect.stringContaining("Dol Amroth")]);
});

test("a renamed faction keeps its lines in each file, and a change of case is a rename", () => {
  const file = (name, value) => `#define N ${value}\n; why\n${factionBlock(name, "N ; because")}`;
  const page = new Page()
    .drop({ "a.ini": file("Dolguldur", 1) })
    .drop({ "b.ini": factionBlock("DOLGULDUR", 2) });
  page.do("rename", [...FACTIONS, "Dolguldur"], [...FACTIONS, "DolGuldur"]);
  expect(page.download("a.ini").text).toBe(file("DolGuldur", 1));
  expect(page.download("b.ini").text).toBe(factionBlock("DolGuldur", 2));
});

test("a renamed part of the score keeps its place and its comment", () => {
  const file = (...lines) => `{ "standings": { "parts": {\n${lines.join("\n")}\n} } }`;
  const page = new Page().drop({ "a.json": file('"a": "1", // one', '"b": "2",', '"c": "3"') });
  page.type(["standings", "parts"], { z: "1", c: "3" });
  expect(page.download("a.json")).toEqual({ text: file('"z": "1", // one', '"c": "3"'), lacking: [] });
});

test("a download names what would not come back from it", () => {
  const page = new Page()
    .drop({ "GlobalDefines.xml": combat(1), "GlobalDefinesAlt.xml": combat(2) })
    .type(COMBAT, 3);
  expect(page.download("GlobalDefines.xml").lacking).toEqual([
    "Influence › Combat base: GlobalDefinesAlt.xml sets it too, so download that as well",
  ]);
  expect(newFile(page.inForce, "xml").lacking).toEqual([]);

  // A faction's block makes the rules count deaths, where those of StarCraft II weigh their value.
  const sc2 = new Page({ game: "sc2" }).drop({ "mod.ini": "VictorySystemData default\nEnd\n" });
  expect(sc2.type(["victoryCells", "threshold"], 9).download("mod.ini").lacking).toEqual([
    "Victory cells › Weigh",
  ]);
});

test("work that was stored with factions in lower case goes on with a file that is dropped again", () => {
  const edits = { victoryCells: { factions: { dolguldur: { threshold: 5 } } } };
  const page = new Page();
  page.tuning = parseWork(
    JSON.stringify({ ...NO_WORK, tuning: { layers: [], edits, removed: [], dismissed: [] } }),
  ).tuning;
  page.drop({ "mod.ini": factionBlock("DolGuldur", 1) });
  expect(page.download("mod.ini")).toEqual({ text: factionBlock("DolGuldur", 5), lacking: [] });
  expect(page.do("revert", [...FACTIONS, "DolGuldur", "threshold"]).tuning.edits).toEqual({});
});

test("whatever is done in Tune, the downloads give the rules that the page ran with", () => {
  const KEPT = `; A mod\r\n#define BASE 7\r\n${factionBlock("neutral", "BASE ; stays")}`;
  const files = {
    "a.json": `// Mine\n{\n "standings": { "parts": { "a": "1", "b": "2", "c": "3" } },\n "victoryCells": { "factions": {\n  "Men": { "threshold": 4 },\n  "mordor": { "cellRatio": 2 }\n } }\n}\n`,
    "Default.ini": KEPT + factionBlock("DolGuldur", "BASE") + factionBlock("Men", 2) + factionBlock("MEN", 3),
    "Mod.ini": `; Over it\n${factionBlock("neutral", 1)}${factionBlock("dolguldur", 5)}${factionBlock("Rohan", 6)}`,
    "GlobalDefines.xml": definesXml(["MY_OWN", 1], ["IDW_BASE_COMBAT_INFLUENCE", 1]),
    "GlobalDefinesAlt.xml": combat(2),
  };
  const names = fc.constantFrom("DolGuldur", "dolGuldur", "Men", "Orcs", "Rohan", "a.b");
  const number = fc.constantFrom(1, 2, 4, 5, 7.5, 100);
  const field = fc.constantFrom("threshold", "cellRatio");
  const parts = fc.shuffledSubarray([..."abcd"], { minLength: 1 });
  const listed = (page) => Object.keys(page.rules.victoryCells.factions).filter((name) => name !== "neutral");
  const onFaction = (arbitrary, act) =>
    fc.tuple(fc.nat(), arbitrary).map(([index, given]) => (page) => {
      const name = listed(page)[index % listed(page).length];
      if (name !== undefined) act(page, [...FACTIONS, name], given);
    });
  const isFree = (page, name, own) =>
    listed(page).every((other) =>
      other === own ? other !== name : other.toLowerCase() !== name.toLowerCase(),
    );
  const step = fc.oneof(
    number.map((value) => (page) => page.type(COMBAT, value)),
    fc.constantFrom("idw", "bfme").map((name) => (page) => page.preset(name)),
    parts.map(
      (keys) => (page) =>
        page.type(["standings", "parts"], Object.fromEntries(keys.map((key) => [key, "1"]))),
    ),
    names.map((name) => (page) => isFree(page, name) && page.do("add", [...FACTIONS, name], {})),
    onFaction(fc.tuple(field, number), (page, path, [key, value]) => page.type([...path, key], value)),
    onFaction(field, (page, path, key) => page.tuner.canRemove([...path, key]) && page.type([...path, key])),
    onFaction(
      fc.constantFrom("remove", "revert"),
      (page, path, verb) => page.tuner.canRemove(path) && page.do(verb, path),
    ),
    onFaction(
      names,
      (page, path, name) =>
        page.tuner.canRemove(path) &&
        isFree(page, name, path[2]) &&
        page.do("rename", path, [...FACTIONS, name]),
    ),
  );
  // Each of a score's parts has a column, so their order counts.
  const exactly = (rules) => [rules, Object.keys(rules.standings.parts)];
  const orders = fc.shuffledSubarray(Object.keys(files), { minLength: 5 });
  fc.assert(
    fc.property(
      orders,
      fc.constantFrom({}, { game: "sc2" }),
      fc.array(step, { maxLength: 8, size: "max" }),
      (order, header, steps) => {
        const page = new Page(header);
        for (const name of order) page.drop({ [name]: files[name] });
        for (const take of steps) take(page);
        const wanted = exactly(page.rules);
        for (const holding of ["changes", "everything"])
          expect(
            exactly(resolveRules(read(jsonFile(page.inForce, holding).content).rules, header).rules),
          ).toEqual(wanted);

        const again = new Page(header);
        for (const { name, file } of page.tuning.layers)
          if (file) again.drop({ [name]: page.download(name).text });
          else again.preset(name);
        expect(exactly(again.rules)).toEqual(wanted);
        expect(page.download("Default.ini").text.slice(0, KEPT.length)).toBe(KEPT);
        if (steps.length === 0)
          for (const name of order) expect(page.download(name)).toEqual({ text: files[name], lacking: [] });
      },
    ),
    { numRuns: fc.readConfigureGlobal().numRuns / 4 },
  );
});
