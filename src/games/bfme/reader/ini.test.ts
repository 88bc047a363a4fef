import { describe, expect, test } from "vitest";
import { resolveRules } from "../../../rules/rules.js";
import { brief, factionBlock, read, refusal } from "../../../testing/rule-files.js";

const system = (...lines) => ["VictorySystemData default", ...lines, "End"].join("\n");
const threshold = (value, before = "") =>
  `${before}FactionVictoryData Default\nVictoryThreshold = ${value}\nEnd`;
const thresholdOf = (value, before) => read(threshold(value, before)).rules.victoryCells.threshold;

describe("blocks", () => {
  test("a file gives only what it sets, in the game's units", () => {
    expect(read(`${system("CellSize = 500")}\n${factionBlock("Arnor", 200)}`)).toEqual({
      rules: {
        victoryCells: {
          cellSize: 500,
          cellUnit: "map",
          weigh: "count",
          factionsInherit: false,
          factions: {
            Arnor: { deathFactor: 1, killFactor: 1.1, threshold: 200, cellRatio: 0.8, majorUnitValue: 10 },
          },
        },
      },
      diagnostics: [],
    });
  });

  test.each([
    "CellSize 450",
    "CellSize=450",
    "\tCellSize == 450 ; wide",
    "CellSize = 450// wide",
    "CellSize 1\rCellSize 450\0",
  ])("%j sets the cell size", (line) => {
    expect(read(system(line))).toMatchObject({ rules: { victoryCells: { cellSize: 450 } }, diagnostics: [] });
  });

  test("a repeated block changes only the fields that it lists, in one file or across files", () => {
    const [first, second] = [
      factionBlock("Rohan", 100),
      "FactionVictoryData ROHAN\nVictoryThreshold 7\neND\n",
    ];
    for (const files of [[first + second], [first, second], [second, first, second]]) {
      const { factions } = resolveRules(files.map((file) => read(file).rules)).rules.victoryCells;
      expect(factions).toEqual({
        [files[0] === second ? "ROHAN" : "Rohan"]: {
          deathFactor: 1,
          killFactor: 1.1,
          threshold: 7,
          cellRatio: 0.8,
          majorUnitValue: 10,
        },
      });
    }
  });

  test("fields that a new faction leaves at zero are named, unless it takes no part", () => {
    const [found] = read("\nFactionVictoryData Elves\nVictoryThreshold 7\nEnd").diagnostics;
    expect(found).toMatchObject({
      code: "unset-field",
      at: { line: 2 },
      message: expect.stringContaining("EnemyKillScaleFactor"),
    });
    expect(read("FactionVictoryData Observer\nVictoryThreshold 7\nEnd").diagnostics).toEqual([]);
  });

  test("values out of range are brought within it, with a warning", () => {
    const { rules, diagnostics } = read(
      system("ScalePerLogicFrame 1.5", "SubtractPerLogicFrame -1", "CellBonusRadius .5"),
    );
    expect(rules.victoryCells).toEqual({ scalePerFrame: 1, subtractPerFrame: 0, bonusRadius: 1 });
    expect(brief(diagnostics)).toEqual(["clamped@2", "clamped@3", "clamped@4"]);
  });

  test("wrong case and -- comments are accepted with a warning", () => {
    const { rules, diagnostics } = read("-- mine\nvictorysystemdata x\ncellsize 9 -- small\nEnd");
    expect(rules.victoryCells.cellSize).toBe(9);
    expect(brief(diagnostics)).toEqual(["dash-comment@1", "wrong-case@2", "dash-comment@3", "wrong-case@3"]);
  });

  test("a misspelt block of ours is not skipped along with another system's", () => {
    const found = refusal(`${system("CellSize 1")}\nObject Orc\nEnd\nFactionVictoryDat Gondor\nEnd`);
    expect(found.map(({ severity, code }) => [severity, code])).toEqual([
      ["warning", "unknown-block"],
      ["error", "unknown-block"],
    ]);
  });

  test("a file of other blocks may be given for its defines", () => {
    const defines = new Map();
    expect(read("#define WIDE 600\nGameData\n  MapName = x\nEnd\n", { defines }).rules).toEqual({});
    expect(read(system("CellBonusRadius WIDE"), { defines }).rules).toEqual({
      victoryCells: { bonusRadius: 600 },
    });
  });

  test("another system's block is skipped whole, however it nests", () => {
    const { rules, diagnostics } = read(
      `Object Orc\n Draw X\n  CellSize 1\n End\nEnd\n${system("CellBonusRadius 2")}`,
    );
    expect(rules.victoryCells).toEqual({ bonusRadius: 2 });
    expect(brief(diagnostics)).toEqual(["unknown-block@1"]);
  });

  test("all mistakes are reported at once, each with its line and remedy", () => {
    const found = refusal(
      [
        "VictorySystemData",
        "CelSize 4",
        "CellSize",
        "CellSize wide",
        "MajorUnitValue 2",
        "End",
        "End",
        "FactionVictoryDta Orcs",
        "End",
        "FactionVictoryData Elves",
        "MajorUnitValue -1",
      ].join("\n"),
    );
    expect(brief(found)).toEqual([
      "missing-name@1",
      "unknown-field@2",
      "missing-value@3",
      "bad-number@4",
      "unknown-field@5",
      "stray-end@7",
      "unknown-block@8",
      "missing-end@10",
      "bad-value@11",
    ]);
    expect(found[1].message).toContain('Did you mean "CellSize"?');
    expect(found[4].message).toContain("Move it to a FactionVictoryData block");
    expect(found[8].message).toBe("MajorUnitValue is -1; it must be at least 0.");
  });

  test("a listing pasted with line numbers loads with a warning, and keeps the file's own lines", () => {
    const listing = (value) =>
      `[Summary view] [Print]\n\n 1  #define A 5\n 2\n 3  VictorySystemData x\n 4    CellSize = ${value}\n 5  End`;
    expect(read(listing("A"))).toMatchObject({
      rules: { victoryCells: { cellSize: 5 } },
      diagnostics: [{ code: "pasted-listing" }],
    });
    expect(brief(refusal(listing("B")))).toContain("bad-number@6");
  });

  test("the end of an overlong line is dropped, as in the game", () => {
    expect(brief(refusal(system(`CellSize${" ".repeat(1020)}5`)))).toEqual([
      "long-line@2",
      "missing-value@2",
    ]);
  });
});

describe("numbers", () => {
  test.each([
    ["1.0f", 1, 0],
    [".5", 0.5, 0],
    ["5.", 5, 0],
    ["-.5", -0.5, 0],
    ["1e2", 100, 0],
    ["1.0,", 1, 1],
    ["80%", 80, 1],
    ["0,8", 0, 1],
    ["0x10", 0, 1],
    ["3e", 3, 1],
    ["1 000", 1, 1],
  ])("%s is %d, with %i warnings", (token, value, warnings) => {
    expect(thresholdOf(token)).toBe(value);
    expect(read(threshold(token)).diagnostics).toHaveLength(warnings);
  });

  test.each([
    ["#ADD( 1 2 3 )", 6],
    ["#MULTIPLY( base #SUBTRACT( 5 #DIVIDE( 6 2 ) ) )", 20],
    ["#ADD( TWICE )", 20],
    ["#ADD( 16777216 1 1 )", 16777216],
    ["#ADD( 0.1 0.2 )", 0.3],
  ])("%s is %d", (text, value) => {
    expect(thresholdOf(text, "#define BASE 10\n#define TWICE #MULTIPLY( BASE 2 )\n")).toBe(value);
  });

  test.each([
    "nan",
    "inf",
    "1e39",
    "#DIVIDE( 1 0 )",
    "#DIVIDE( 0 0 )",
    "#SUBTRACT( 1 2 3 )",
    "#ADD( )",
    "#ADD( 1 2)",
    "#add( 1 )",
    "#ADD ( 1 )",
    "ALIAS",
    "LOOP",
  ])("%s is refused", (text) => {
    const found = refusal(threshold(text, "#define ONE 1\n#define ALIAS ONE\n#define LOOP #ADD( LOOP )\n"));
    expect(found.filter(({ severity }) => severity === "error")).toMatchObject([{ at: { line: 5 } }]);
  });
});

describe("defines", () => {
  test("use may come before definition, and in a later file", () => {
    const defines = new Map();
    expect(read(`${threshold("HIGH")}\n#define HIGH 9`, { defines }).rules.victoryCells.threshold).toBe(9);
    expect(read(threshold("high"), { defines }).rules.victoryCells.threshold).toBe(9);
  });

  test("a token that starts with a digit is never replaced", () => {
    expect(thresholdOf("2X", "#define 2X 9\n")).toBe(2);
  });

  test.each([
    ["#define A 1\n#define A 1\n", "duplicate-define@2"],
    ["#define A\n", "bad-define@1"],
    [" #define A 1\n", "bad-define@1"],
  ])("%j is refused", (before, wanted) => {
    expect(brief(refusal(threshold(1, before)))).toEqual([wanted]);
  });

  test("defines that double each other are cut short", () => {
    const chain = Array.from({ length: 50 }, (_, n) => `#define D${n + 1} #ADD( D${n} D${n} )\n`).join("");
    expect(refusal(threshold("D50", `#define D0 0\n${chain}`))[0].code).toBe("too-deep");
  });
});

describe("includes", () => {
  const from = (files) => ({ name: "mod/Main.ini", include: (path) => files[path] });

  test("an include works inside a block, relative to the file that names it, with either slash", () => {
    const files = { "parts/a.inc": '#include "..\\parts\\b.inc"', "parts/b.inc": "CellSize 7" };
    expect(read(system('#include "parts/a.inc"'), from(files)).rules.victoryCells.cellSize).toBe(7);
  });

  test("a mistake in an included file names that file", () => {
    const [found] = refusal(system('#include "a.inc"'), from({ "a.inc": "\n\nCellSize x" }));
    expect(found.at).toEqual({ file: "mod/a.inc", line: 3 });
  });

  test.each([
    ['"gone.inc"', "missing-include"],
    ['"loop.inc"', "include-cycle"],
    ['"../up.inc"', "include-outside"],
    ['"a/../../up.inc"', "include-outside"],
    ['"/up.inc"', "include-outside"],
    ['"C:\\up.inc"', "include-outside"],
    ['"two words.inc"', "bad-include"],
  ])("%s is refused as %s", (path, code) => {
    const files = { "loop.inc": '#include "MAIN.INI"', "../up.inc": "", "up.inc": "" };
    expect(refusal(system(`#include ${path}`), from(files))).toMatchObject([{ code }]);
  });

  test("includes that double each other are cut short", () => {
    const include = (path) => (path.length > 40 ? "" : `#include "${path}x"\n`.repeat(2));
    expect(refusal(system('#include "x"'), { include })[0].code).toBe("too-deep");
  });
});
