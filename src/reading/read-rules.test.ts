import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../model/diagnostics.js";
import { resolveRules } from "../rules/rules.js";
import { brief, definesXml, factionBlock, read, refusal } from "../testing/rule-files.js";
import { zipOf } from "../testing/zip.js";
import { readRules } from "./read-rules.js";

const SAMPLES = {
  json: '// é\n{ "extends": ["idw"], "influence": { "radius": 1 }, "standings": { "parts": { "a": "sqrt(b)" } } }\n',
  ini: `// é\n#define HIGH #ADD( 1 2 )\n#include "a.inc"\n${factionBlock("Númenor", "HIGH")}`,
  xml: definesXml(["IDW_INFLUENCE_RADIUS", 1], ["NAME", "é", "DefineTextVal"]),
};
const options = { include: () => "" };

test.each(Object.entries(SAMPLES))("%s reads the same however it was saved", (_, text) => {
  const windows = text.replaceAll("\n", "\r\n");
  const saved = [
    Buffer.from(`\ufeff${windows}`),
    Buffer.from(`\ufeff${windows}`, "utf16le"),
    Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  ];
  for (const bytes of saved) expect(readRules(bytes, options)).toEqual(read(text, options));
  const western = Buffer.from(text.replaceAll("\n", "\r"), "latin1");
  expect(readRules(western, { ...options, encoding: "windows-1252" })).toEqual(read(text, options));
});

test("what is no rule file is refused in one sentence", () => {
  expect(brief(refusal("turn,score\n1,2\n"))).toEqual(["not-rules@1"]);
  expect(brief(refusal(" \n"))).toEqual(["empty-file@"]);
  expect(read("; all commented out\n")).toMatchObject({ rules: {}, diagnostics: [{ code: "no-rules" }] });
});

test("a flood of problems is cut short, and counted", () => {
  const found = refusal(`VictorySystemData x\n${"Wrong 1\n".repeat(500)}End`);
  expect(found).toHaveLength(101);
  expect(found.find(({ code }) => code === "more-problems").message).toContain("400 more");
});

test.each(Object.entries(SAMPLES))("damaged %s gives usable rules or an InputError", (_, text) => {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(6), fc.string({ unit: "binary-ascii", maxLength: 2 }));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const damaged = edits.reduce(
        (was, [at, cut, put]) => was.slice(0, at) + put + was.slice(at + cut),
        text,
      );
      let rules;
      try {
        ({ rules } = read(damaged, options));
      } catch (thrown) {
        return thrown instanceof InputError && thrown.message !== "";
      }
      return resolveRules(rules).rules !== undefined;
    }),
  );
});

test("an INI file that opens with a block comment is not taken for JSON", () => {
  const { rules, diagnostics } = read("/* mine */\nVictorySystemData x\nCellBonusRadius 2\nEnd");
  expect(rules).toEqual({ victoryCells: { bonusRadius: 2 } });
  expect(brief(diagnostics)).toEqual(["unknown-block@1"]);
});

test("a faction's unset fields are named as its file names them", () => {
  const [{ message }] = read(factionBlock("Arnor", 1).replace(/.*MajorUnitValue.*/, "")).diagnostics;
  expect(message).toContain('faction "Arnor" its MajorUnitValue,');
});

test("a zipped mod is called a zip, and not text in another encoding", () => {
  expect(() => readRules(zipOf([["GlobalDefines.xml", SAMPLES.xml]]), { name: "mod.zip" })).toThrow(
    /^mod.zip: This is a zip. Unpack it, and give the rule file in it.$/,
  );
});
