import { expect, test } from "vitest";
import { brief, definesXml, read, refusal } from "../../../testing/rule-files.js";

test("only the score's and the influence's defines are taken", () => {
  const xml = definesXml(
    ["SCORE_POPULATION_FACTOR", 4400],
    ["START_YEAR", " -6000 "],
    ["MAX_HIT_POINTS", "lots", "DefineTextVal"],
    ["IDW_BASE_COMBAT_INFLUENCE", "2.5f", "fDefineFloatVal"],
    ["IDW_EMERGENCY_DRAFT_ENABLED", 0],
  );
  expect(read(`\n${xml}`)).toEqual({
    rules: {
      standings: { civ4: { factors: { population: 4400 }, startYear: -6000 } },
      influence: { combatBase: 2.5, militia: false },
    },
    diagnostics: [],
  });
});

test("a zero stays zero, the last duplicate wins, and both are pointed out, as is a misspelt name", () => {
  const { rules, diagnostics } = read(
    definesXml(
      ["IDW_WARLORD_MULTIPLIER", 0],
      ["IDW_INFLUENCE_RADIUS", 1],
      ["IDW_INFLUENCE_RADIUS", 3],
      ["IDW_ENABLD", 1],
    ),
  );
  expect(rules).toEqual({ influence: { warlordMultiplier: 0, radius: 3 } });
  expect(brief(diagnostics)).toEqual(["zero-define@3", "duplicate-define@5", "unknown-define@6"]);
  expect(diagnostics[0].message).toContain("would use 1.5");
});

test("a define in a comment does not count", () => {
  expect(
    read("<Civ4Defines><!-- <Define><DefineName>START_YEAR</DefineName></Define> --></Civ4Defines>").rules,
  ).toEqual({});
});

test("bad values are refused under the file's own names", () => {
  const found = refusal(
    definesXml(["IDW_INFLUENCE_RADIUS", 1.5], ["SCORE_LAND_FACTOR", "2,000"], ["START_YEAR", 1, "Other"]),
  );
  expect(brief(found)).toEqual(["bad-value@3", "bad-number@4", "missing-value@5"]);
  expect(found[0].message).toBe("IDW_INFLUENCE_RADIUS is 1.5; it must be a whole number.");
});

test.each([
  ["<Civ4Defines>\r\n<Define>\r\n</Civ4Defines>", "bad-xml@3"],
  ["<Civ4TechInfos/>", "not-rules@1"],
  ['<!DOCTYPE x [<!ENTITY a "b">]>\n<Civ4Defines>&a;</Civ4Defines>', "bad-xml@2"],
  ["<a>".repeat(50_000), "too-deep@1"],
])("broken or foreign XML is refused with its line (%#)", (xml, wanted) => {
  expect(brief(refusal(xml))).toEqual([wanted]);
});

test("a mod's own define is not taken for a slip of an unrelated one", () => {
  const hintFor = (name) =>
    /Did you mean "(\w+)"/.exec(read(definesXml([name, 1])).diagnostics.at(-1).message)?.[1];
  expect(hintFor("IDW_ENABLD")).toBe("IDW_ENABLED");
  expect(hintFor("IDW_WARLROD_MULTIPLIER")).toBe("IDW_WARLORD_MULTIPLIER");
  expect(hintFor("IDW_FORT_MULTIPLIER")).not.toBe("IDW_WARLORD_MULTIPLIER");
});
