import { expect, test } from "vitest";
import { toLog, warscore, writeScratch } from "../../testing/cli.js";
import { FORD_ODDS } from "../../testing/odds.js";
import {
  downloaded,
  fordLog,
  openFord,
  openWritten,
  pick,
  press,
  settled,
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
  await settled(page);
  await shown(page, figures).toBe("Ada 1 100 Bo 2 40");
  await page.getByLabel("Formula of trade").fill("incom");
  await shown(page, ".part .problem").toContain('Did you mean "income"?');
});

test("a setting has its description and unit, and a bad value is refused beside it", async () => {
  const page = await openTune();
  await page.getByLabel("Find a setting").fill("battles.linkSeconds");
  await shown(page, ".setting").toMatch(/^Link seconds seconds \w+.*\.$/);
  await page.getByLabel("Link seconds", { exact: true }).fill("-1");
  await shown(page, ".setting .problem").toContain("Link seconds is -1");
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

test("a division by zero is told beside its formula, in the command line's words", async () => {
  const page = await openTune();
  await page.getByLabel("Formula of trade").fill("1 / (income - income)");
  const { stderr } = warscore(["analyze", fordLog, "--set", "standings.parts.trade=1 / (income - income)"]);
  const [cause] = /divides by zero.*/.exec(stderr);
  await shown(page, ".formulas .problem").toContain(cause);
  await press(page, "Match");
  await shown(page, ".warnings").toContain(`Standings › Parts › Trade ${cause}`);
});

test("what moved counts militia, and speaks of the plots' size only when that differs", async () => {
  const page = await openWritten(["demo"]);
  await press(page, "Tune");
  await page.getByRole("tab", { name: "Influence" }).click();
  await page.locator('[name="influence.militia"]').uncheck();
  await shown(page, ".news").toContain("another number of militia");
  await shown(page, ".what-moved thead").toContain("Militia");
  await shown(page, ".news").not.toContain("another size");
});

test("a list of numbers is typed as numbers, and the viewer is chosen by name", async () => {
  const page = await openTune();
  await page.getByLabel("Find a setting").fill("director view");
  const viewport = page.getByLabel("Viewport", { exact: true });
  expect(await viewport.inputValue()).toBe("");
  await viewport.fill("28, 20");
  await viewport.fill("16, 0");
  await shown(page, ".problem").toBe("Entry 2 is 0; it must be at least 0.001. 28, 20 is in force.");
  await viewport.fill("16 9");
  await page.getByLabel("Viewer", { exact: true }).selectOption({ label: "Bo" });
  expect(JSON.parse(await downloaded(page, "Your changes JSON"))).toEqual({
    director: { viewer: "bo", camera: { viewport: [16, 9] } },
  });

  const other = { warscore: 1, map: { width: 8, height: 8 }, players: [{ id: "Cyrus" }] };
  await pick(page, writeScratch("other.jsonl", toLog([other])));
  await shown(page, ".problem").toBe('Director › Viewer is "bo", who is not in the header.');
});

test("what moved tells of the wars and the odds", async () => {
  const page = await openWritten([
    "report",
    fordLog,
    "--rules",
    writeScratch("odds.json", JSON.stringify(FORD_ODDS)),
  ]);
  await press(page, "Tune");
  await page.getByLabel("Find a setting").fill("enabled");
  await page.locator('[name="wars.enabled"]').uncheck();
  await shown(page, ".what-moved .news").toContain("The wars differ.");
  await page.locator('[name="odds.enabled"]').uncheck();
  await shown(page, ".what-moved .news").toContain("The chances differ.");
});
