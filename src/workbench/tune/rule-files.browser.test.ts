import { expect, test } from "vitest";
import { accessibilityFaults } from "../../testing/browser.js";
import { warscore, writeScratch } from "../../testing/cli.js";
import { definesXml, factionBlock } from "../../testing/rule-files.js";
import { downloaded, openFord, pick, press, shown, soon, valueOf } from "../../testing/workbench.js";

const ini = (gondor, mordor) =>
  writeScratch("mod.ini", `; Mine\r\n${factionBlock("Gondor", gondor)}${factionBlock("Mordor", mordor)}`);
const field = (page, path) => page.locator(`[name="${path}"]`);
const changes = async (page) => JSON.parse(await downloaded(page, "Your changes JSON"));

async function openWith(tab, ...files) {
  const page = await openFord();
  if (files.length > 0) await pick(page, ...files);
  await press(page, "Tune");
  await page.getByRole("tab", { name: tab }).click();
  return page;
}

test("a dropped file comes back as rules edit makes it, with a list of what it cannot hold", async () => {
  const xml = writeScratch("mod.xml", definesXml(["MY_OWN_DEFINE", 12], ["IDW_BASE_COMBAT_INFLUENCE", 4]));
  const page = await openWith("Influence", xml);
  await field(page, "influence.combatBase").fill("7");
  await page.getByRole("tab", { name: "Battles" }).click();
  await field(page, "battles.minDeaths").fill("4");
  const text = await downloaded(page, "mod.xml XML");
  expect(text).toContain("MY_OWN_DEFINE");
  expect(text).toBe(warscore(["rules", "edit", xml, "--set", "influence.combatBase=7", "-o", "-"]).stdout);
  await shown(page, ".notice li").toBe("Battles › Min deaths");
  expect(await page.getByRole("button", { name: "Civ4 defines XML" }).count()).toBe(0);

  await downloaded(page, "SAGE INI");
  await shown(page, ".notice").toMatch(/^rules\.ini .*Influence › Combat base/);
});

test("an edit of one faction's value leaves every other to a file that is dropped later", async () => {
  const page = await openWith("Victory cells", ini(10, 20));
  await press(page, "Gondor");
  await field(page, "victoryCells.factions.Gondor.threshold").fill("11");
  await pick(page, ini(30, 40));
  await shown(page, ".notice").toContain("Gondor › Threshold keeps the value that you gave it");
  const { factions } = (await changes(page)).victoryCells;
  expect([factions.Gondor.threshold, factions.Mordor.threshold]).toEqual([11, 40]);
});

test("a faction can be removed, renamed and added, and its file comes back so", async () => {
  const page = await openWith("Victory cells", ini(10, 20));
  await press(page, "Remove Mordor");
  await press(page, "Gondor");
  await page.getByLabel("New name of Gondor").fill("Arnor");
  await press(page, "Rename");
  await page.getByLabel("Name of a new faction").fill("Orcs");
  await page.keyboard.press("Enter");
  const threshold = field(page, "victoryCells.factions.Orcs.threshold");
  for (const text of ["5", "", "6"]) await threshold.fill(text);
  await shown(page, ".warnings").toContain('No layer gives faction "Orcs" its');
  const { factions } = (await changes(page)).victoryCells;
  expect(Object.entries(factions).map(([name, own]) => `${name} ${own.threshold}`)).toEqual([
    "Arnor 10",
    "Orcs 6",
  ]);
  expect(await accessibilityFaults(page)).toEqual([]);

  expect(await downloaded(page, "mod.ini INI")).toBe(
    `; Mine\r\n${factionBlock("Arnor", 10)}\nFactionVictoryData Orcs\n\tVictoryThreshold = 6\nEnd\n`,
  );
  await shown(page, ".notice").toBe("");
  await press(page, "Undo Factions");
  await shown(page, ".entry-head").toBe("Gondor Mordor");
});

test("the catalogue is a form, which changes only what is typed", async () => {
  const page = await openWith("Director");
  await page.getByLabel("Find a setting").fill("director.catalogue");
  await page.getByLabel("Name of a new domain").fill("weather");
  await press(page, "Add domain");
  await page.getByLabel("Name of a new event").fill("storm");
  await press(page, "Add event");
  await page.getByLabel("Variants without related").fill("A storm\nThunder over {nobody}");
  await shown(page, ".problem").toMatch(/^Variants without related holds "{nobody}"/);
  await page.getByLabel("Variants without related", { exact: true }).fill("A storm\nThunder\n");
  await valueOf(page, "Variants without related").toBe("A storm\nThunder\n");
  const storm = { strength: 25, variantsWithoutRelated: ["A storm", "Thunder"] };
  expect(await changes(page)).toEqual({ director: { catalogue: { weather: { storm } } } });

  await page.locator(".entry-head button").first().click();
  await shown(page, ".table-entry > .subtitle").toContain("cannot be removed or renamed");
});

test("a value that another setting forbids takes effect once that allows it", async () => {
  const page = await openWith("Director");
  const [least, most] = ["minShotSeconds", "hardMaxWatch"].map((key) =>
    field(page, `director.weights.${key}`),
  );
  await most.fill("0.5");
  await shown(page, ".problem").toMatch(/^Hard max watch is 0\.5; .* \d+ is in force\.$/);
  await least.fill("0.25");
  await soon(() => page.locator(".problem").count()).toBe(0);
  expect((await changes(page)).director.weights).toEqual({ minShotSeconds: 0.25, hardMaxWatch: 0.5 });
});
