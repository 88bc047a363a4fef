import { expect, test } from "vitest";
import { PRESET_NAMES, resolveRules } from "../../rules/rules.js";

test.each([
  [
    { weights: { hardMargn: 1 } },
    '"director.weights.hardMargn" is not a setting. Did you mean "hardMargin"?',
  ],
  [{ weights: { hardMargin: -1 } }, "director.weights.hardMargin is -1"],
  [{ weights: { softMargin: Infinity } }, "director.weights.softMargin is Infinity"],
  [{ camera: { tickSeconds: 0 } }, "director.camera.tickSeconds is 0"],
  [{ weights: { heatHalfLife: 0 } }, "director.weights.heatHalfLife is 0"],
  [{ weights: { scaleUnit: 0 } }, "director.weights.scaleUnit is 0"],
  [{ camera: { viewport: [28, 0] } }, "director.camera.viewport.1 is 0"],
  [{ weights: { arcCombatShareTarget: 1.5 } }, "director.weights.arcCombatShareTarget is 1.5"],
  [{ weights: { softMaxWatch: 2 } }, "softMaxWatch is 2; it must be at least minShotSeconds (3)."],
  [{ catalogue: { a: { b: { label: "x" } } } }, "director.catalogue.a.b.strength is missing"],
  [
    { catalogue: { a: { b: { strength: 1, variantsWithRelated: ["{subjet}"] } } } },
    'a.b.variantsWithRelated holds "{subjet}", which is no placeholder. Did you mean "subject"?',
  ],
])("%j is refused", (director, message) => {
  expect(() => resolveRules({ director })).toThrow(message);
});

test("a broken saga order and a multiplier for no domain earn warnings", () => {
  const { diagnostics } = resolveRules({
    director: { story: { sagaMcWeight: 12 }, weights: { multiplier: { combt: 2 } } },
  });
  expect(diagnostics.map(({ severity, code }) => `${severity} ${code}`)).toEqual([
    "warning saga-order",
    "warning unknown-domain",
  ]);
});

test("no preset draws a warning from the director", () => {
  const found = PRESET_NAMES.flatMap((name) => resolveRules({ extends: [name] }).diagnostics);
  expect(found.filter(({ at }) => at?.path?.startsWith("director"))).toEqual([]);
});

test("idle is the default, has the note's values, and undoes broadcast", () => {
  const { director } = resolveRules().rules;
  expect(director.weights).toMatchObject({
    hardMargin: 50,
    hardMaxWatch: 60,
    softMaxWatch: 24,
    varietyValveSeconds: 8,
    storyYieldSeconds: 8,
  });
  expect(director.story.sagaCrossMcBonus).toBe(11);
  expect(resolveRules({ extends: ["broadcast", "idle"] }).rules.director).toEqual(director);
});
