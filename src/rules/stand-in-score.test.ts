import { expect, test } from "vitest";
import { resolveRules } from "./rules.js";
import { standInFor, withoutStandIn } from "./stand-in-score.js";

const resolved = (...layers) => resolveRules(layers).rules;

test("rules that leave a page name the plugin's model again, and keep what was tuned", () => {
  const { standings, battles } = withoutStandIn(
    resolved(standInFor("ore"), { battles: { minDeaths: 9 } }),
    resolved(),
  );
  expect([standings.model, battles.minDeaths]).toEqual(["ore", 9]);
  expect(JSON.stringify(standings)).not.toContain("pluginScore");
});

test("a formula of the user's own is left as it is", () => {
  const rules = resolved({ standings: { parts: { ore: "ore" } } });
  expect(withoutStandIn(rules, resolved())).toBe(rules);
});
