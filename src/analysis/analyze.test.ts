import fc from "fast-check";
import { expect, test } from "vitest";
import { analyze } from "warscore";
import { anyMatch } from "../testing/any-match.js";

const header = { warscore: 1, map: { width: 9, height: 9 }, players: [{ id: "red" }, { id: "blue" }] };
const log = { header, events: [] };

test("each key is the same alone as in the whole analysis", () => {
  fc.assert(
    fc.property(anyMatch, ({ rules, ...match }) => {
      const { diagnostics, ...whole } = analyze(match, rules);
      for (const key of Object.keys(whole)) {
        const { diagnostics: some, ...part } = analyze(match, rules, { only: [key] });
        expect(JSON.stringify(part)).toBe(
          JSON.stringify({ warscore: 1, match: whole.match, [key]: whole[key] }),
        );
        expect(diagnostics).toEqual(expect.arrayContaining(some));
      }
    }),
    { numRuns: 15, endOnFailure: true },
  );
});

test("a system that no key needs is not run, and so has nothing to report", () => {
  const codesFor = (only) =>
    analyze(log, { director: { viewer: "nobody" } }, { only }).diagnostics.map(({ code }) => code);
  expect(codesFor(["shots"])).toContain("unknown-viewer");
  expect(codesFor(["standings", "battles", "wars", "odds"])).not.toContain("unknown-viewer");
});

test("an unknown key is refused with the right ones", () => {
  expect(() => analyze(log, {}, { only: ["standing"] })).toThrow(
    /no key "standing"\. Choose from .*battles.*standings/,
  );
  expect(() => analyze(log, {}, { only: "odds" })).toThrow('only is "odds"; it must be a list of keys.');
});

test("the rules of a system that is not run are still checked", () => {
  expect(() => analyze(log, { director: { enabled: 3 } }, { only: [] })).toThrow("director.enabled");
});
