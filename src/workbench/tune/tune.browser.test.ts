import { expect, test } from "vitest";
import { warscore, writeScratch } from "../../testing/cli.js";
import {
  downloaded,
  fordLog,
  openFord,
  openWritten,
  pick,
  press,
  shown,
  soon,
} from "../../testing/workbench.js";

async function openTune() {
  const page = await openFord();
  await press(page, "Tune");
  return page;
}

const figures = ".what-moved tbody tr > :nth-child(-n + 3)";

test("a formula runs the match again and shows what moved, until it is undone", async () => {
  const page = await openTune();
  await page.getByLabel("Formula of trade").fill("-3 * income");
  await shown(page, figures).toBe("Bo 1 was 2 40 Ada 2 was 1 20 −80");
  await press(page, "Undo the formulas");
  await shown(page, figures).toBe("Ada 1 100 Bo 2 40");
  expect(await page.getByLabel("Formula of trade").inputValue()).toBe("income");
});

test("a mistake in a formula is marked in place, and changes nothing", async () => {
  const page = await openTune();
  await page.getByLabel("Formula of trade").fill("income * ) 2");
  await shown(page, ".part .problem").toMatch(/^Column 10: /);
  expect(await page.locator(".formula mark").textContent()).toBe(")");
  await page.waitForTimeout(600);
  await shown(page, figures).toBe("Ada 1 100 Bo 2 40");
  await page.getByLabel("Formula of trade").fill("incom");
  await shown(page, ".part .problem").toContain('Did you mean "income"?');
});

test("a setting has its description and unit, and a bad value is refused beside it", async () => {
  const page = await openTune();
  await page.getByLabel("Find a setting").fill("battles.linkSeconds");
  await shown(page, ".setting").toMatch(/^Link seconds seconds \w+.*\.$/);
  await page.getByLabel("Link seconds").fill("-1");
  await shown(page, ".setting .problem").toContain("battles.linkSeconds is -1");
  expect(await page.locator(".chip").count()).toBe(0);
});

test("the changes download as a rule file that gives the command line the same analysis", async () => {
  const page = await openTune();
  await page.getByRole("tab", { name: "Battles" }).click();
  await page.getByLabel("Min deaths").fill("4");
  await shown(page, ".tallies").toContain("Battles 2 −2");
  const rules = await downloaded(page, "Your changes JSON");
  expect(JSON.parse(rules)).toEqual({ battles: { minDeaths: 4 } });
  const { stdout } = warscore(["analyze", fordLog, "--json", "--rules", writeScratch("mine.json", rules)]);
  expect(await downloaded(page, "Analysis JSON")).toBe(stdout);

  await press(page, "Compare from here");
  await shown(page, ".tallies").not.toContain("−2");
});

test("rules download as INI and XML, and can be dropped back on the page", async () => {
  const page = await openTune();
  const field = (path) => page.locator(`[name="${path}"]`);
  await page.getByLabel("Add a preset").selectOption("idw");
  await page.getByRole("tab", { name: "Influence" }).click();
  await field("influence.combatBase").fill("7");
  await page.getByRole("button", { name: "Undo Combat base" }).waitFor();
  await page.getByRole("tab", { name: "Victory cells" }).click();
  await field("victoryCells.threshold").fill("321");
  await page.getByRole("button", { name: "Undo Threshold" }).waitFor();
  const ini = writeScratch("mine.ini", await downloaded(page, "SAGE INI"));
  const xml = writeScratch("mine.xml", await downloaded(page, "Civ4 defines XML"));

  await press(page, "Undo all your changes");
  await soon(() => field("victoryCells.threshold").inputValue()).not.toBe("321");
  await pick(page, ini, xml);
  await shown(page, ".chip").toBe("idw mine.ini mine.xml");
  await soon(() => field("victoryCells.threshold").inputValue()).toBe("321");
  await page.getByRole("tab", { name: "Influence" }).click();
  await soon(() => field("influence.combatBase").inputValue()).toBe("7");
});

test("rules that are dropped on the empty page apply to the match that follows", async () => {
  const page = await openWritten(["workbench"]);
  await pick(page, writeScratch("flat.json", '{ "standings": { "parts": { "heads": "population" } } }'));
  await shown(page, ".notice").toContain("flat.json will apply");
  await pick(page, fordLog);
  await shown(page, ".standing").toBe("1 Ada Winner 40 2 Bo 20");
  await shown(page, ".facts").toContain("Rules: flat.json");
});
